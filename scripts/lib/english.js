// Everything that there is to translate, gathered from the catalogue, the scripts and the pages.

import { readdirSync, readFileSync } from "node:fs";
import { createItem, stringifyPo } from "pofile-ts";
import * as PANEL from "../../www/site/embed/messages.js";
import { REFUSALS } from "../../www/site/refusals.js";
import { GUIDE, NOTES } from "../../www/translation/notes.js";
import * as NOTICES from "../../www/widget/notices.js";
import { readCatalogue } from "./catalogue.js";
import { listMenus, listOffers } from "./choices.js";
import { at } from "./paths.js";

/** @import { Entry } from "../../www/translation/messages.js" */
/** @import { Blank } from "../../www/translation/passages.js" */

/** Shown on a page in another language, to a reader whose browser prefers this one. */
export const [OFFER, NO_THANKS] = ["Read this page in English", "No, thank you"];

/** @param {Entry["use"]} use @param {string} note @returns {(english: string) => Entry} */
const plain = (use, note) => (english) => ({ use, english, source: english, note });

/** Two files may say the same thing, and one translation serves both. @param {Entry[]} entries */
function distinct(entries) {
  const seen = new Set();
  return entries.filter(({ use, source }) => seen.size < seen.add(`${use === "page"}${source}`).size);
}

/** What the packs hold. @returns {Entry[]} */
export function widgetEntries() {
  const widgets = readCatalogue().flatMap(({ tag, own, kinds }) => {
    const use = /** @type {Entry["use"]} */ (tag === "coin-puzzle" ? "boards" : "figures");
    const summaries = (kinds.length ? kinds : [own]).map(({ summary }) => summary);
    const phrases = [own, ...kinds]
      .flatMap(({ phrases }) => phrases)
      .flatMap(({ group, key, form, english, words }) => {
        const entry = { use, id: [group, key, form].filter(Boolean).join("."), english, source: `${key}=${english}` };
        if (!words.length) return entry;
        return words.map((word) => ({
          use,
          id: `${entry.id}.${word.key}`,
          english: english.replaceAll(`{${word.slot}}`, word.english),
          source: `${entry.source}${word.key}=${word.english}`,
        }));
      });
    return [...phrases, ...summaries.map(plain(use, "Stands in for a widget, in a feed."))];
  });
  const notices = Object.values(NOTICES).map(plain("boards", "A notice to the reader."));
  return distinct([
    ...notices,
    ...Object.values(PANEL).map(plain("boards", "Describes a widget or its picture, in a post.")),
    ...widgets,
  ]);
}

/** The widgets' entries, and the site's. @param {Record<string, Blank>} pages @returns {Entry[]} */
export function everyEntry(pages) {
  const scripts = readdirSync(at("www/site"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".js"),
  );
  const said = scripts.sort().flatMap((name) => {
    const calls = readFileSync(at("www/site", name), "utf8").matchAll(/\bt\(\s*"([^"]+)"/g);
    return [...calls].map(([, english = ""]) =>
      plain("site", `From the script ${name.replaceAll("\\", "/")}.`)(english),
    );
  });
  const menus = [...listOffers(), ...Object.values(listMenus()).flat()].flatMap((one) =>
    "group" in one ? [one.title, one.group] : one.title,
  );
  return distinct([
    ...widgetEntries(),
    ...Object.entries(pages).flatMap(([name, { passages }]) =>
      passages.map(({ english }) => plain("page", name)(english)),
    ),
    ...[OFFER, NO_THANKS].map(plain("page", "")),
    ...said,
    ...menus.map(String).map(plain("site", "In a menu of the Embed panel.")),
    ...REFUSALS.map(
      plain("site", "Part of the reason why the paste box refused a text. Keep “Heads:” and “and” in English."),
    ),
  ]);
}

/** A PO file. With no language and no messages, it is the English template. @param {Entry[]} entries @param {string} [code] @param {(entry: Entry) => string} [translate] */
export function poFile(entries, code = "", translate = () => "") {
  const seen = new Set();
  const items = entries
    .filter(({ id, english }) => seen.size < seen.add(`${id}${english}`).size)
    .map((entry) => ({
      ...createItem(),
      msgctxt: entry.id ?? null,
      msgid: entry.english,
      msgstr: [translate(entry)],
      extractedComments: [entry.note, NOTES[entry.id ?? entry.english]].flatMap((note) => note || []),
    }));
  const headers = {
    "Project-Id-Version": "64 Coins",
    Language: code,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
  };
  return stringifyPo(
    { comments: GUIDE.split("\n"), headers, headerOrder: Object.keys(headers), items },
    { foldLength: 0 },
  );
}
