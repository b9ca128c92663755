// `coin-puzzle/element` and `coin-puzzle/explainer` on npm: defines the elements, where there is a DOM.

import { css, startSoon } from "./core.js";
import bytes from "./payload.js";
import { giveUp, register } from "./register.js";

async function start() {
  const starting = !css && startSoon(bytes());
  // Without a wait, the elements are defined by the time that the import returns.
  if (starting) await starting;
  await register();
}

if (globalThis.document && globalThis.customElements) start().catch(giveUp);
