// The controls under the two boards: size, labels and link.

import { keepAddress, linkTo } from "./address.js";
import { byId, copy, tell } from "./dom.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

/** @param {CoinPuzzleElement} puzzle */
export function connectTools(puzzle) {
  const size = byId("size", HTMLSelectElement);
  const labels = byId("labels", HTMLSelectElement);
  const linkNote = byId("link-note", HTMLElement);

  function show() {
    size.value = `${puzzle.squares}`;
    for (const option of labels.options) option.disabled = option.value === "chess" && puzzle.squares !== 64;
    labels.value = puzzle.getAttribute("labels") ?? "decimal";
    if (labels.selectedOptions[0]?.disabled !== false) labels.value = "decimal";
    tell(linkNote, "");
  }

  puzzle.addEventListener("update", () => {
    show();
    keepAddress(puzzle);
    forgetBrokenLink(puzzle);
  });
  size.addEventListener("change", () => {
    puzzle.squares = size.value;
  });
  labels.addEventListener("change", () => {
    puzzle.setAttribute("labels", labels.value);
    keepAddress(puzzle);
  });
  byId("copy-link", HTMLButtonElement).addEventListener("click", () => copy(linkTo(puzzle).href, linkNote));
  show();
}

/** Once the reader has moved on, a message about the link that they came by is stale. @param {CoinPuzzleElement} puzzle */
function forgetBrokenLink(puzzle) {
  if (!puzzle.shadowRoot?.querySelector("[part=error]:not([hidden])")) return;
  const { squares, board, target } = puzzle;
  puzzle.removeAttribute("heads");
  const labels = byId("labels", HTMLSelectElement).value;
  for (const [name, value] of Object.entries({ squares, board, target, labels })) puzzle.setAttribute(name, `${value}`);
}
