// embed.html: one element, set up from the query, which tells coin-frame.js how tall it is.

import { linkAttributes } from "#choices";
import { isCutShort } from "../site/cut-link.js";
import { byId } from "../site/dom.js";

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

function showWidget() {
  const tag = chooseTag();
  const widget = document.createElement(tag);
  for (const [name, value] of query) if (isCopied(name)) widget.setAttribute(name, value);
  widget.setAttribute("from-link", "");
  widget.append(byId("fallback", HTMLElement));
  const script = byId(tag === "coin-puzzle" ? "puzzle-script" : "explainer-script", HTMLTemplateElement);
  main.append(widget, document.importNode(script.content, true));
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

byId("cut-link", HTMLElement).hidden = !isCutShort(location.search);
// Screen readers need to know the language of any `text-*` phrases.
root.lang = query.get("lang") || root.lang;
customElements.whenDefined(showWidget()).then(() => {
  addEventListener("message", hearHost);
  new ResizeObserver(reportHeight).observe(main);
});
