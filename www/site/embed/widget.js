// The element that an author has chosen: its tag, its attributes, and words to stand in for it.

import { figureSizes, menus } from "#choices";
import { NOT_LOADED } from "../../widget/notices.js";
import { chessNameOf } from "../squares.js";
import { say, sayList } from "./language.js";
import { ANSWER, MANY_HEADS, NO_HEADS, ONE_HEAD, QUESTION, SOME_HEADS } from "./messages.js";

/** @import { CoinPuzzleElement } from "../../package/element.js" */
/** @typedef {{ tag: string, attributes: Record<string, string>, script: string }} Widget */
/** @typedef {{ name: string, isRandom: boolean, options: Record<string, string> }} Choice */

/** The figures that open on a given position, and the one size that each needs, if any. @type {Record<string, number>} */
const FIGURE_SIZES = figureSizes;
const PLAYERS = menus.player.map(({ value }) => value);
const MOST_HEADS_LISTED = 48;

/**
 * @param {Choice} choice `name` is "puzzle", a figure's kind or a player.
 * @param {CoinPuzzleElement} puzzle Has the position.
 * @returns {Widget}
 */
export function chooseWidget({ name, isRandom, options }, { squares, target, board }) {
  const tag = name === "puzzle" ? "coin-puzzle" : PLAYERS.includes(name) ? "coin-game" : "coin-figure";
  const takesPosition = tag !== "coin-figure" || [0, squares].includes(FIGURE_SIZES[name] ?? -1);
  const attributes = {
    ...(tag === "coin-figure" && { kind: name }),
    ...(tag === "coin-game" && { player: name }),
    ...(takesPosition && (tag !== "coin-puzzle" || squares !== 64) && { squares: `${squares}` }),
    ...options,
    // `board` comes last, so that a link cut short is an error.
    ...(takesPosition && !isRandom && { target: `${target}`, board }),
  };
  return { tag, attributes, script: tag === "coin-puzzle" ? "coin-puzzle.js" : "coin-explainer.js" };
}

/** Where the widget's position comes from. @param {Widget} widget */
export function positionAdvice({ tag, attributes: { kind = "", squares, board } }) {
  if (tag === "coin-figure" && !squares) {
    const size = FIGURE_SIZES[kind];
    return `This figure opens in its own way.${size ? ` To give it a position, set Squares to ${size} above.` : ""}`;
  }
  if (!board && FIGURE_SIZES[kind]) return "This figure deals nothing, and opens on its own example.";
  if (!board) return "Each reader gets new coins and a new target.";
  return `${tag === "coin-game" ? "The first round" : "It"} uses the position that you set on the boards above.`;
}

/** @param {Widget} widget */
export function create({ tag, attributes }) {
  const element = /** @type {CoinPuzzleElement} */ (document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The position in words, with the answer unless it is hidden. @param {Widget} widget @param {CoinPuzzleElement} puzzle */
export function describe(widget, { squares, heads, target, parity, coinToFlip }) {
  const { attributes } = widget;
  const isChess = attributes.labels === "chess" && squares === 64;
  const name = (/** @type {number} */ square) => (isChess ? `${square} (${chessNameOf(square)})` : `${square}`);
  const list = sayList(widget, heads.map(name));
  const coins = heads.length > MOST_HEADS_LISTED ? MANY_HEADS : ([NO_HEADS, ONE_HEAD][heads.length] ?? SOME_HEADS);
  const answer = attributes.answer === "hidden" ? QUESTION : ANSWER;
  const named = { target: name(target), parity: name(parity), flip: name(coinToFlip) };
  return `${say(widget, coins, { squares, list, square: list, count: heads.length })} ${say(widget, answer, named)}`;
}

/** What a reader sees until the script runs. It names no cause, since it cannot know one. @param {Widget} widget @param {CoinPuzzleElement} puzzle */
export function fallback(widget, puzzle) {
  const hasPosition = widget.tag === "coin-puzzle" && widget.attributes.board;
  return hasPosition ? describe(widget, puzzle) : say(widget, NOT_LOADED);
}
