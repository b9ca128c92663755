// The "Embed this" panel: asks where an author writes, then gives the steps for that place and a preview.

import { LANGUAGE_EVENT } from "../widget/language.js";
import { byId, copy, tell } from "./dom.js";
import { bringIntoView, showControls } from "./drawers.js";
import { area, fillMenus, part, readWidget, select, way } from "./embed/controls.js";
import { runFile, save } from "./embed/files.js";
import { packFile, packOf } from "./embed/language.js";
import { keepChoices, takeLinkedChoices, takeOption } from "./embed/memory.js";
import { savePicture, showAltText } from "./embed/pictures.js";
import { showSteps } from "./embed/steps.js";
import { create } from "./embed/widget.js";
import { t } from "./words.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @import { Widget } from "./embed/widget.js" */

/** What the panel takes over from the boards. */
const OPTIONS = ["labels", "answer"];
/** What the preview can change without losing the author's presses. */
const LOOKS = ["labels", "tails", "theme", "lang"];

/** @param {CoinPuzzleElement} puzzle */
export function connectEmbedPanel(puzzle) {
  const drawer = byId("embed", HTMLDetailsElement);
  let isEditingPreview = false;
  /** What the preview opened on, its looks aside. */
  let opened = "";

  const watcher = new MutationObserver(() => way() === "picture" && showAltText(readWidget(puzzle)));

  function show() {
    part("result").hidden = !drawer.open || !select("platform").value;
    if (part("result").hidden) return part("preview").replaceChildren();
    const widget = readWidget(puzzle);
    const pack = packFile(widget);
    // It sends LANGUAGE_EVENT when it arrives, and the words are English till then.
    tell(part("pack-note"), "");
    if (pack && !packOf(widget))
      runFile(pack).catch(() =>
        tell(
          part("pack-note"),
          t("That language did not load, so the words below are English. Choose it again to retry."),
          true,
        ),
      );
    showPreview(widget);
    showSteps(widget, puzzle);
    const root = part("preview").firstElementChild?.shadowRoot;
    if (root) watcher.observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
  }

  /** @param {Widget} widget */
  function showPreview(widget) {
    const [element, before] = [part("preview").firstElementChild, opened];
    opened = JSON.stringify(Object.entries(widget.attributes).filter(([name]) => !LOOKS.includes(name)));
    if (!element || (opened !== before && !isEditingPreview)) return part("preview").replaceChildren(preview(widget));
    for (const name of LOOKS) {
      const value = widget.attributes[name];
      if (!value) element.removeAttribute(name);
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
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
  for (const name of ["folder", "picture"]) part(name).addEventListener("input", show);
  for (const format of /** @type {const} */ (["png", "svg"])) {
    part(format).addEventListener("click", () => savePicture(readWidget(puzzle), format).then(show));
  }
  new MutationObserver((records) => {
    for (const { attributeName } of records) takeOption(puzzle, attributeName);
    show();
  }).observe(puzzle, { attributeFilter: OPTIONS });
  addEventListener("hashchange", () => {
    takeLinkedChoices();
    show();
  });
  fillMenus();
  connectButtons(drawer);
  for (const name of OPTIONS) takeOption(puzzle, name);
  keepChoices();
  takeLinkedChoices();
  show();
  showControls(drawer);
}

/** @param {HTMLElement} drawer */
function connectButtons(drawer) {
  for (const button of drawer.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const { copies, saves } = button.dataset;
      if (copies) copy(area(copies).value, part(`${copies}-note`), area(copies));
      if (saves) save(saves);
    });
  }
}
