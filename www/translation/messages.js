// Reads a translator's PO file against the English, and keeps what is sound.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { parsePo } from "pofile-ts";
import { CLOSE, fingerprint, NEXT, OPEN } from "../widget/pack.js";
import { MARKER } from "./passages.js";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
/**
 * @typedef {object} Entry One thing to translate.
 * @property {"boards" | "figures" | "site" | "page"} use The smallest pack that needs it, or a page's HTML.
 * @property {string} english
 * @property {string} source What a widget or a script asks a pack for.
 * @property {string} [id] A widget's group and phrase, which is the file's context.
 * @property {string} [note]
 */
/** @typedef {{ sound: [Entry, string][], missing: Entry[], malformed: { entry: Entry, faults: string[] }[] }} Translation */

/** @param {string} message */
const parseMessage = (message) => parse(message, { ignoreTag: true });

/** A language's tag, from a name such as `pt_BR.po`, or nothing if it names none. @param {string} name */
export function codeOf(name) {
  const tag = /^([a-z]{2,3}(?:[_-](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2})(?:\.po)?$/i.exec(name)?.[1];
  try {
    return tag && Intl.getCanonicalLocales(tag.replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** @param {string} code */
export const directionOf = (code) =>
  /^(Arab|Hebr|Thaa|Nkoo|Syrc|Adlm)$/.test(`${new Intl.Locale(code).maximize().script}`) ? "rtl" : "ltr";

/** Each part of a message, and of its plurals' forms. @param {MessageFormatElement[]} parts @returns {MessageFormatElement[]} */
const everyPart = (parts) =>
  parts.flatMap((part) => [
    part,
    ...(part.type === TYPE.plural ? Object.values(part.options).flatMap(({ value }) => everyPart(value)) : []),
  ]);

/** @param {string} message */
const slotsOf = (message) =>
  everyPart(parseMessage(message)).flatMap((part) =>
    part.type === TYPE.argument || part.type === TYPE.plural ? `{${part.value}}` : [],
  );

/** @param {string[]} given @param {string[]} wanted */
function* differences(given, wanted) {
  for (const one of new Set(given)) if (!wanted.includes(one)) yield `the English has no ${one}`;
  for (const one of new Set(wanted)) if (!given.includes(one)) yield `${one} is left out`;
}

/** @param {string} message @param {string} english */
function* passageFaults(message, english) {
  const markersOf = (/** @type {string} */ text) => [...(text.match(MARKER) ?? [])];
  const markers = markersOf(message);
  yield* differences(markers, markersOf(english));
  let depth = 0;
  for (const [place, marker] of markers.entries()) {
    depth = depth < 0 ? depth : depth + Number(marker[0] === "[") - Number(marker === "]");
    if (marker !== "]" && markers.indexOf(marker) < place) yield `${marker} comes twice`;
  }
  if (depth) yield "each [ needs one ] after it";
}

/** @param {string} message @param {string} english @param {string} code */
function* messageFaults(message, english, code) {
  yield* differences(slotsOf(message), slotsOf(english));
  const rules = new Intl.PluralRules(code);
  for (const part of everyPart(parseMessage(message))) {
    if (part.type === TYPE.literal || part.type === TYPE.argument || part.type === TYPE.pound) continue;
    const forms = part.type === TYPE.plural && part.pluralType === "cardinal" && !part.offset && part.options;
    if (!forms || everyPart([part]).some((inner) => inner !== part && inner.type === TYPE.plural)) {
      yield "only {slot} and a plain {slot, plural, …} are read";
      continue;
    }
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const category of needed) if (!forms[category]) yield `{${part.value}} has no form for “${category}”`;
  }
}

/** @param {string} file The text of a PO file. @param {string} code @param {Entry[]} entries @returns {Translation} */
export function readTranslation(file, code, entries) {
  const items = parsePo(file).items.filter(({ obsolete, flags }) => !obsolete && !flags.fuzzy);
  const messages = new Map(items.map(({ msgctxt, msgid, msgstr }) => [`${msgctxt ?? ""}\n${msgid}`, msgstr[0]]));
  /** @type {Translation} */
  const translation = { sound: [], missing: [], malformed: [] };
  for (const entry of entries) {
    const message = messages.get(`${entry.id ?? ""}\n${entry.english}`);
    if (!message) translation.missing.push(entry);
    else {
      const faults = faultsOf(message, entry, code);
      if (faults.length) translation.malformed.push({ entry, faults });
      else translation.sound.push([entry, message]);
    }
  }
  return translation;
}

/** @param {string} message @param {Entry} entry @param {string} code */
function faultsOf(message, { use, english }, code) {
  try {
    return [...(use === "page" ? passageFaults : messageFaults)(message, english, code)];
  } catch {
    return ["its { and } do not make a slot or a plural"];
  }
}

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

/** The wordings for these uses, by source. @param {Translation} translation @param {Entry["use"][]} uses */
export const wordingsOf = ({ sound }, uses) =>
  new Map(
    sound.flatMap(([{ use, source }, message]) =>
      uses.includes(use)
        ? [/** @type {const} */ ([source, use === "page" ? message : wording(parseMessage(message))])]
        : [],
    ),
  );

/** The same, as a pack holds them. @param {Translation} translation @param {Entry["use"][]} uses */
export const phrasesOf = (translation, uses) =>
  Object.fromEntries([...wordingsOf(translation, uses)].map(([source, words]) => [fingerprint(source), words]));
