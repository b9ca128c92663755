// Words that stand in for a widget, in its language.

import { chessNameOf } from "../squares.js";
import { inSentences, say, sayList } from "./language.js";
import { ANSWER, MANY_HEADS, NO_HEADS, ONE_HEAD, QUESTION, SOME_HEADS } from "./messages.js";

/** @import { Widget } from "./widget.js" */

const MOST_HEADS_LISTED = 48;

/** What it shows, whatever its position. @param {Widget} widget */
export const summaryOf = (widget) => inSentences(widget.words.map((source) => say(widget, source)));

/** @param {Widget} widget @param {number} square @param {number} squares */
export const nameOf = ({ attributes: { labels } }, square, squares) =>
  labels === "chess" && squares === 64 ? `${square} (${chessNameOf(square)})` : `${square}`;

/** @param {Widget} widget @param {number} squares @param {string[]} heads */
export function coinsInWords(widget, squares, heads) {
  const list = sayList(widget, heads);
  const message = heads.length > MOST_HEADS_LISTED ? MANY_HEADS : ([NO_HEADS, ONE_HEAD][heads.length] ?? SOME_HEADS);
  return say(widget, message, { squares, list, square: list, count: heads.length });
}

/** @param {Widget} widget @param {string} target @param {{ parity: string, flip: string }} [answer] Unless it is hidden. */
export const answerInWords = (widget, target, answer) => say(widget, answer ? ANSWER : QUESTION, { target, ...answer });
