// Draws each widget of a page into its HTML, with the same Rust view that will run it.

import { rm, writeFile } from "node:fs/promises";
import { transform } from "lightningcss";
import { openPack } from "../../www/widget/pack.js";
import { bundle, FLOOR, widgetStyles } from "./bundle.js";
import { printed } from "./catalogue.js";
import { at } from "./paths.js";

const own = await bundle("www/widget/styles/still.css");
const STYLES = { puzzle: (await widgetStyles("puzzle")) + own, explainer: (await widgetStyles("explainer")) + own };

/** @type {Map<string, string>} */
const trimmed = new Map();

/** The widgets' styles, less the rules for classes that `html` lacks. @param {string} css @param {string} html */
function stylesFor(css, html) {
  const used = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")));
  const key = [...used].join();
  if (!trimmed.has(key)) {
    const unusedSymbols = [...css.matchAll(/\.([a-z][\w-]*)/g)].flatMap(([, name = ""]) =>
      used.has(name) ? [] : name,
    );
    trimmed.set(
      key,
      `${transform({ filename: "still.css", code: Buffer.from(css), minify: true, unusedSymbols, targets: FLOOR }).code}`,
    );
  }
  return trimmed.get(key);
}

/** @param {import("cheerio").CheerioAPI} $ @param {string} code @param {Map<string, string>} wordings By source. */
export async function drawStills($, code, wordings) {
  const widgets = [...$("coin-puzzle, coin-figure, coin-game")];
  const file = at(`target/stills-${process.pid}.json`);
  const elements = widgets.map(({ name, attribs }) => [name, Object.entries(attribs)]);
  await writeFile(file, JSON.stringify([code === "en" ? null : Object.fromEntries(wordings), elements]));
  /** @type {string[]} */
  const stills = JSON.parse(await printed(file).finally(() => rm(file)));
  for (const [index, widget] of widgets.entries()) {
    const html = openPack(code, {}).inflect(`${stills[index]}`);
    const css = stylesFor(STYLES[widget.name === "coin-puzzle" ? "puzzle" : "explainer"], html);
    $(widget).prepend(`<template shadowrootmode="open"><style>${css}</style>${html}<slot></slot></template>`);
    // What a link leaves to chance must not be dealt the same way for everyone.
    if (!("from-link" in widget.attribs)) $(widget).attr("data-still", "");
  }
}
