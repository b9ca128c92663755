// The "Embed this" panel: turns the position and the author's choices into a preview and something to paste.

import { menus } from "#choices";
import { byId, copy, tell } from "./dom.js";
import { canDownload, downloadScript, publicFolder, readFolder, save } from "./embed/files.js";
import { addressOf, drawPng, drawSvg } from "./embed/picture.js";
import { liveLink, SNIPPETS, spaceRule } from "./embed/snippets.js";
import { spaceFor } from "./embed/space.js";
import { chooseWidget, create, describe, fallback, positionAdvice } from "./embed/widget.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */
/** @import { Widget } from "./embed/widget.js" */

/** @param {string} name */
const part = (name) => byId(`embed-${name}`, HTMLElement);
/** @param {string} name */
const select = (name) => byId(`embed-${name}`, HTMLSelectElement);
/** @param {string} name */
const input = (name) => byId(`embed-${name}`, HTMLInputElement);
/** @param {string} name */
const area = (name) => byId(`embed-${name}`, HTMLTextAreaElement);

/** @param {CoinPuzzleElement} puzzle */
export function connectEmbedPanel(puzzle) {
  const drawer = byId("embed", HTMLDetailsElement);
  let isEditingPreview = false;

  function show() {
    if (!drawer.open) return;
    const widget = readWidget(puzzle);
    showText(widget, puzzle);
    // A new preview would take the focus from an author who is using it.
    if (!isEditingPreview) part("preview").replaceChildren(isPicture() ? picture(widget, puzzle) : preview(widget));
  }

  /** A move in the preview is a move on the boards above, unless it is a move in a game. @param {Widget} widget */
  function preview(widget) {
    const element = create(widget);
    if (widget.tag === "coin-game" || !widget.attributes.board) return element;
    element.addEventListener("change", ({ detail: { squares, board, target } }) => {
      isEditingPreview = true;
      Object.assign(puzzle, { squares, board, target });
      isEditingPreview = false;
    });
    return element;
  }

  function followLabels() {
    select("labels").value = puzzle.getAttribute("labels") ?? "";
    show();
  }

  function openIfLinked() {
    if (location.hash === "#embed") drawer.open = true;
  }

  drawer.addEventListener("toggle", () => (drawer.open ? show() : part("preview").replaceChildren()));
  puzzle.addEventListener("update", show);
  part("choices").addEventListener("change", show);
  part("folder").addEventListener("input", () => showText(readWidget(puzzle), puzzle));
  new MutationObserver(followLabels).observe(puzzle, { attributeFilter: ["labels"] });
  addEventListener("hashchange", openIfLinked);
  fillMenus(drawer);
  connectButtons(drawer, puzzle);
  followLabels();
  openIfLinked();
}

/** @param {HTMLElement} drawer */
function fillMenus(drawer) {
  for (const [name, choices] of Object.entries(menus)) {
    const options = choices.map(({ value, title }) => new Option(title, value));
    drawer.querySelector(`[data-menu=${name}]`)?.append(...options);
  }
}

const isPicture = () => select("platform").value === "picture";

/** Switches off the choices that do not apply, and reads the rest. @param {CoinPuzzleElement} puzzle */
function readWidget(puzzle) {
  select("widget").disabled = input("random").disabled = isPicture();
  if (isPicture()) [select("widget").value, input("random").checked] = ["puzzle", false];
  const name = select("widget").value;
  input("answer").disabled = name !== "puzzle";
  const options = Object.entries({
    answer: name === "puzzle" && input("answer").checked ? "hidden" : "",
    labels: select("labels").value,
    tails: input("tails").checked ? "shown" : "",
    theme: select("theme").value,
  }).filter(([, value]) => value);
  return chooseWidget({ name, isRandom: input("random").checked, options: Object.fromEntries(options) }, puzzle);
}

/** @param {Widget} widget @param {CoinPuzzleElement} puzzle */
function picture(widget, puzzle) {
  const alt = describe(widget, puzzle);
  return Object.assign(new Image(), { alt, src: addressOf(drawSvg(widget, alt)) });
}

/** @param {Widget} widget @param {CoinPuzzleElement} puzzle */
function showText(widget, puzzle) {
  const platform = select("platform").value;
  const way = isPicture() ? "picture" : platform.endsWith("frame") ? "frame" : "script";
  for (const element of part("result").querySelectorAll("[data-for]")) {
    const names = `${element.getAttribute("data-for")}`.split(" ");
    element.toggleAttribute("hidden", !names.includes(platform) && !names.includes(way));
  }
  const folder = showFolder(way === "script" ? widget.script : undefined, platform);
  tell(part("position"), positionAdvice(widget));
  for (const note of part("result").querySelectorAll(".row > .note")) note.textContent = "";
  if (isPicture()) {
    area("alt").value = describe(widget, puzzle);
    area("link").value = liveLink(widget, folder);
    return;
  }
  const parts = { widget, folder, ...spaceFor(widget), fallback: fallback(widget, puzzle) };
  area("snippet").value = SNIPPETS[platform]?.(parts) ?? "";
  area("rule").value = spaceRule(parts);
  part("script").textContent = `Download ${widget.script}`;
  part("script").hidden = way !== "script" || !canDownload(widget.script);
}

/**
 * Chooses the folder that the snippet names, and says what must be uploaded to it.
 * @param {string | undefined} script The one file needed, or nothing for the whole site.
 * @param {string} platform
 */
function showFolder(script, platform) {
  const field = input("folder");
  // A strict policy allows only the blog's own scripts.
  const ours = platform === "csp" ? undefined : publicFolder();
  field.placeholder = ours ?? (script ? "/" : "/coins/");
  const typed = field.value.trim();
  const folder = readFolder(typed) ?? field.placeholder;
  const isRefused = Boolean(typed) && !readFolder(typed);
  field.setAttribute("aria-invalid", `${isRefused}`);

  const file = script ?? "index.html";
  const source = script && !canDownload(script) ? ", from the folder that holds this page," : "";
  const what = script ? script + source : "the whole site (the folder dist, which scripts/build writes)";
  const where = folder.startsWith("/") ? `${folder}${file} on your blog` : folder + file;
  const advice = [
    isRefused &&
      `That is not a folder’s address, so ${folder} is used. Start with https:// or /, and leave out ? and #.`,
    folder === ours && "The files come from this site, so there is nothing to upload.",
    !typed && !publicFolder() && "Your readers cannot reach this copy of the site.",
    folder !== ours && `Upload ${what} so that ${where} opens.`,
    platform === "picture" && folder.startsWith("/") && "For a link from another site, type the full address above.",
  ];
  tell(part("upload"), advice.filter(Boolean).join(" "), isRefused);
  return folder;
}

/** @param {HTMLElement} drawer @param {CoinPuzzleElement} puzzle */
function connectButtons(drawer, puzzle) {
  for (const button of drawer.querySelectorAll("button")) {
    const name = button.dataset.copies;
    if (name) button.addEventListener("click", () => copy(area(name).value, part(`${name}-note`), area(name)));
  }
  const svg = () => drawSvg(readWidget(puzzle), area("alt").value);
  part("script").addEventListener("click", () => downloadScript(readWidget(puzzle).script));
  part("svg").addEventListener("click", () => save("coin-puzzle.svg", new Blob([svg()], { type: "image/svg+xml" })));
  part("png").addEventListener("click", async () => {
    try {
      save("coin-puzzle.png", await drawPng(svg()));
    } catch {
      tell(part("picture-note"), "This browser would not draw the PNG. Download the SVG instead.", true);
    }
  });
}
