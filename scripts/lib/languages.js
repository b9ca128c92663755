// Makes lang/CODE.js for each translation, and lang/en.json for translators to start from.

import { TYPE } from "@formatjs/icu-messageformat-parser";
import { CLOSE, fingerprint, NEXT, OPEN } from "../../www/widget/pack.js";
import { bundle } from "./bundle.js";
import { BANNER } from "./notices.js";
import { at } from "./paths.js";
import { englishEntries, englishFile, languageCodes, parseMessage, readTranslation } from "./translations.js";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */

/** A message as a widget takes it. @param {MessageFormatElement[]} parts @param {string} [count] What `#` stands for. @returns {string} */
const wording = (parts, count) =>
  parts
    .map((part) => {
      if (part.type === TYPE.literal) return part.value;
      if (part.type === TYPE.pound) return `{${count}}`;
      if (part.type !== TYPE.plural) return `{${part.value}}`;
      const forms = Object.entries(part.options).flatMap(([name, { value }]) => [name, wording(value, part.value)]);
      return OPEN + [`{${part.value}}`, ...forms].join(NEXT) + CLOSE;
    })
    .join("");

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

/** The script that offers these messages. @param {string} code @param {Map<string, string>} messages */
export async function packScript(code, messages) {
  const phrases = englishEntries().flatMap(({ id, source }) => {
    const message = messages.get(id);
    return message ? [[fingerprint(source), wording(parseMessage(message))]] : [];
  });
  const contents = `import { offer, openPack } from "./pack.js";
offer(openPack("${code}", ${JSON.stringify(Object.fromEntries(phrases))}), "${selectorFor(code)}");`;
  // In ASCII, as our other scripts are, since a server may name the wrong encoding.
  return `\n${BANNER}\n;${await bundle("", { entryPoints: [], stdin: { contents, resolveDir: at("www/widget") } })}`;
}

/** The templates from which embed.html runs a pack's script. */
export const packTemplates = () =>
  languageCodes().map(
    (code) => `<template id="lang-${code.toLowerCase()}"><script src="lang/${code}.js"></script></template>\n`,
  );

export async function languageFiles() {
  /** @type {Record<string, string>} */
  const files = { "lang/en.json": `${JSON.stringify(englishFile(), null, 2)}\n` };
  for (const code of languageCodes()) files[`lang/${code}.js`] = await packScript(code, readTranslation(code));
  return files;
}
