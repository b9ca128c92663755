// Translators' files: nested JSON of ICU messages. The English one is made from the catalogue.

import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import * as PANEL from "../../www/site/embed/messages.js";
import * as NOTICES from "../../www/widget/notices.js";
import { readCatalogue } from "./catalogue.js";
import { at } from "./paths.js";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
/** @typedef {{ id: string, english: string, source: string, isEssential: boolean }} Entry `source` is what a widget asks a pack for. */

export const languageCodes = () => readdirSync(at("www/lang")).map((name) => name.replace(/\.json$/, ""));

/** @param {string} message */
export const parseMessage = (message) => parse(message, { ignoreTag: true });

/** `coin_puzzle::view::figures::cube::words::IN_REACH` is `cube-words.in-reach`. @param {string} path */
function idOf(path) {
  const [, module = "", name] = path.match(/view::(?:figures::(?=.*::))?(.*)::(.*)/) ?? [];
  return `${module.replaceAll("::", "-")}.${name}`.toLowerCase().replaceAll("_", "-");
}

/** Every message to translate. Those of the two boards and our JavaScript are essential. @returns {Entry[]} */
export function englishEntries(elements = readCatalogue()) {
  const listed = elements.flatMap(({ tag, own, kinds }) =>
    [own, ...kinds].flatMap(({ phrases }) => phrases.map((phrase) => ({ ...phrase, tag }))),
  );
  const phrases = listed.filter((phrase) => listed.find(({ path }) => path === phrase.path) === phrase);
  const widgets = phrases.flatMap(({ key, english, path, words, tag }) => {
    const entry = { id: idOf(path), english, source: `${key}=${english}`, isEssential: tag === "coin-puzzle" };
    if (!words.length) return entry;
    return words.map(({ slot, path }) => {
      const word = phrases.find((phrase) => phrase.path === path);
      if (!word) throw new Error(`${entry.id} takes ${path}, which the catalogue does not list`);
      return {
        ...entry,
        id: `${entry.id}-${idOf(path).split(".")[1]}`,
        english: english.replaceAll(`{${slot}}`, word.english),
        source: `${entry.source}${word.key}=${word.english}`,
      };
    });
  });
  const scripted = Object.entries({ notices: NOTICES, panel: PANEL }).flatMap(([group, messages]) =>
    Object.entries(messages).map(([name, english]) => ({
      id: idOf(`view::${group}::${name}`),
      english,
      source: english,
      isEssential: true,
    })),
  );
  // Two files may say the same thing under the same key, and one translation serves both.
  const entries = [...scripted, ...widgets];
  return entries.filter((entry) => entries.find(({ source }) => source === entry.source) === entry);
}

/** The English, laid out as a translator's file. */
export function englishFile() {
  /** @type {Record<string, Record<string, string>>} */
  const file = {};
  for (const { id, english } of englishEntries()) {
    const [group = "", name = ""] = id.split(".");
    file[group] = { ...file[group], [name]: english };
  }
  return file;
}

/** A language's messages, by id. @param {string} code @returns {Map<string, string>} */
export function readTranslation(code) {
  const groups = Object.entries(JSON.parse(readFileSync(at("www/lang", `${code}.json`), "utf8")));
  return new Map(
    groups.flatMap(([group, all]) => Object.entries(all).map(([name, text]) => [`${group}.${name}`, text])),
  );
}

/** Each part of a message, and of its plurals' forms. @param {MessageFormatElement[]} parts @returns {MessageFormatElement[]} */
const everyPart = (parts) =>
  parts.flatMap((part) => [
    part,
    ...(part.type === TYPE.plural ? Object.values(part.options).flatMap(({ value }) => everyPart(value)) : []),
  ]);

/** @param {string} message */
const slotsOf = (message) =>
  everyPart(parseMessage(message)).flatMap((part) =>
    part.type === TYPE.argument || part.type === TYPE.plural ? part.value : [],
  );

/** @param {string} code @param {string} message @param {string} english */
function* messageFaults(code, message, english) {
  const [slots, wanted] = [slotsOf(message), slotsOf(english)];
  for (const slot of new Set(slots)) if (!wanted.includes(slot)) yield `the English has no {${slot}}`;
  for (const slot of new Set(wanted)) if (!slots.includes(slot)) yield `{${slot}} is left out`;
  const rules = new Intl.PluralRules(code);
  const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  for (const part of everyPart(parseMessage(message))) {
    if (part.type === TYPE.literal || part.type === TYPE.argument || part.type === TYPE.pound) continue;
    const forms = part.type === TYPE.plural && part.pluralType === "cardinal" && !part.offset && part.options;
    if (!forms || everyPart([part]).some((inner) => inner !== part && inner.type === TYPE.plural)) {
      yield "only {slot} and a plain {slot, plural, …} are read";
      continue;
    }
    for (const category of needed) if (!forms[category]) yield `{${part.value}} has no form for “${category}”`;
  }
}

/**
 * What is wrong with a translation. It must hold the essential messages, and finish each group that it begins.
 * @param {string} code
 * @param {Map<string, string>} messages
 */
export function faultsOf(code, messages) {
  const entries = englishEntries();
  const groupOf = (/** @type {string} */ id) => id.split(".")[0];
  const begun = new Set([...messages.keys()].map(groupOf));
  const unknown = [...messages.keys()].filter((id) => !entries.some((entry) => entry.id === id));
  const faults = entries.flatMap(({ id, english, isEssential }) => {
    const message = messages.get(id);
    if (!message) return isEssential || begun.has(groupOf(id)) ? `${id}: missing` : [];
    try {
      return [...messageFaults(code, message, english)].map((fault) => `${id}: ${fault}`);
    } catch (error) {
      return `${id}: not an ICU message (${/** @type {Error} */ (error).message})`;
    }
  });
  return [...unknown.map((id) => `${id}: unknown key`), ...faults];
}
