// The translators' files, and translate.html, where a volunteer tries one.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { everyEntry, poFile, widgetEntries } from "../../../scripts/lib/english.js";
import { blankPages } from "../../../scripts/lib/pages.js";
import { at } from "../../../scripts/lib/paths.js";
import { findLanguages, languageCodes, listGaps, translationOf } from "../../../scripts/lib/translations.js";
import { readTranslation } from "../../../www/translation/messages.js";
import { fingerprint } from "../../../www/widget/pack.js";
import { blocksIn } from "../embedding/support.js";
import { expect, test } from "../support/fixtures.js";
import { square } from "../support/widget.js";

const ENTRIES = everyEntry(blankPages());

test("the promised languages are there, and nothing in them is malformed", () => {
  expect(languageCodes()).toEqual(expect.arrayContaining(["ar", "de", "es", "fr", "ja", "pt", "ru", "zh"]));
  for (const code of languageCodes()) {
    const { sound, malformed } = translationOf(code, ENTRIES);
    expect(malformed, code).toEqual([]);
    expect(sound.length, code).toBeGreaterThan(0);
  }
});

test("the entries that translating.md prints are read", () => {
  const { sound, malformed } = readTranslation(blocksIn("docs/translating.md", "po")[0], "nl", ENTRIES);
  expect([sound.length, malformed]).toEqual([2, []]);
});

test("each message has its own fingerprint, and each widget's is the name of a text-* attribute", () => {
  const packed = ENTRIES.filter(({ use }) => use !== "page");
  expect(new Set(packed.map(({ source }) => fingerprint(source))).size).toBe(packed.length);
  const listed = readFileSync(at("dist/custom-elements.json"), "utf8").match(/(?<="name": "text-)[\w-]+/g);
  expect(new Set(widgetEntries().flatMap(({ id }) => id?.split(".")[1] ?? []))).toEqual(new Set(listed));
});

test("files are named as the tools name them, and a stray one is set aside", () => {
  const folder = test.info().outputPath("lang");
  mkdirSync(folder, { recursive: true });
  for (const name of ["pt_BR.po", "zh_Hant.po", "en.pot", "de.mo", ".DS_Store", "de (1).po"])
    writeFileSync(`${folder}/${name}`, "");
  const { files, strays } = findLanguages(folder);
  expect([[...files.keys()], strays]).toEqual([
    ["pt-BR", "zh-Hant"],
    [".DS_Store", "de (1).po", "de.mo"],
  ]);
});

const [WIDGET, PASSAGE] = [
  { use: "figures", english: "At {target}." },
  { use: "page", english: "See [1|this] and {2}." },
];
for (const [entry, message, faults] of [
  [WIDGET, "Ключ: {taget}", ["the English has no {taget}", "{target} is left out"]],
  [WIDGET, "Ключ: {target", ["its { and } do not make a slot or a plural"]],
  [WIDGET, "{target, plural, one {#} many {#} other {#}}", ["{target} has no form for “few”"]],
  [WIDGET, "{target} {target, number}", ["only {slot} and a plain {slot, plural, …} are read"]],
  [PASSAGE, "{2} и ]это[1|", ["each [ needs one ] after it"]],
  [PASSAGE, "[1|это] {2} {2}", ["{2} comes twice"]],
  [PASSAGE, "[1|это]", ["{2} is left out"]],
]) {
  test(`${message} is named: ${faults}`, () => {
    expect(
      readTranslation(
        poFile([entry], "ru", () => message),
        "ru",
        [entry],
      ).malformed,
    ).toEqual([{ entry, faults }]);
  });
}

test("a translation of English that has since changed is missing, and not stale", () => {
  const reworded = { ...WIDGET, english: "Under {target}." };
  expect(
    readTranslation(
      poFile([WIDGET], "ru", () => "У {target}"),
      "ru",
      [reworded],
    ).missing,
  ).toEqual([reworded]);
  expect(listGaps([reworded])).toEqual([`not translated (${languageCodes().join(" ")}): Under {target}.`]);
});

/** A language in which every letter is one Cyrillic one, so that any English left on a page shows. */
const inCyrillic = ({ english }) => english.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : "ж"));

async function tryFile(page, name, text) {
  await page.goto(`${pathToFileURL(at("dist/translate.html"))}`);
  await page.getByLabel("Your file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  return page.frameLocator("#preview");
}

/** Runs in the page: the Latin words that are seen or spoken, but for code and names. */
function latinIn(root) {
  const elements = (within) =>
    [...within.querySelectorAll("*")].flatMap((one) => [one, ...(one.shadowRoot ? elements(one.shadowRoot) : [])]);
  const worded = elements(root).filter(
    (one) => !one.closest("script, noscript, style, textarea, code, [translate=no], [lang=en], option[lang], .again"),
  );
  const texts = worded.flatMap((one) => [
    one.ariaLabel,
    one.title,
    one.label,
    ...[...one.childNodes].map((node) => node.data),
  ]);
  return [...new Set(texts.join(" ").match(/[a-z]{2,}/gi))];
}

test("opened from disk, translate.html shows every word of the real pages in a volunteer's language", async ({
  page,
}) => {
  const frame = await tryFile(page, "bg_BG.po", poFile(ENTRIES, "", inCyrillic).replaceAll("\n", "\r\n"));
  await expect(page.locator("#report")).toContainText("0 missing and 0 malformed");
  await expect(frame.locator("html")).toHaveAttribute("lang", "bg-BG");
  await square(frame.locator("#puzzle"), 50).click();
  await expect(frame.locator("#puzzle [part~=parity]")).toHaveText("11");
  await frame.locator("#embed > summary").click();
  await frame.locator("#embed-platform").selectOption("frame");
  await frame.locator("#embed-preview").evaluate((preview) => preview.replaceChildren());
  for (const [next, id] of [
    ["deeper.html", "escape"],
    ["play.html", "hats"],
    ["", "fast"],
  ]) {
    await expect(frame.locator(`#${id}-figure .card`)).toBeAttached();
    expect(
      (await frame.locator("html").evaluate(latinIn)).filter(
        (word) => !/^(XOR|coins?|puzzle|js|index|html)$/.test(word),
      ),
    ).toEqual([]);
    if (next) await frame.locator(`.bar [href="${next}"]`).click();
  }
});

test("it lists what is missing or malformed, and a translation's text stays text", async ({ page }) => {
  const words = { "One coin flip gives away the key.": '<img src=x onerror="document.title=1">', "Two squares": "{9}" };
  const frame = await tryFile(
    page,
    "nl.po",
    poFile(ENTRIES, "nl", ({ english }) => words[english] ?? ""),
  );
  await expect(frame.locator("h1")).toHaveText(Object.values(words)[0]);
  await expect(frame.locator("#two-squares")).toHaveText("Two squares");
  await expect(page.locator("#malformed li")).toContainText(["“Two squares”: the English has no {9}."]);
  await expect(page.locator("#missing")).toContainText("You be the warden");
  for (const [name, text, cause] of [
    ["nl.po", "a letter", "holds no translations"],
    ["mine.po", poFile(ENTRIES), "names no language"],
  ]) {
    await tryFile(page, name, text);
    await expect(page.locator("#report")).toContainText(cause);
  }
});
