// Makes the packs: lang/CODE.js for every widget, the smaller lang/CODE.boards.js, and a translated page's own.

import { phrasesOf } from "../../www/translation/messages.js";
import { bundle } from "./bundle.js";
import { widgetEntries } from "./english.js";
import { BANNER } from "./notices.js";
import { at } from "./paths.js";
import { languageCodes, translationOf } from "./translations.js";

/**
 * Tags that begin with a pack's code, but whose readers use another script. They get English, or a pack of their own.
 * @type {Record<string, { own: string, others: string[] }>}
 */
export const SCRIPTS = {
  zh: { own: "zh-Hans", others: "Hant TW HK MO CHT yue cmn-Hant cmn-TW Latn".split(" ").map((end) => `zh-${end}`) },
};

/** Matches the elements that a pack is for. @param {string} code */
function selectorFor(code) {
  const lang = (/** @type {string} */ tag) => `:lang(${tag})`;
  const { own, others } = SCRIPTS[code] ?? {};
  // Some browsers take zh-Hans-HK for a kind of zh-HK.
  return own && others ? `${lang(own)},${lang(code)}:not(${others.map(lang)})` : lang(code);
}

/** @param {string} contents */
const script = async (contents) =>
  `\n${BANNER}\n;${await bundle("", { entryPoints: [], stdin: { contents, resolveDir: at("www") } })}`;

/**
 * In ASCII, as our other scripts are, since a blog's server may name the wrong encoding.
 * @param {string} code @param {Record<string, string>} phrases @param {string} [widgets] The elements that it serves.
 */
export const packScript = (code, phrases, widgets = "") =>
  script(`import { offer, openPack } from "./widget/pack.js";
offer(openPack("${code}", ${JSON.stringify(phrases)}), "${widgets}:is(${selectorFor(code)})");`);

/** @param {string} code @param {Record<string, string>} phrases */
export const pagePackScript = (code, phrases) =>
  script(`import { offerToPage } from "./site/page-pack.js"; offerToPage("${code}", ${JSON.stringify(phrases)});`);

/** The templates from which embed.html runs a pack's script. */
export const packTemplates = () =>
  languageCodes()
    .flatMap((code) => [code, `${code}.boards`])
    .map((name) => `<template id="lang-${name.toLowerCase()}"><script src="lang/${name}.js"></script></template>\n`);

export async function languageFiles() {
  /** @type {Record<string, string>} */
  const files = {};
  const entries = widgetEntries();
  for (const code of languageCodes()) {
    const translation = translationOf(code, entries);
    files[`lang/${code}.js`] = await packScript(code, phrasesOf(translation, ["boards", "figures"]));
    files[`lang/${code}.boards.js`] = await packScript(
      code,
      phrasesOf(translation, ["boards"]),
      ":not(coin-figure,coin-game)",
    );
  }
  return files;
}
