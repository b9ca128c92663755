// Puts the numbers from the reader's own board into the proof.

import { byId } from "./dom.js";
import { showControls } from "./drawers.js";
import { labelOf } from "./squares.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectProof(puzzle) {
  puzzle.addEventListener("update", () => showNumbers(puzzle));
  showNumbers(puzzle);
  const deal = byId("proof-random", HTMLButtonElement);
  deal.addEventListener("click", () => puzzle.randomize());
  showControls(deal);
}

/** @param {CoinPuzzleElement} puzzle */
function showNumbers(puzzle) {
  /** @param {string} selector @param {string | number} value */
  function write(selector, value) {
    for (const element of document.querySelectorAll(selector)) element.textContent = `${value}`;
  }
  write('[data-live="squares"]', puzzle.squares);
  for (const name of /** @type {const} */ (["parity", "target", "coinToFlip"])) {
    write(`[data-live="${name}"] code`, labelOf(puzzle[name], puzzle.squares));
    write(`[data-live="${name}"] small`, puzzle[name]);
  }
}
