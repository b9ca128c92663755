// The box for pasting a board in and copying one out.

import { byId, copy, tell } from "./dom.js";
import { columnsOf } from "./squares.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectBoardText(puzzle) {
  const field = byId("board-text", HTMLTextAreaElement);
  const note = byId("board-note", HTMLElement);

  byId("board-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      puzzle.board = field.value;
      field.removeAttribute("aria-invalid");
      tell(note, `Done: ${puzzle.heads.length} heads. Undo brings back the earlier board.`);
    } catch (error) {
      field.setAttribute("aria-invalid", "true");
      tell(note, /** @type {Error} */ (error).message.replace(/^board: /, "Not used: "), true);
    }
  });
  byId("copy-board", HTMLButtonElement).addEventListener("click", () => {
    const text = picture(puzzle);
    // Leave alone whatever the reader has typed.
    if (field.value.trim() && field.value !== field.dataset.copied) return copy(text, note);
    field.value = field.dataset.copied = text;
    return copy(text, note, field);
  });
}

/** The coins as rows of H and T. @param {CoinPuzzleElement} puzzle */
function picture({ squares, heads }) {
  const columns = columnsOf(squares);
  const coins = Array.from({ length: squares }, (_, square) => (heads.includes(square) ? "H" : "T"));
  return coins.map((coin, square) => coin + ((square + 1) % columns ? " " : "\n")).join("");
}
