// `coin-puzzle/element` and `coin-puzzle/explainer` on npm: defines the elements, where there is a DOM.

import { css, startSoon } from "./core.js";
import bytes from "./payload.js";
import { giveUp, register } from "./register.js";

/** The two modules have a wasm each. Neither defines an element before both have started, so that the functions work by then. */
const STARTS = Symbol.for("64-coins starts");

async function start() {
  const starting = !css && startSoon(bytes());
  // Without a wait, the elements are defined by the time that the import returns.
  if (starting) {
    Reflect.set(globalThis, STARTS, [starting, ...(Reflect.get(globalThis, STARTS) ?? [])]);
    await starting;
    await Promise.allSettled(Reflect.get(globalThis, STARTS));
  }
  await register();
}

if (globalThis.document && globalThis.customElements) start().catch(giveUp);
