// The Squares menu. Fewer squares can drop heads and move the target, so it says so, and can take that back.

import { setPosition } from "./address.js";
import { byId, tell } from "./dom.js";
import { showControls } from "./drawers.js";
import { t } from "./words.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @typedef {Pick<CoinPuzzleElement, "squares" | "target" | "board" | "heads">} Position */

/** @param {CoinPuzzleElement} puzzle */
export function connectSizeMenu(puzzle) {
  const menu = byId("size", HTMLSelectElement);
  const undo = byId("undo-loss", HTMLButtonElement);
  /** Where a run of choices from the menu began to lose something. @type {Position | undefined} */
  let whole;

  /** @param {Position} [from] */
  function showLoss(from) {
    const loss = from ? describeLoss(from, puzzle) : "";
    whole = loss ? from : undefined;
    tell(byId("loss-note", HTMLElement), loss);
    undo.hidden = !loss;
    menu.value = `${puzzle.squares}`;
  }

  menu.addEventListener("change", () => {
    const { squares, target, board, heads } = whole ?? puzzle;
    puzzle.squares = menu.value;
    // After the `update` that this brings.
    queueMicrotask(() => showLoss({ squares, target, board, heads }));
  });
  undo.addEventListener("click", () => {
    if (whole) setPosition(puzzle, whole);
    menu.focus();
  });
  puzzle.addEventListener("update", () => showLoss());
  showLoss();
  showControls(undo);
}

/** @param {Position} before @param {Position} after */
function describeLoss(before, after) {
  const dropped = before.heads.length - after.heads.length;
  const losses = [
    dropped === 1 && t("The smaller board dropped 1 head."),
    dropped > 1 && t("The smaller board dropped {count} heads.", { count: dropped }),
    before.target > after.target &&
      t("The target moved from {before} to {after}.", { before: before.target, after: after.target }),
  ];
  return losses.filter(Boolean).join(" ");
}
