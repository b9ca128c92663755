// The element that an author has chosen: its tag, its attributes, and words to stand in for it.

import { widgets } from "#choices";
import { t } from "../words.js";
import { say } from "./language.js";
import { TARGET_MARK } from "./messages.js";
import { answerInWords, coinsInWords, nameOf, summaryOf } from "./stand-in.js";

/** @import { CoinPuzzleElement } from "../../package/element.js" */
/**
 * @typedef {object} Offer One entry in the panel's menu, from the catalogue.
 * @property {string} value
 * @property {string} tag
 * @property {Record<string, string>} attributes
 * @property {number | null} squares The one size of position that it can be given, or 0 for any.
 * @property {boolean} [isDiagram] It shows what it is given, and never deals.
 * @property {boolean} [hasNoTarget] Of a position, it uses only the coins.
 * @property {string[]} words The sources of the messages that say what it shows.
 */
/** @typedef {Offer & { script: string }} Widget */
/** @typedef {{ name: string, isRandom: boolean, options: Record<string, string> }} Choice */

const OFFERS = /** @type {[Offer, ...Offer[]]} */ (/** @type {unknown} */ (widgets));

/**
 * @param {Choice} choice `name` is a value in the menu.
 * @param {CoinPuzzleElement} puzzle Has the position.
 * @returns {Widget}
 */
export function chooseWidget({ name, isRandom, options }, { squares, target, board }) {
  const offer = OFFERS.find(({ value }) => value === name) ?? OFFERS[0];
  const isPuzzle = offer.tag === "coin-puzzle";
  const takesPosition = offer.squares === 0 || offer.squares === squares;
  const attributes = {
    ...offer.attributes,
    ...(takesPosition && (!isPuzzle || squares !== 64) && { squares: `${squares}` }),
    ...options,
    // `board` comes last, so that a link cut short is an error.
    ...(takesPosition &&
      (!isRandom || offer.isDiagram) && { ...(!offer.hasNoTarget && { target: `${target}` }), board }),
  };
  return { ...offer, attributes, script: isPuzzle ? "coin-puzzle.js" : "coin-explainer.js" };
}

/** Where the widget's position comes from. @param {Widget} widget */
export function positionAdvice({ tag, squares: size, attributes: { squares, board, target } }) {
  if (tag === "coin-figure" && !squares) {
    const advice = size ? ` ${t("To give it a position, set Squares to {squares} above.", { squares: size })}` : "";
    return t("This figure opens in its own way.") + advice;
  }
  if (!board && size) return t("This figure deals nothing, and opens on its own example.");
  if (!board) return t("Each reader gets new coins and a new target.");
  if (!target) return t("It is given the coins that you set on the boards above.");
  if (tag === "coin-game") return t("The first round is given the position that you set on the boards above.");
  return t("It is given the position that you set on the boards above.");
}

/** @param {Widget} widget */
export function create({ tag, attributes }) {
  const element = /** @type {CoinPuzzleElement} */ (document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** What a reader is told where the script does not run. @param {Widget} widget @param {CoinPuzzleElement} puzzle */
export function fallback(widget, { squares, heads, target, parity, coinToFlip }) {
  const { board, answer } = widget.attributes;
  if (!board || (widget.tag !== "coin-puzzle" && !widget.isDiagram)) return summaryOf(widget);
  const name = (/** @type {number} */ square) => nameOf(widget, square, squares);
  const coins = coinsInWords(widget, squares, heads.map(name));
  if (widget.isDiagram) return `${coins} ${say(widget, TARGET_MARK, { square: name(target) })}`;
  const shown = answer ? undefined : { parity: name(parity), flip: name(coinToFlip) };
  return `${coins} ${answerInWords(widget, name(target), shown)}`;
}
