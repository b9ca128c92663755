// custom-elements.json: the catalogue in the manifest's format, with the styles' custom properties.

import { readFileSync } from "node:fs";
import { readCatalogue } from "./catalogue.js";
import { at } from "./paths.js";

/** @import { Attribute, Element, Kind } from "./catalogue.js" */

/** @template T @param {T[]} values */
const distinct = (values) => [...new Set(values)];

/**
 * What an element and its kinds list, gathered by name. Each use has its kind, which is empty if any will do.
 * @template {{ name: string }} T
 * @param {Element} element
 * @param {(kind: Kind) => T[]} list
 */
function gather({ own, kinds }, list) {
  const uses = [own, ...kinds].flatMap((kind) => list(kind).map((one) => ({ ...one, kind: kind.name })));
  return uses
    .filter((use, index) => uses.findIndex(({ name }) => name === use.name) === index)
    .map((first) => ({ first, uses: uses.filter(({ name }) => name === first.name) }));
}

/** Each different text, with the kinds that have it. @template {{ kind: string }} T @param {T[]} uses @param {(use: T) => string} textOf */
function variants(uses, textOf) {
  return distinct(uses.map(textOf)).map((text) => {
    const kinds = distinct(uses.filter((use) => textOf(use) === text).map(({ kind }) => kind));
    return { text, kinds: kinds.every(Boolean) ? kinds : undefined };
  });
}

/** @template {{ kind: string }} T @param {T[]} uses @param {(use: T) => string} textOf */
function describe(uses, textOf) {
  return variants(uses, textOf)
    .map(({ text, kinds }) => (kinds ? `For ${kinds.map((kind) => `\`${kind}\``).join(", ")}: ${text}` : text))
    .join(" ");
}

/** An element's attributes, other than `text-*`. @param {Element} element */
export function plainAttributes(element) {
  /** @param {Attribute & { kind: string }} use */
  const sentence = ({ description, kind, choices }) =>
    kind && choices.length ? `${description} One of ${choices.join(", ")}.` : description;
  return gather(element, ({ attributes }) => attributes).map(({ first, uses }) => {
    const choices = distinct(uses.flatMap(({ choices }) => choices));
    return {
      name: first.name,
      type: { text: choices.map((choice) => `'${choice}'`).join(" | ") || first.type },
      description: describe(uses, sentence),
      default: first.default ?? undefined,
    };
  });
}

/** A key may have several wordings in English, so `phrases` lists each with its kinds. @param {Element} element */
export function textAttributes(element) {
  const said = gather(element, ({ phrases }) => phrases.map(({ key, english }) => ({ name: `text-${key}`, english })));
  return said
    .map(({ first: { name, english }, uses }) => {
      const phrases = variants(uses, (use) => use.english).map(({ text, kinds }) => ({ default: text, kinds }));
      const description = describe(uses, (use) => `Replaces “${use.english}”.`);
      return { name, type: { text: "string" }, default: phrases[1] ? undefined : english, description, phrases };
    })
    .sort((one, other) => (one.name < other.name ? -1 : 1));
}

function customProperties() {
  const styles = ["palette.css", "bits.css"].map((name) => readFileSync(at("www/widget/styles", name))).join("");
  return [
    ...[...styles.matchAll(/: var\((--coin-[\w-]+), (.*)\);/g)].map(([, name, value]) => ({ name, default: value })),
    { name: "--coin-width", description: "The greatest width of the widget." },
  ];
}

/** @param {Element} element @param {object[]} cssProperties */
function declaration(element, cssProperties) {
  const members = element.members.map(({ sort, name, type, description }) =>
    sort === "method"
      ? { kind: "method", name, description }
      : {
          kind: sort === "event" ? undefined : "field",
          name,
          type: { text: type },
          description,
          readonly: sort === "readonly" || undefined,
        },
  );
  return {
    kind: "class",
    customElement: true,
    name: element.interface,
    tagName: element.tag,
    description: element.description,
    attributes: [...plainAttributes(element), ...textAttributes(element)],
    members: members.filter(({ kind }) => kind),
    events: members.filter(({ kind }) => !kind),
    cssParts: gather(element, ({ parts }) => parts).map(({ first, uses }) => ({
      name: first.name,
      description: describe(uses, ({ description }) => description),
    })),
    cssProperties,
  };
}

export function manifest(elements = readCatalogue()) {
  const cssProperties = customProperties();
  const modules = distinct(elements.map(({ module }) => module)).map((file) => {
    const declarations = elements.filter(({ module }) => module === file).map((one) => declaration(one, cssProperties));
    const exports = declarations.map(({ tagName, name }) => ({
      kind: "custom-element-definition",
      name: tagName,
      declaration: { name },
    }));
    return { kind: "javascript-module", path: `target/npm/${file}`, declarations, exports };
  });
  return { schemaVersion: "2.1.0", modules };
}
