// embed.html: one element, set up from the query, which tells coin-frame.js how tall it is.

import { linkAttributes } from "#choices";
import { isCutShort } from "../site/cut-link.js";
import { byId, runScripts } from "../site/dom.js";
import { LANGUAGE_EVENT, translate } from "../widget/language.js";
import { CUT_LINK, NOT_LOADED } from "../widget/notices.js";

/** Anyone can write a link, so nothing else is copied: `onclick` and `style` are attributes too. */
const isCopied = (/** @type {string} */ name) => linkAttributes.includes(name) || /^text-[a-z\d-]+$/.test(name);

const query = new URLSearchParams(location.search);
const main = byId("widget", HTMLElement);
const root = document.documentElement;

function chooseTag() {
  const kind = query.get("kind");
  if (kind === null) return query.has("player") ? "coin-game" : "coin-puzzle";
  return kind.toLowerCase() === "game" ? "coin-game" : "coin-figure";
}

/** Loads the closest pack that there is: `pt-BR` finds `pt`. @param {string} code */
function loadPack(code) {
  const template = document.getElementById(`lang-${code.toLowerCase()}`);
  if (template instanceof HTMLTemplateElement) runScripts(template);
  else if (code.includes("-")) loadPack(code.slice(0, code.lastIndexOf("-")));
}

function showNotices() {
  const notice = byId("cut-link", HTMLElement);
  notice.hidden = !isCutShort(location.search);
  notice.textContent = translate(notice, CUT_LINK);
  byId("fallback", HTMLElement).textContent = translate(main, NOT_LOADED);
}

function showWidget() {
  const tag = chooseTag();
  const widget = document.createElement(tag);
  for (const [name, value] of query) if (isCopied(name)) widget.setAttribute(name, value);
  widget.setAttribute("from-link", "");
  widget.append(byId("fallback", HTMLElement));
  main.append(widget);
  runScripts(byId(tag === "coin-puzzle" ? "puzzle-script" : "explainer-script", HTMLTemplateElement));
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

root.lang = query.get("lang") || root.lang;
loadPack(root.lang);
showNotices();
document.addEventListener(LANGUAGE_EVENT, showNotices);
customElements.whenDefined(showWidget()).then(() => {
  addEventListener("message", hearHost);
  new ResizeObserver(reportHeight).observe(main);
});
