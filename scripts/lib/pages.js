// Assembles each page from its parts, and takes its words out as passages for translators.

import { readFileSync } from "node:fs";
import { gapFor } from "../../www/translation/passages.js";
import { readPieces } from "./catalogue.js";
import { parsePage } from "./html.js";
import { at } from "./paths.js";

/** @import { CheerioAPI } from "cheerio" */
/** @import { AnyNode, Element } from "domhandler" */
/** @import { Blank, Passage } from "../../www/translation/passages.js" */

/** The pages that each language has. The build adds offline.html. */
export const PAGES = ["index.html", "deeper.html", "play.html", "dare.html"];

const UNTRANSLATED = "script, style, textarea, code, var, sup, svg, [translate=no], [aria-hidden=true]";
/** Within a sentence, these move as a whole. Words inside them are passages of their own. */
const WHOLE = `${UNTRANSLATED}, :empty, select, small, [data-for], [data-needs], [data-live], [id^=embed-]`;
const ATTRIBUTES = {
  "[aria-label]": "aria-label",
  optgroup: "label",
  "meta[name=description], meta[property$=alt]": "content",
};
const hasWords = (/** @type {string} */ text) => /\p{L}{2}/u.test(text);

/** @param {string} name */
export function assemble(name) {
  const $ = parsePage(readFileSync(at("www", name)));
  $("link[data-part]").replaceWith((_, part) => readFileSync(at("www", `${$(part).attr("href")}`), "utf8"));
  $(`.bar nav > [href="${name}"]`).attr({ "aria-current": "page", href: "#top" });
  const pieces = readPieces();
  for (const place of $("[data-piece]")) $(place).html(`${pieces.get(`${place.attribs["data-piece"]}`)}`);
  return $;
}

/** @param {CheerioAPI} $ It is left with gaps for its words. @returns {Blank} */
function takeOutWords($) {
  /** @type {Passage[]} */
  const passages = [];
  const gap = (/** @type {Passage} */ passage) => gapFor(passages.push(passage) - 1);
  for (const [selector, name] of Object.entries(ATTRIBUTES)) {
    $(selector).attr(name, (_, english) => gap({ english, tags: [] }));
  }

  /** @param {AnyNode} node */
  function search(node) {
    if (!("children" in node) || ("attribs" in node && $(node).is(UNTRANSLATED))) return;
    const children = [...node.children];
    if (!children.some((child) => child.type === "text" && hasWords(child.data))) return children.forEach(search);
    /** @type {Passage["tags"]} */
    const tags = [];
    // A translator need not see what only comes before the sentence or after it.
    const isWords = (/** @type {AnyNode} */ one) => (one.type === "text" ? one.data.trim() : !$(one).is(WHOLE));
    const [start, end] = [children.findIndex(isWords), children.findLastIndex(isWords) + 1];
    const isEdge = (/** @type {AnyNode} */ one) => one.type === "text" || !$(one).is("code, var, b, [data-live]");
    const [before, after] = [children.slice(0, start), children.slice(end)].map((side) =>
      side.every(isEdge) ? side : [],
    );
    const inner = children.filter((one) => !before?.includes(one) && !after?.includes(one));
    const spaced = inner.map((one) => marked(one, tags)).join("");
    const english = $(node).is("pre") ? spaced : spaced.replace(/[ \n]+/g, " ").trim();
    const [opening, closing] = [before, after].map((side = []) => side.map(whole).join(""));
    const [lead, trail] = [/^[ \n]/, /[ \n]$/].map((edge) => (edge.test(spaced) && !$(node).is("pre") ? " " : ""));
    $(node).html(`${opening}${lead}${gap({ english, tags })}${trail}${closing}`);
  }

  /** @param {AnyNode} node */
  function whole(node) {
    search(node);
    return $.html(node);
  }

  /** @param {AnyNode} node @param {Passage["tags"]} tags @returns {string} */
  function marked(node, tags) {
    if (node.type === "text") return node.data;
    if ($(node).is(WHOLE)) return `{${tags.push([whole(node)])}}`;
    const { name, children } = /** @type {Element} */ (node);
    const close = `</${name}>`;
    const number = tags.push([$.html($(node).clone().empty()).replace(close, ""), close]);
    return `[${number}|${children.map((child) => marked(child, tags)).join("")}]`;
  }

  search(/** @type {AnyNode} */ ($.root()[0]));
  return { html: $.html(), passages };
}

/** Each page, by its name. @returns {Record<string, Blank>} */
export const blankPages = () => Object.fromEntries(PAGES.map((name) => [name, takeOutWords(assemble(name))]));
