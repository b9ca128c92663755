// The pages' share of the catalogue and of the translations, which they import as `#choices`.

import { writeFile } from "node:fs/promises";
import { attributesOf, readCatalogue, readGeometry } from "./catalogue.js";
import { at } from "./paths.js";
import { englishEntries, languageCodes, readTranslation } from "./translations.js";

/** A language under its own name. @param {string} code */
function language(code) {
  const name = `${new Intl.DisplayNames(code, { type: "language" }).of(code)}`;
  const messages = readTranslation(code);
  const hasFigures = englishEntries().some(({ id, isEssential }) => !isEssential && messages.has(id));
  return { code, name: name.replace(/^./u, (first) => first.toLocaleUpperCase(code)), hasFigures };
}

export async function writeChoices() {
  const elements = readCatalogue();
  const attributes = elements.flatMap(attributesOf);
  const positioned = elements.flatMap(({ kinds }) => kinds).filter(({ squares }) => squares !== null);
  const choices = {
    linkAttributes: [...new Set(attributes.filter(({ isInLinks }) => isInLinks).map(({ name }) => name))],
    menus: Object.fromEntries(attributes.filter(({ menu }) => menu.length).map(({ name, menu }) => [name, menu])),
    figureSizes: Object.fromEntries(positioned.map(({ name, squares }) => [name, squares])),
    languages: languageCodes().map(language),
    ...readGeometry(),
  };
  await writeFile(at("target/choices.json"), JSON.stringify(choices));
}
