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

/** A line for each thing that will show in English. None of it stops the build. @param {Entry[]} entries */
export function listGaps(entries) {
  const lines = findLanguages().strays.map(
    (name) => `www/lang/${name} is ignored: a translation is named like nl.po or pt_BR.po, once for each language.`,
  );
  /** @type {Map<Entry, string[]>} */
  const lacking = new Map();
  for (const code of languageCodes()) {
    const { missing, malformed } = translationOf(code, entries);
    for (const entry of missing) lacking.set(entry, [...(lacking.get(entry) ?? []), code]);
    for (const { entry, faults } of malformed) lines.push(`${code}: ${faults.join("; ")}: ${entry.english}`);
  }
  return [...lines, ...[...lacking].map(([{ english }, codes]) => `not translated (${codes.join(" ")}): ${english}`)];
}
