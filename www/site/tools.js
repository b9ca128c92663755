// The Labels menu and Copy link, under the two boards.

import { linkTo, optionsOf } from "./address.js";
import { byId, copy, tell } from "./dom.js";
import { showControls } from "./drawers.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectTools(puzzle) {
  const labels = byId("labels", HTMLSelectElement);
  const linkNote = byId("link-note", HTMLElement);

  function show() {
    for (const option of labels.options) option.disabled = option.value === "chess" && puzzle.squares !== 64;
    labels.value = optionsOf(puzzle).labels ?? "decimal";
    if (labels.selectedOptions[0]?.disabled) labels.value = "decimal";
    tell(linkNote, "");
  }

  puzzle.addEventListener("update", show);
  labels.addEventListener("change", () => puzzle.setAttribute("labels", labels.value));
  byId("copy-link", HTMLButtonElement).addEventListener("click", () => copy(linkTo(puzzle).href, linkNote));
  show();
  showControls(labels);
}
