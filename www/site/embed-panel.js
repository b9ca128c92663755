// The "Embed this" panel: asks where an author writes, then gives the steps for that place and a preview.

import { LANGUAGE_EVENT } from "../widget/language.js";
import { byId, copy, tell } from "./dom.js";
import { bringIntoView, showControls } from "./drawers.js";
import { area, fillMenus, part, readWidget, select, way } from "./embed/controls.js";
import { save } from "./embed/files.js";
import { loadPack } from "./embed/language.js";
import { keepChoices, takeLinkedChoices, takeOption } from "./embed/memory.js";
import { addressOf, drawPng, drawSvg } from "./embed/picture.js";
import { showSteps } from "./embed/steps.js";
import { create, describe } from "./embed/widget.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @import { Widget } from "./embed/widget.js" */

/** What the panel takes over from the boards. */
const OPTIONS = ["labels", "answer"];

/** @param {CoinPuzzleElement} puzzle */
export function connectEmbedPanel(puzzle) {
  const drawer = byId("embed", HTMLDetailsElement);
  let isEditingPreview = false;

  function show() {
    part("result").hidden = !drawer.open || !select("platform").value;
    if (part("result").hidden) return part("preview").replaceChildren();
    const widget = readWidget(puzzle);
    loadPack(widget);
    showSteps(widget, puzzle);
    // A new preview would take the focus from an author who is using it.
    if (!isEditingPreview)
      part("preview").replaceChildren(way() === "picture" ? picture(widget, puzzle) : preview(widget));
  }

  /** A move in the preview is a move on the boards above, unless it is a move in a game. @param {Widget} widget */
  function preview(widget) {
    const element = create(widget);
    if (widget.tag === "coin-game" || !widget.attributes.board) return element;
    element.addEventListener("change", ({ detail: { squares, board, target } }) => {
      isEditingPreview = true;
      Object.assign(puzzle, { squares, board, target });
      // After the `update` that this brings.
      queueMicrotask(() => {
        isEditingPreview = false;
      });
    });
    return element;
  }

  drawer.addEventListener("toggle", show);
  puzzle.addEventListener("update", show);
  document.addEventListener(LANGUAGE_EVENT, show);
  for (const name of ["platform", "choices"]) part(name).addEventListener("change", show);
  part("platform").addEventListener("change", () => bringIntoView(drawer));
  part("folder").addEventListener("input", () => showSteps(readWidget(puzzle), puzzle));
  new MutationObserver((records) => {
    for (const { attributeName } of records) takeOption(puzzle, attributeName);
    show();
  }).observe(puzzle, { attributeFilter: OPTIONS });
  addEventListener("hashchange", () => {
    takeLinkedChoices();
    show();
  });
  fillMenus();
  connectButtons(drawer, puzzle);
  for (const name of OPTIONS) takeOption(puzzle, name);
  keepChoices();
  takeLinkedChoices();
  show();
  showControls(drawer);
}

/** @param {Widget} widget @param {CoinPuzzleElement} puzzle */
function picture(widget, puzzle) {
  const alt = describe(widget, puzzle);
  return Object.assign(new Image(), { alt, src: addressOf(drawSvg(widget, alt)) });
}

/** @param {HTMLElement} drawer @param {CoinPuzzleElement} puzzle */
function connectButtons(drawer, puzzle) {
  for (const button of drawer.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const { copies, saves } = button.dataset;
      if (copies) copy(area(copies).value, part(`${copies}-note`), area(copies));
      if (saves) save(saves);
    });
  }
  const svg = () => drawSvg(readWidget(puzzle), area("alt").value);
  part("svg").addEventListener("click", () => save("coin-puzzle.svg", new Blob([svg()], { type: "image/svg+xml" })));
  part("png").addEventListener("click", async () => {
    try {
      save("coin-puzzle.png", await drawPng(svg()));
    } catch {
      tell(part("picture-note"), "This browser would not draw the PNG. Download the SVG instead.", true);
    }
  });
}
