// Hands the reader's own board down to the pencil method and the proof. A solved one would teach nothing, so is skipped.

import { setPosition } from "./address.js";
import { byId } from "./dom.js";
import { showControls } from "./drawers.js";
import { labelOf } from "./squares.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectProof(puzzle) {
  const ledger = /** @type {CoinPuzzleElement} */ (byId("ledger-figure", HTMLElement));
  function follow() {
    if (!puzzle.coinToFlip) return;
    setPosition(ledger, puzzle);
    showNumbers(puzzle);
  }
  follow();
  puzzle.addEventListener("update", follow);
  ledger.addEventListener("update", () => ledger.coinToFlip && showNumbers(ledger));
  const deal = byId("proof-random", HTMLButtonElement);
  deal.addEventListener("click", () => {
    do ledger.randomize();
    while (!ledger.coinToFlip);
  });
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
