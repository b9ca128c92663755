// The box for pasting a board in and copying one out.

import { setPosition } from "./address.js";
import { byId, copy, tell } from "./dom.js";
import { showControls } from "./drawers.js";
import { keepFields } from "./keeper.js";
import { explain, readLink } from "./link.js";
import { columnsOf } from "./squares.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

const ADDRESS = /:\/\/|\.html|\?\w+=/;
/** What a sentence or Markdown puts after a link. */
const CLOSING = /[.!)>*"'`”]{1,6}$/;

/** @param {CoinPuzzleElement} puzzle */
export function connectBoardText(puzzle) {
  const field = byId("board-text", HTMLTextAreaElement);
  const note = byId("board-note", HTMLElement);

  // A note about one board says nothing of the next. The box's own change is told after this.
  puzzle.addEventListener("update", () => {
    field.removeAttribute("aria-invalid");
    tell(note, "");
  });
  byId("board-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const reading = use(field.value, puzzle);
      field.removeAttribute("aria-invalid");
      queueMicrotask(() => tell(note, `Done: read as ${reading}. Undo brings back the earlier board.`));
    } catch (error) {
      field.setAttribute("aria-invalid", "true");
      tell(note, `Not used: ${/** @type {Error} */ (error).message}`, true);
    }
  });
  byId("copy-board", HTMLButtonElement).addEventListener("click", () => {
    const text = picture(puzzle);
    // Leave alone whatever the reader has typed.
    if (field.value.trim() && field.value !== field.dataset.copied) return copy(text, note);
    field.value = field.dataset.copied = text;
    return copy(text, note, field);
  });
  keepFields([field]);
  showControls(field);
}

/** Sets the boards as `text` says, and tells how it was read. @param {string} text @param {CoinPuzzleElement} puzzle */
function use(text, puzzle) {
  const words = text.trim().split(/\s+/);
  const place = words.findIndex((word) => ADDRESS.test(word));
  if (place === words.length - 1) return useLink(words[place] ?? "", puzzle);
  let form;
  try {
    [puzzle.board, form] = read(text, puzzle.squares);
  } catch (error) {
    // A picture's title may hold an address, so a link is blamed only now.
    const isLink = /[?&](board|heads)=/.test(text);
    throw isLink ? new Error("there is more after the link; paste the link alone") : error;
  }
  const { length } = puzzle.heads;
  if (form === "list") return `a list of ${counted(length, "square")}`;
  return `${form === "hex" ? "hex" : "a picture"} with ${counted(length, "head")}`;
}

/** Judges the whole link before it changes anything. @param {string} link @param {CoinPuzzleElement} puzzle */
function useLink(link, puzzle) {
  const [search = ""] = link.slice(link.lastIndexOf("?") + 1).split("#");
  const { attributes, fault } = readLink(`?${search.replace(CLOSING, "")}`, "always");
  if (fault) throw new Error(explain(fault).replace(/^This(.*)\.$/, "this$1"));
  const [key, otherKey] = ["board", "heads"].filter((name) => name in attributes);
  if (otherKey) throw new Error("the link has both board and heads");
  if (!key) throw new Error("the link holds a game, and no board");
  const [board] = read(attributes[key] ?? "", attributes.squares ?? 64, key);
  const squares = Number(attributes.squares ?? 64);
  // All tails points to 0, so its coin to flip is the target as a number.
  const named = attributes.target ?? (puzzle.target < squares ? puzzle.target : 0);
  const target = CoinPuzzle.coinToFlip([], named, { squares });
  if (attributes.answer?.toLowerCase() === "hidden") puzzle.setAttribute("answer", "hidden");
  setPosition(puzzle, { squares, target, board });
  return `a link: ${squares} squares, ${counted(puzzle.heads.length, "head")} and target ${target}`;
}

/** @type {(text: string, squares: number | string, key?: string) => [board: string, form: string]} */
const read = (...inputs) => Reflect.get(CoinPuzzle, Symbol.for("coin-puzzle.readPasted"))(...inputs);

/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** The coins as rows of H and T. @param {CoinPuzzleElement} puzzle */
function picture({ squares, heads }) {
  const columns = columnsOf(squares);
  const coins = Array.from({ length: squares }, (_, square) => (heads.includes(square) ? "H" : "T"));
  return coins.map((coin, square) => coin + ((square + 1) % columns ? " " : "\n")).join("");
}
