import { coinToFlip, flip } from "coin-puzzle";
import "coin-puzzle/element";
import "coin-puzzle/lang/de.js";

const puzzle = document.querySelector("coin-puzzle");
if (puzzle) {
  puzzle.board = flip([17, 21, 38, 44], 55);
  puzzle.target = 11;
  puzzle.addEventListener("change", ({ detail }) => {
    document.querySelector("output")?.replaceChildren(`Flip ${coinToFlip(detail.board, detail.target)}`);
  });
}
