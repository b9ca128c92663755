// Draws each widget of a page into its HTML, with the same Rust view that will run it.

import { transform } from "lightningcss";
import { bundle, FLOOR, widgetStyles } from "./bundle.js";
import { printed } from "./catalogue.js";

/** The widgets' styles, less the rules for classes that `html` lacks. @param {string} css @param {string} html */
function stylesFor(css, html) {
  const used = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")));
  const unusedSymbols = [...css.matchAll(/\.([a-z][\w-]*)/g)].flatMap(([, name = ""]) => (used.has(name) ? [] : name));
  return transform({ filename: "still.css", code: Buffer.from(css), minify: true, unusedSymbols, targets: FLOOR }).code;
}

/** @param {import("cheerio").CheerioAPI} $ */
export async function drawStills($) {
  const widgets = [...$("coin-puzzle, coin-figure, coin-game").not(":has(> template)")];
  if (!widgets.length) return;
  /** @type {string[]} */
  const stills = JSON.parse(
    await printed(JSON.stringify(widgets.map(({ name, attribs }) => [name, Object.entries(attribs)]))),
  );
  const own = await bundle("www/widget/styles/still.css");
  const [puzzle, explainer] = [await widgetStyles("puzzle"), await widgetStyles("explainer")];
  for (const [index, widget] of widgets.entries()) {
    const html = `${stills[index]}`;
    const css = stylesFor((widget.name === "coin-puzzle" ? puzzle : explainer) + own, html);
    $(widget).prepend(`<template shadowrootmode="open"><style>${css}</style>${html}<slot></slot></template>`);
    // What a link leaves to chance must not be dealt the same way for everyone.
    if (!("from-link" in widget.attribs)) $(widget).attr("data-still", "");
  }
}
