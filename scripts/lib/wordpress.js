// Writes the WordPress plugin: its PHP, the scripts, and what it needs to know of the catalogue.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { inSentences } from "../../www/site/embed/language.js";
import { LIVE_LINK } from "../../www/site/embed/messages.js";
import { wordingsOf } from "../../www/translation/messages.js";
import { bundle } from "./bundle.js";
import { attributesOf, readCatalogue } from "./catalogue.js";
import { listOffers } from "./choices.js";
import { widgetEntries } from "./english.js";
import { SCRIPTS } from "./languages.js";
import { version } from "./notices.js";
import { at } from "./paths.js";
import { languageCodes, translationOf } from "./translations.js";
import { filesIn, writeZip } from "./zip.js";

const SHARED = /^(coin-puzzle\.js|coin-explainer\.js|NOTICES\.txt|lang\/.*\.js)$/;

/** What each widget shows, by `tag/kind/step`, and the words of a link to it. @param {string} code */
function wordsIn(code) {
  const wordings = wordingsOf(translationOf(code, widgetEntries()), ["boards", "figures"]);
  const say = (/** @type {string} */ source) => wordings.get(source) ?? source.replace(/^[\w-]+=/, "");
  const summaries = listOffers().map(({ tag, attributes, words }) => {
    const { kind = "", step = "" } = /** @type {Record<string, string>} */ (attributes);
    return [`${tag}/${kind}/${step}`, inSentences(words.map(say))];
  });
  return { ...Object.fromEntries(summaries), link: say(LIVE_LINK) };
}

/** @param {string} folder The built site. */
export async function writePlugin(folder) {
  const read = (/** @type {string} */ name) => readFile(at("www/wordpress", name), "utf8");
  const attributes = readCatalogue().map((element) => [
    element.tag,
    [...new Set(attributesOf(element).map(({ name }) => name))],
  ]);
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
      words: Object.fromEntries(["en", ...languageCodes()].map((code) => [code, wordsIn(code)])),
    }),
    "space.css": await bundle("www/wordpress/space.css"),
    ...Object.fromEntries(Object.entries(await filesIn(folder)).filter(([name]) => SHARED.test(name))),
  });
}
