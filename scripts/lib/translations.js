// Translators' files: nested JSON of ICU messages. The English one is made from the catalogue.

import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import * as PANEL from "../../www/site/embed/messages.js";
import * as NOTICES from "../../www/widget/notices.js";
import { readCatalogue } from "./catalogue.js";
import { at } from "./paths.js";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
/** @typedef {{ id: string, english: string, source: string, isEssential: boolean }} Entry `source` is what a widget asks a pack for. */
/** @typedef {{ [name: string]: string | Messages }} Messages By group, then by key, then by form if the key has several. */

export const languageCodes = () => readdirSync(at("www/lang")).map((name) => name.replace(/\.json$/, ""));

/** @param {string} message */
export const parseMessage = (message) => parse(message, { ignoreTag: true });

/** Every message to translate. Those of the two boards and our JavaScript are essential. @returns {Entry[]} */
export function englishEntries(elements = readCatalogue()) {
  const widgets = elements.flatMap(({ tag, own, kinds }) =>
    [own, ...kinds]
      .flatMap(({ phrases }) => phrases)
      .flatMap(({ group, key, form, english, words }) => {
        const id = [group, key, form].filter(Boolean).join(".");
        const entry = { id, english, source: `${key}=${english}`, isEssential: tag === "coin-puzzle" };
        if (!words.length) return entry;
        return words.map((word) => ({
          ...entry,
          id: `${id}.${word.key}`,
          english: english.replaceAll(`{${word.slot}}`, word.english),
          source: `${entry.source}${word.key}=${word.english}`,
        }));
      }),
  );
  const summaries = elements.flatMap(({ tag, own, kinds }) =>
    (kinds.length ? kinds : [own]).map(({ name, summary }) => {
      const isEssential = tag === "coin-puzzle";
      const id = isEssential ? "panel.summary" : `summaries.${name || tag.replace("coin-", "")}`;
      return { id, english: summary, source: summary, isEssential };
    }),
  );
  const scripted = Object.entries({ notices: NOTICES, panel: PANEL }).flatMap(([group, messages]) =>
    Object.entries(messages).map(([name, english]) => ({
      id: `${group}.${name.toLowerCase().replaceAll("_", "-")}`,
      english,
      source: english,
      isEssential: true,
    })),
  );
  // Two files may say the same thing under the same key, and one translation serves both.
  const entries = [...scripted, ...summaries, ...widgets];
  return entries.filter((entry) => entries.find(({ source }) => source === entry.source) === entry);
}

/** The English, laid out as a translator's file. */
export function englishFile() {
  /** @type {Messages} */
  const file = {};
  for (const { id, english } of englishEntries()) {
    const names = id.split(".");
    const last = `${names.pop()}`;
    let within = file;
    for (const name of names) {
      within[name] ??= {};
      within = /** @type {Messages} */ (within[name]);
    }
    if (last in within) throw new Error(`Two phrases have the id ${id}`);
    within[last] = english;
  }
  return file;
}

/** @param {Messages} messages @returns {[string, string][]} */
const flattened = (messages, prefix = "") =>
  Object.entries(messages).flatMap(([name, inner]) =>
    typeof inner === "string" ? [[prefix + name, inner]] : flattened(inner, `${prefix}${name}.`),
  );

/** A language's messages, by id. @param {string} code */
export const readTranslation = (code) =>
  new Map(flattened(JSON.parse(readFileSync(at("www/lang", `${code}.json`), "utf8"))));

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
