// Keeps the position in the page's address.

import { isCutShort } from "./cut-link.js";
import { byId } from "./dom.js";
import { rewriteAddress } from "./history.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @typedef {Pick<CoinPuzzleElement, "squares" | "target" | "board">} Position */

const POSITION = ["squares", "target", "board", "heads"];
/** The options that a link carries, each with its values. The first is the usual one, which it leaves out. */
const OPTIONS = { labels: ["decimal", "binary", "chess", "none"], answer: ["shown", "hidden"] };

const opening = new URLSearchParams(location.search);
const hasCoins = opening.has("board") || opening.has("heads");
const lacksCoins = !hasCoins && (POSITION.some((name) => opening.has(name)) || isCutShort(location.search));

/** Hands the address's position to the element, which judges it. @param {HTMLElement} puzzle */
export function openAddress(puzzle) {
  // The worked example belongs to 64 squares, and must not clash with `heads`.
  const isOtherSize = (opening.get("squares") ?? "64") !== "64";
  if (isOtherSize || opening.has("heads")) puzzle.removeAttribute("board");
  if (isOtherSize) puzzle.removeAttribute("target");
  for (const name of [...POSITION, ...Object.keys(OPTIONS)]) {
    const value = opening.get(name);
    if (value !== null) puzzle.setAttribute(name, value);
  }
  byId("no-coins", HTMLElement).hidden = !lacksCoins;
}

/** @param {CoinPuzzleElement} puzzle */
export function connectAddress(puzzle) {
  const first = linkTo(puzzle).search;
  // A link that left the coins or the target to chance would open on others next time.
  let isOurs = !puzzle.hasAttribute("target") || !(hasCoins || puzzle.hasAttribute("board"));
  function keep() {
    // Until the reader changes something, the link that they came by stays as it was sent.
    isOurs ||= linkTo(puzzle).search !== first;
    if (isOurs) rewriteAddress(() => linkTo(puzzle).search + location.hash);
  }
  puzzle.addEventListener("update", keep);
  puzzle.addEventListener("update", () => forgetLink(puzzle), { once: true });
  new MutationObserver(keep).observe(puzzle, { attributeFilter: Object.keys(OPTIONS) });
  // Back from a heading comes to an address that was written before the latest flips.
  addEventListener("popstate", keep);
  keep();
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
