// Writes the WordPress plugin: its PHP, the scripts, and what it needs to know of the catalogue.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { NOT_LOADED } from "../../www/widget/notices.js";
import { bundle } from "./bundle.js";
import { attributesOf, readCatalogue } from "./catalogue.js";
import { SCRIPTS } from "./languages.js";
import { version } from "./notices.js";
import { at } from "./paths.js";
import { languageCodes, readTranslation } from "./translations.js";
import { filesIn, writeZip } from "./zip.js";

const SHARED = /^(coin-puzzle\.js|coin-explainer\.js|NOTICES\.txt|lang\/.*\.js)$/;

/** @param {string} folder The built site. */
export async function writePlugin(folder) {
  const read = (/** @type {string} */ name) => readFile(at("www/wordpress", name), "utf8");
  const attributes = readCatalogue().map((element) => [
    element.tag,
    [...new Set(attributesOf(element).map(({ name }) => name))],
  ]);
  const fallbacks = Object.fromEntries(
    languageCodes().map((code) => [code, readTranslation(code).get("notices.not-loaded")]),
  );
  const packs = [
    ...Object.values(SCRIPTS).flatMap(({ others }) => others.map((tag) => [tag.toLowerCase(), "en"])),
    ...languageCodes().map((code) => [code.toLowerCase(), code]),
  ];
  await writeZip(join(folder, "coin-puzzle-wordpress.zip"), "coin-puzzle", {
    "coin-puzzle.php": (await read("coin-puzzle.php")).replaceAll("{version}", version),
    "tidy.php": await read("tidy.php"),
    "catalogue.json": JSON.stringify({
      attributes: Object.fromEntries(attributes),
      packs: Object.fromEntries(packs),
      fallbacks: { en: NOT_LOADED, ...fallbacks },
    }),
    "space.css": await bundle("www/wordpress/space.css"),
    ...Object.fromEntries(Object.entries(await filesIn(folder)).filter(([name]) => SHARED.test(name))),
  });
}
