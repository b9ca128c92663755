// The translators' files in www/lang.

import { readdirSync, readFileSync } from "node:fs";
import { codeOf, readTranslation } from "../../www/translation/messages.js";
import { at } from "./paths.js";

/** @import { Entry } from "../../www/translation/messages.js" */

/** Each language's file, by its tag, and the files that name no language. @param {string} [folder] */
export function findLanguages(folder = at("www/lang")) {
  /** @type {Map<string, string>} */
  const files = new Map();
  const strays = [];
  for (const name of readdirSync(folder).sort()) {
    const code = name.endsWith(".po") && codeOf(name);
    if (code && code !== "en" && !files.has(code)) files.set(code, readFileSync(`${folder}/${name}`, "utf8"));
    else if (name !== "en.pot") strays.push(name);
  }
  return { files, strays };
}

export const languageCodes = () => [...findLanguages().files.keys()];

/** English has no file, so all of it is missing. @param {string} code @param {Entry[]} entries */
export const translationOf = (code, entries) => readTranslation(findLanguages().files.get(code) ?? "", code, entries);

/** A language under its own name. @param {string} code */
export function nameOf(code) {
  const name = `${new Intl.DisplayNames(code, { type: "language" }).of(code)}`;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** Lists what will show in English. None of it stops the build. @param {Entry[]} entries */
export function reportGaps(entries) {
  for (const name of findLanguages().strays) {
    console.warn(`www/lang/${name} is ignored: a translation is named like nl.po or pt_BR.po, once for each language.`);
  }
  for (const code of languageCodes()) {
    const { missing, malformed } = translationOf(code, entries);
    for (const { english } of missing) console.warn(`${code}: not translated: ${english}`);
    for (const { entry, faults } of malformed) console.warn(`${code}: ${faults.join("; ")}: ${entry.english}`);
  }
}
