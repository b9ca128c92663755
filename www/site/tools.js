// The Labels menu and Copy link, under the two boards.

import { linkTo, optionsOf } from "./address.js";
import { byId, copy, showIfOpen, tell } from "./dom.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectTools(puzzle) {
  const labels = byId("labels", HTMLSelectElement);
  const linkNote = byId("link-note", HTMLElement);
  const more = byId("board-text-drawer", HTMLDetailsElement);

  function show() {
    for (const option of labels.options) option.disabled = option.value === "chess" && puzzle.squares !== 64;
    labels.value = optionsOf(puzzle).labels ?? "decimal";
    if (labels.selectedOptions[0]?.disabled) labels.value = "decimal";
    tell(linkNote, "");
  }

  puzzle.addEventListener("update", show);
  more.addEventListener("toggle", () => showIfOpen(more));
  labels.addEventListener("change", () => puzzle.setAttribute("labels", labels.value));
  byId("copy-link", HTMLButtonElement).addEventListener("click", () => copy(linkTo(puzzle).href, linkNote));
  show();
}
