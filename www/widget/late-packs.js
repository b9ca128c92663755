// Holds the widgets back for a moment while their language is on its way, so that they do not open in English.

import { tags } from "#elements";
import { LANGUAGE_EVENT, packFor } from "./language.js";

/** A pack that has stalled must not keep the boards from the reader. */
const PATIENCE_MS = 1500;

/** @param {Element} widget */
function isWaiting(widget) {
  const [code] = /^\w+/.exec(widget.closest("[lang]")?.getAttribute("lang") ?? "") ?? [];
  return code && !packFor(widget) && document.querySelector(`script[src*="lang/${code}." i]`);
}

export async function packsArrived() {
  const isAnyWaiting = () => [...document.querySelectorAll(`${tags}`)].some(isWaiting);
  if (!globalThis.document || !isAnyWaiting()) return;
  await new Promise((end) => {
    document.addEventListener(LANGUAGE_EVENT, () => isAnyWaiting() || end(undefined));
    setTimeout(end, PATIENCE_MS);
  });
}
