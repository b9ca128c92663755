// The translators' files, and the checks that name their mistakes.

import { readFileSync } from "node:fs";
import { at } from "../../../scripts/lib/paths.js";
import { englishEntries, faultsOf, languageCodes, readTranslation } from "../../../scripts/lib/translations.js";
import { fingerprint } from "../../../www/widget/pack.js";
import { expect, test } from "../support/fixtures.js";

for (const code of languageCodes()) {
  test(`www/lang/${code}.json has no missing or unknown key, and no wrong slot`, () => {
    expect(faultsOf(code, readTranslation(code))).toEqual([]);
  });
}

test("the promised languages are there", () => {
  expect(languageCodes()).toEqual(expect.arrayContaining(["ar", "de", "es", "fr", "ja", "pt", "ru", "zh"]));
});

test("the English file gives whole sentences, each with its own key and fingerprint", () => {
  const english = JSON.parse(readFileSync(at("dist/lang/en.json"), "utf8"));
  expect(english.board.flipped.tails).toBe("Square {square} is now tails.");
  expect(JSON.stringify(english)).not.toMatch(/\{(face|oddness|line|verdict)\}/);
  const entries = englishEntries();
  expect(new Set(entries.map(({ source }) => fingerprint(source))).size).toBe(entries.length);
});

test("each key of the widgets' groups is the name of a text-* attribute", () => {
  const { notices, panel, summaries, ...groups } = JSON.parse(readFileSync(at("dist/lang/en.json"), "utf8"));
  const listed = readFileSync(at("dist/custom-elements.json"), "utf8").match(/(?<="name": "text-)[\w-]+/g);
  expect(new Set(Object.values(groups).flatMap(Object.keys))).toEqual(new Set(listed));
});

for (const [id, message, faults] of [
  ["board.clear", undefined, ["missing"]],
  ["hats.deal", "", ["missing"]],
  ["board.claer", "Очистить", ["unknown key"]],
  ["game.aimed", "Ключ: {taget}", ["the English has no {taget}", "{target} is left out"]],
  ["game.aimed", "Ключ: {target", ["not an ICU message (EXPECT_ARGUMENT_CLOSING_BRACE)"]],
  ["game.aimed", "{target, plural, one {#} many {#} other {#}}", ["{target} has no form for “few”"]],
  ["game.aimed", "{target} {target, number}", ["only {slot} and a plain {slot, plural, …} are read"]],
]) {
  test(`${id} as ${message} is named: ${faults}`, () => {
    expect(faultsOf("ru", readTranslation("ru").set(id, message))).toEqual(faults.map((fault) => `${id}: ${fault}`));
  });
}
