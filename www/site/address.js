// Keeps the position in the page's address.

import { byId } from "./dom.js";
import { keeper } from "./keeper.js";
import { readLink, showFault } from "./link.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @import { Fault } from "./link.js" */
/** @typedef {Pick<CoinPuzzleElement, "squares" | "target" | "board">} Position */

const POSITION = ["squares", "target", "board", "heads"];
/** The options that a link carries, each with its values. The first is the usual one, which it leaves out. */
const OPTIONS = { labels: ["decimal", "binary", "chess", "none"], answer: ["shown", "hidden"] };

/** Hands the address's position to the element, which judges it, and follows it from then on. @param {CoinPuzzleElement} puzzle */
export function connectAddress(puzzle) {
  const link = readLink(keeper.query, POSITION);
  const { attributes, hasCoins } = link;
  // The worked example belongs to 64 squares, and must not clash with `heads`.
  const isOtherSize = (attributes.squares ?? "64") !== "64";
  if (isOtherSize || "heads" in attributes) puzzle.removeAttribute("board");
  if (isOtherSize) puzzle.removeAttribute("target");
  for (const [name, value] of Object.entries(attributes)) {
    if (POSITION.includes(name) || name in OPTIONS) puzzle.setAttribute(name, value);
  }

  /** @type {Fault | undefined} */
  let fault = keeper.keep("fault", () => fault) ?? link.fault;
  showFault(byId("link-fault", HTMLElement), fault);
  customElements.whenDefined("coin-puzzle").then(() => {
    function follow() {
      fault = undefined;
      keeper.query = linkTo(puzzle).search;
    }
    puzzle.addEventListener("update", follow);
    puzzle.addEventListener("update", () => forgetLink(puzzle), { once: true });
    new MutationObserver(follow).observe(puzzle, { attributeFilter: Object.keys(OPTIONS) });
    // The link that the reader came by stays as it was sent, but for what it left to chance.
    if (puzzle.squares !== Number(attributes.squares ?? 64)) return;
    if (!hasCoins && !puzzle.hasAttribute("board")) keeper.query = linkTo(puzzle).search;
    else if (!puzzle.hasAttribute("target")) keeper.query = `?target=${puzzle.target}&${keeper.query.slice(1)}`;
  });
}

/** Once the reader has moved on, a complaint about the link that they came by is stale. @param {CoinPuzzleElement} puzzle */
function forgetLink(puzzle) {
  const kept = optionsOf(puzzle);
  for (const name of Object.keys(OPTIONS)) if (!kept[name]) puzzle.removeAttribute(name);
  setPosition(puzzle, puzzle);
}

/** Changes all three at once, as only attributes can. @param {CoinPuzzleElement} puzzle @param {Position} position */
export function setPosition(puzzle, { squares, target, board }) {
  puzzle.removeAttribute("heads");
  for (const [name, value] of Object.entries({ squares, target, board })) puzzle.setAttribute(name, `${value}`);
}

/** The options that are good and not the usual ones. @param {CoinPuzzleElement} puzzle @returns {Record<string, string>} */
export function optionsOf(puzzle) {
  return Object.fromEntries(
    Object.entries(OPTIONS).flatMap(([name, values]) => {
      const value = puzzle.getAttribute(name)?.toLowerCase() ?? "";
      return values.indexOf(value) > 0 ? [[name, value]] : [];
    }),
  );
}

/**
 * A link to the element's position. `board` comes last, so that a link cut short has lost its coins.
 * @param {CoinPuzzleElement} puzzle
 */
export function linkTo(puzzle) {
  const link = new URL(location.href);
  const { squares, target, board } = puzzle;
  link.search = `${new URLSearchParams({ squares: `${squares}`, target: `${target}`, ...optionsOf(puzzle), board })}`;
  link.hash = "";
  return link;
}
