// Keeps the panel's choices in the page's address, so that they survive a reload.

import { linkTo } from "../address.js";
import { rewriteAddress } from "../history.js";
import { input, select } from "./controls.js";

/** @import { CoinPuzzleElement } from "../../package/element.js" */

const MENUS = ["platform", "widget", "labels", "theme", "lang"];
const BOXES = ["answer", "tails", "random", "own"];
const MARKER = /^#embed($|\?)/;

/** Sets the controls from the address, and says whether it names the panel. */
export function recall() {
  if (!MARKER.test(location.hash)) return false;
  const choices = new URLSearchParams(location.hash.replace(MARKER, ""));
  if (!choices.has("platform")) return true;
  for (const name of MENUS) {
    const index = [...select(name).options].findIndex(({ value }) => value === choices.get(name));
    select(name).selectedIndex = Math.max(index, 0);
  }
  for (const name of BOXES) input(name).checked = choices.has(name);
  input("folder").value = history.state?.folder ?? "";
  return true;
}

/** @param {CoinPuzzleElement} puzzle */
export function remember(puzzle) {
  const choices = new URLSearchParams([
    ...MENUS.filter((name) => select(name).selectedIndex > 0).map((name) => [name, select(name).value]),
    ...BOXES.filter((name) => input(name).checked).map((name) => [name, "1"]),
  ]);
  // A link that could name the folder could put a stranger's script into the snippet.
  const state = { ...history.state, folder: input("folder").value };
  rewriteAddress(() => `${linkTo(puzzle).search}#embed?${choices}`, false, state);
}

export function forget() {
  if (MARKER.test(location.hash)) rewriteAddress(() => location.pathname + location.search);
}
