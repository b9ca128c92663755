// embed.html: one element, set up from the query, which tells coin-frame.js how tall it is.

import { byId } from "../site/dom.js";
import { readLink, showFault } from "../site/link.js";
import { runScripts } from "../site/scripts.js";
import { LANGUAGE_EVENT, translate } from "../widget/language.js";
import { NOT_LOADED } from "../widget/notices.js";

// A frame may be left to deal its own coins, but we never write a target without them.
const link = readLink(location.search, ["target"]);
const { lang, dare: _, ...attributes } = link.attributes;
const main = byId("widget", HTMLElement);
const root = document.documentElement;

function chooseTag() {
  const { kind } = attributes;
  if (kind === undefined) return "player" in attributes || "step" in attributes ? "coin-game" : "coin-puzzle";
  return kind.toLowerCase() === "game" ? "coin-game" : "coin-figure";
}

/** Loads the closest pack that there is: `pt-BR` finds `pt`. @param {string} code */
function loadPack(code) {
  const id = `lang-${code.toLowerCase()}${chooseTag() === "coin-puzzle" ? ".boards" : ""}`;
  if (document.getElementById(id)) runScripts(id);
  else if (code.includes("-")) loadPack(code.slice(0, code.lastIndexOf("-")));
}

function showNotices() {
  showFault(byId("link-fault", HTMLElement), link.fault);
  byId("fallback", HTMLElement).textContent = translate(main, NOT_LOADED);
}

function showWidget() {
  const tag = chooseTag();
  const widget = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  widget.setAttribute("from-link", "");
  widget.append(byId("fallback", HTMLElement));
  main.append(widget);
  runScripts(tag === "coin-puzzle" ? "puzzle-script" : "explainer-script");
  return tag;
}

function reportHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  // A hidden frame has no height to report.
  if (height) parent.postMessage({ coinFrame: "height", height, isFitted: root.classList.contains("fitted") }, "*");
}

/** @param {MessageEvent} event */
function hearHost({ source, data }) {
  if (source !== parent || data?.coinFrame !== "host") return;
  root.classList.add("fitted");
  // The widget picks light or dark from the colour of the text round it.
  root.style.color = data.color;
  reportHeight();
}

root.lang = lang?.replaceAll("_", "-") || root.lang;
loadPack(root.lang);
showNotices();
document.addEventListener(LANGUAGE_EVENT, showNotices);
customElements.whenDefined(showWidget()).then(() => {
  addEventListener("message", hearHost);
  new ResizeObserver(reportHeight).observe(main);
});
