// Defines this build's elements once the wasm is ready, or says why it never will be.

import { defineAll, tags } from "#elements";
import { translate } from "./language.js";
import { NO_WASM, OLD_BROWSER } from "./notices.js";

/** The newest feature that the widgets need in each engine. Without the styles' ones, a board has no squares. */
const isNewEnough = () =>
  "DecompressionStream" in globalThis &&
  "adoptedStyleSheets" in document &&
  CSS.supports("color:color-mix(in srgb,red,red)");

/** Resolves once every element on the page is drawn. */
export function register() {
  if (!globalThis.customElements) return;
  if (!isNewEnough()) throw new Error("the browser is too old");
  return defineAll();
}

/**
 * Leaves each fallback in place, and puts a notice where there is none.
 * @param {unknown} cause
 * @param {boolean} [isKnown] An earlier script has already told the console.
 */
export function giveUp(cause, isKnown) {
  const notice = isNewEnough() ? NO_WASM : OLD_BROWSER;
  if (!isKnown) console.warn(`coin-puzzle: ${notice} ${cause}`);
  const notify = () => {
    for (const element of document.querySelectorAll(`:is(${tags}):not(:defined)`)) {
      if (!element.firstElementChild && !element.textContent?.trim()) element.textContent = translate(element, notice);
      // The panel's snippets hold the widget's space with a canvas.
      element.querySelector("canvas")?.style.setProperty("display", "none");
    }
  };
  // While the page is loading, an empty element may only be waiting for its fallback.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", notify);
  else notify();
}
