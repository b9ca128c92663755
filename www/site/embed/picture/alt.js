// A picture's alt text. It is read off the picture, so it is true, and what is hidden there stays hidden.

import { inSentences, say } from "../language.js";
import { FLIP_MARK, PARITY_MARK, TARGET_MARK } from "../messages.js";
import { answerInWords, coinsInWords, nameOf, summaryOf } from "../stand-in.js";

/** @import { Widget } from "../widget.js" */

const MARKS = { "is-target": TARGET_MARK, "is-parity": PARITY_MARK, "is-flip": FLIP_MARK };

/** @param {Element} within @param {string} selector */
const shownIn = (within, selector) =>
  [...within.querySelectorAll(selector)].filter(
    (one) => one.getClientRects().length && getComputedStyle(one).visibility === "visible",
  );

/** Part of a board keeps the numbers of the whole, which its spoken names begin with. @param {Element} cell */
const numberOf = (cell) => Number(cell.getAttribute("aria-label")?.match(/^\d+/) ?? cell.getAttribute("data-square"));

/** @param {Widget} widget @param {Element} grid */
function readBoard(widget, grid) {
  const coins = shownIn(grid, ".coin").length;
  /** @param {string} part */
  const named = (part) => shownIn(grid, `[part~="${part}"]`).map((cell) => nameOf(widget, numberOf(cell), coins));
  return { words: coinsInWords(widget, coins, named("heads")), named };
}

/** @param {Widget} widget @param {HTMLElement} card Of a copy, which this spoils. */
export function describePicture(widget, card) {
  const diagram = card.querySelector(":scope > [role=img]");
  if (diagram) return `${diagram.getAttribute("aria-label")}`;
  const grids = shownIn(card, "[role=grid]").filter((grid) => grid.querySelector(".coin"));
  const boards = grids.flatMap((grid) => {
    const { words, named } = readBoard(widget, grid);
    if (widget.tag === "coin-puzzle") {
      const [target = "", parity, flip] = Object.keys(MARKS).map((part) => named(part)[0]);
      return [words, answerInWords(widget, target, parity && flip ? { parity, flip } : undefined)];
    }
    const marks = Object.entries(MARKS).flatMap(([part, mark]) =>
      named(part).map((square) => say(widget, mark, { square })),
    );
    return [grids.length > 1 ? `${grid.getAttribute("aria-label")}: ${words}` : words, ...marks];
  });
  if (widget.tag === "coin-puzzle") return inSentences(boards);
  for (const one of card.querySelectorAll("button, label, .unseen")) one.remove();
  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn may be told.
  const sentences = card.innerText.split("\n").filter((line) => /\p{L}.*[.?!…]\s*$/u.test(line));
  return inSentences([summaryOf(widget), ...boards, ...sentences]);
}
