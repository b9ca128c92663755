// Joins the prose to the widgets: terms that light up their figure, and the reader's numbers in the proof.

import { byId } from "./dom.js";
import { labelOf } from "./squares.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectEssay(puzzle) {
  for (const term of document.querySelectorAll("[data-lights]")) {
    if (term instanceof HTMLElement) connectTerm(term);
  }
  puzzle.addEventListener("update", () => showNumbers(puzzle));
  showNumbers(puzzle);
  byId("proof-random", HTMLButtonElement).addEventListener("click", () => puzzle.randomize());
}

/** @param {HTMLElement} term Its second class names what it lights. */
function connectTerm(term) {
  const widget = byId(String(term.dataset.lights), HTMLElement);
  term.tabIndex = 0;
  for (const type of ["pointerenter", "focus"]) {
    term.addEventListener(type, () => widget.setAttribute("highlight", String(term.classList[1])));
  }
  for (const type of ["pointerleave", "blur"]) {
    term.addEventListener(type, () => document.activeElement === term || widget.removeAttribute("highlight"));
  }
}

/** @param {CoinPuzzleElement} puzzle */
function showNumbers(puzzle) {
  for (const name of /** @type {const} */ (["parity", "target", "coinToFlip"])) {
    const binary = labelOf(puzzle[name], puzzle.squares);
    for (const bits of document.querySelectorAll(`[data-live="${name}"] code`)) bits.textContent = binary;
    for (const number of document.querySelectorAll(`[data-live="${name}"] small`))
      number.textContent = `${puzzle[name]}`;
  }
}
