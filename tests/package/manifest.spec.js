// custom-elements.json, checked against the elements themselves.

import { readFileSync } from "node:fs";
import { at } from "../../scripts/lib/paths.js";
import { KINDS, PUZZLE } from "../browser/support/examples.js";
import { expect, test } from "../browser/support/fixtures.js";
import { part } from "../browser/support/widget.js";

const { modules } = JSON.parse(readFileSync(at("dist/custom-elements.json"), "utf8"));
const declared = Object.fromEntries(modules.flatMap((module) => module.declarations).map((one) => [one.tagName, one]));
const choices = (tag, name) =>
  declared[tag].attributes.find((one) => one.name === name).type.text.match(/(?<=')[\w-]+(?=')/g);

const EVERY_ELEMENT = [
  ["coin-puzzle", {}],
  ...choices("coin-figure", "kind").map((kind) => ["coin-figure", { kind }]),
  ...choices("coin-game", "player").map((player) => ["coin-game", { player }]),
];

/** The `text-*` attributes that the manifest gives a widget, with their English. */
function phrasesOf(tag, kind) {
  return declared[tag].attributes.flatMap(({ name, phrases = [] }) => {
    const phrase = phrases.find(({ kinds }) => kinds?.includes(kind)) ?? phrases.find(({ kinds }) => !kinds);
    return phrase ? [[name, phrase.default]] : [];
  });
}

function setAll(widget, entries) {
  return widget.evaluate((element, entries) => {
    for (const [name, value] of entries) element.setAttribute(name, value);
  }, entries);
}

/** All that a widget shows or speaks. */
function wordsOf(widget) {
  return widget.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("*")]
      .flatMap((one) => [one.getAttribute("aria-label"), one.childElementCount ? "" : one.textContent])
      .filter(Boolean),
  );
}

test("it declares the three elements, and every kind of figure", () => {
  expect(Object.keys(declared)).toEqual(["coin-puzzle", "coin-figure", "coin-game"]);
  expect(choices("coin-figure", "kind")).toEqual(KINDS);
});

test("it lists every custom property that the styles take", async ({ post }) => {
  const widget = await post(PUZZLE);
  const css = await widget.evaluate(({ shadowRoot }) => shadowRoot.adoptedStyleSheets[0].cssRules[0].cssText);
  const listed = declared["coin-figure"].cssProperties.map(({ name }) => name);
  // The stage is how our own pages lay a scene out.
  expect(listed.sort()).toEqual([...new Set(css.match(/(?<=var\()--coin-(?!stage)[\w-]+/g))].sort());
});

for (const [tag, attributes] of EVERY_ELEMENT) {
  test(`it lists what ${tag} ${Object.values(attributes)} says, with the English`, async ({ post }) => {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    const widget = await post(`<${tag} ${written}></${tag}>`);
    const [english, phrases] = [await wordsOf(widget), phrasesOf(tag, attributes.kind)];
    await setAll(widget, phrases);
    expect(await wordsOf(widget)).toEqual(english);
    await setAll(
      widget,
      phrases.map(([name, text]) => [name, text.replace(/(\{.*?\})|[a-z]/gi, (_, value) => value ?? "ж")]),
    );
    expect((await wordsOf(widget)).filter((words) => /[a-z]{2}/i.test(words))).toEqual([]);
  });
}

test("the members and parts that it lists for coin-puzzle exist", async ({ post }) => {
  const widget = await post(PUZZLE);
  const { members, cssParts } = declared["coin-puzzle"];
  const actual = await widget.evaluate((element) => Object.getOwnPropertyNames(Object.getPrototypeOf(element)));
  const names = members.map(({ name }) => name);
  expect(actual.filter((name) => !/^constructor$|^removeAttribute$|Callback$/.test(name)).sort()).toEqual(names.sort());
  for (const { name } of cssParts) await expect(part(widget, name).first(), name).toBeAttached();
});
