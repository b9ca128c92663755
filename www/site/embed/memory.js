// Where the panel's choices come from: the boards above it, a link to it, or the reader's earlier self.

import { keeper, keepFields } from "../keeper.js";
import { input, select } from "./controls.js";

const MENUS = ["platform", "widget", "labels", "theme", "lang"];
const BOXES = ["answer", "tails", "random", "own"];

export const keepChoices = () => keepFields([...MENUS.map(select), ...BOXES.map(input), input("folder")]);

/** Sets the controls from `#embed?platform=…`. It cannot name the folder, or it could put a stranger's script in a snippet. */
export function takeLinkedChoices() {
  const choices = new URLSearchParams(/^#embed\?(.*)/.exec(keeper.link)?.[1]);
  if (!choices.has("platform")) return;
  for (const name of MENUS) {
    const index = [...select(name).options].findIndex(({ value }) => value === choices.get(name));
    select(name).selectedIndex = Math.max(index, 0);
  }
  for (const name of BOXES) input(name).checked = choices.has(name);
  keeper.fragment = "#embed";
}

/** @param {Element} puzzle @param {string | null} name The option of the boards that the panel is to take. */
export function takeOption(puzzle, name) {
  const value = puzzle.getAttribute(`${name}`)?.toLowerCase() ?? "";
  if (name === "labels") select(name).value = value;
  else input("answer").checked = value === "hidden";
}
