// The box for pasting a board in and copying one out.

import { setPosition } from "./address.js";
import { byId, copy, make, tell } from "./dom.js";
import { showControls } from "./drawers.js";
import { keepFields } from "./keeper.js";
import { explain, readLink } from "./link.js";
import { translateRefusal } from "./refusals.js";
import { columnsOf } from "./squares.js";
import { t } from "./words.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** Two readings of one text, with its symbols if it is a picture. @typedef {[form: string, asRead: string, swapped: string, ...symbols: string[]]} Choice */

const ADDRESS = /:\/\/|\.html|\?\w+=/;
/** What a sentence or Markdown puts after a link. */
const CLOSING = /[.!)>*"'`”]{1,6}$/;

/** @param {CoinPuzzleElement} puzzle */
export function connectBoardText(puzzle) {
  const field = byId("board-text", HTMLTextAreaElement);
  const note = byId("board-note", HTMLElement);
  const choices = byId("board-choices", HTMLElement);

  /** @param {string} text @param {HTMLElement[]} [offers] Given for a refusal, even if there are none. */
  function say(text, offers) {
    tell(note, text, Boolean(offers));
    field.setAttribute("aria-invalid", `${Boolean(offers)}`);
    choices.replaceChildren(...(offers ?? []));
    choices.hidden = !offers?.length;
  }

  /** @param {() => string} change Tells how it read the text. */
  function attempt(change) {
    const position = () => `${[puzzle.squares, puzzle.target, puzzle.board]}`;
    const before = position();
    try {
      const reading = change();
      const isSame = position() === before;
      const outcome = isSame ? t("The board was like that already.") : t("Undo brings back the earlier board.");
      // The element tells of the change first, which clears the note.
      queueMicrotask(() => say(`${reading} ${outcome}`));
    } catch (error) {
      const { message, choice } = /** @type {Error & { choice?: Choice }} */ (error);
      const isPicture = choice?.[0] === "picture";
      const refusal = t("Not used: {cause}", { cause: translateRefusal(message) });
      say(isPicture ? `${refusal}. ${t("Which symbol is heads?")}` : refusal, choice ? offer(choice) : []);
    }
  }

  /** @param {Choice} choice */
  function offer([form, asRead, swapped, ...symbols]) {
    return [asRead, swapped].map((board, side) => {
      const symbol = symbols[side] ? t("“{symbol}” is heads", { symbol: symbols[side] }) : t("An empty cell is heads");
      const face = side ? t("These are the tails") : t("These are the heads");
      const button = make("button", symbols.length ? symbol : face);
      button.setAttribute("type", "button");
      button.addEventListener("click", () => {
        // The button is about to go, and a phone would open its keyboard for the field.
        byId("use-board", HTMLElement).focus();
        attempt(() => lay(board, form, puzzle));
      });
      return button;
    });
  }

  // A note about one board or one text says nothing of the next.
  puzzle.addEventListener("update", () => say(""));
  field.addEventListener("input", () => choices.hidden || say(""));
  byId("board-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => use(field.value, puzzle));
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
  try {
    return lay(...read(text, puzzle.squares), puzzle);
  } catch (error) {
    // A picture's title may hold an address, so a link is blamed only now.
    const isLink = /[?&](board|heads)=/.test(text);
    throw isLink ? new Error(t("there is more after the link; paste the link alone")) : error;
  }
}

/** @param {string} board @param {string} form @param {CoinPuzzleElement} puzzle */
function lay(board, form, puzzle) {
  puzzle.board = board;
  const slots = { count: puzzle.heads.length };
  if (form === "list") return t("Done: read as a list. Heads: {count}.", slots);
  return form === "hex"
    ? t("Done: read as hex. Heads: {count}.", slots)
    : t("Done: read as a picture. Heads: {count}.", slots);
}

/** Judges the whole link before it changes anything. @param {string} link @param {CoinPuzzleElement} puzzle */
function useLink(link, puzzle) {
  const [search = ""] = link.slice(link.lastIndexOf("?") + 1).split("#");
  const { attributes, fault } = readLink(`?${search.replace(CLOSING, "")}`, "always");
  if (fault) throw new Error(explain(fault, puzzle));
  const [key, otherKey] = ["board", "heads"].filter((name) => name in attributes);
  if (otherKey) throw new Error(t("the link has both “board” and “heads”"));
  if (!key) throw new Error(t("the link holds a game, and no board"));
  const [board] = read(attributes[key] ?? "", attributes.squares ?? 64, key);
  const squares = Number(attributes.squares ?? 64);
  // All tails points to 0, so its coin to flip is the target as a number.
  const named = attributes.target ?? (puzzle.target < squares ? puzzle.target : 0);
  const target = CoinPuzzle.coinToFlip([], named, { squares });
  if (attributes.answer?.toLowerCase() === "hidden") puzzle.setAttribute("answer", "hidden");
  setPosition(puzzle, { squares, target, board });
  return t("Done: read as a link. Squares: {squares}. Heads: {count}. Target: {target}.", {
    squares,
    count: puzzle.heads.length,
    target,
  });
}

/** @type {(text: string, squares: number | string, key?: string) => [board: string, form: string]} */
const read = (...inputs) => Reflect.get(CoinPuzzle, Symbol.for("coin-puzzle.readPasted"))(...inputs);

/** The coins as rows of H and T. @param {CoinPuzzleElement} puzzle */
function picture({ squares, heads }) {
  const columns = columnsOf(squares);
  const coins = Array.from({ length: squares }, (_, square) => (heads.includes(square) ? "H" : "T"));
  return coins.map((coin, square) => coin + ((square + 1) % columns ? " " : "\n")).join("");
}
