// How a pack reaches a widget.

import { gzippedBytes } from "../../../scripts/lib/bench/weight.js";
import { poFile } from "../../../scripts/lib/english.js";
import { packScript } from "../../../scripts/lib/languages.js";
import { at } from "../../../scripts/lib/paths.js";
import { phrasesOf, readTranslation } from "../../../www/translation/messages.js";
import { fingerprint, openPack } from "../../../www/widget/pack.js";
import { POSITION, PUZZLE, SMALL } from "../support/examples.js";
import { expect, holdBack, test } from "../support/fixtures.js";
import { announcement, button, expectAccessible, expectReadouts, part, square } from "../support/widget.js";

const pack = (code) => `<script src="lang/${code}.js"></script>`;
const inLanguage = (code, markup = PUZZLE) => `<div lang="${code}">${markup}</div>`;

test("a pack that comes first is spoken, and heard in whole sentences", async ({ post }) => {
  const widget = await post(inLanguage("ru"), { ...SMALL, head: pack("ru") });
  await expect(part(widget, "status")).toHaveText(/^Доска указывает на 57\. Переверните монету 50/);
  await square(widget, 3).click();
  await expect(announcement(widget)).toHaveText(/^На клетке 3 теперь орёл\. Доска указывает на 58/);
  await expect(square(widget, 3)).toHaveAccessibleName("3, орёл");
});

test("a pack that comes late keeps the reader's position", async ({ page, post }) => {
  const widget = await post(inLanguage("de"), SMALL);
  await square(widget, 50).click();
  await page.addScriptTag({ url: "lang/de.js" });
  await expect(button(widget, "Zufall")).toBeVisible();
  await expectReadouts(widget, { parity: 11, flip: 0 });
  await expect(announcement(widget)).toBeEmpty();
});

test("each widget follows its nearest lang, as that changes and as it moves", async ({ page, post }) => {
  const head = pack("pt") + pack("fr") + pack("fr");
  await post(inLanguage("pt-BR", PUZZLE + inLanguage("FR") + inLanguage("nl")) + PUZZLE, { ...SMALL, head });
  const first = page.locator("coin-puzzle .buttons > :first-child");
  await expect(first).toHaveText(["Sortear", "Hasard", "Random", "Random"]);
  await page.evaluate(() => (document.documentElement.lang = "fr-CA"));
  await expect(first).toHaveText(["Sortear", "Hasard", "Random", "Hasard"]);
  await page.evaluate(() => document.querySelector("[lang=nl]").append(document.querySelector("coin-puzzle")));
  await expect(first).toHaveText(["Hasard", "Random", "Random", "Hasard"]);
});

test("a reader of Traditional Chinese never gets Simplified characters", async ({ page, post, visit }) => {
  const simplified = ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK"];
  const traditional = ["zh-TW", "ZH-hk", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh-cmn-Hant"];
  await post([...simplified, ...traditional].map((code) => inLanguage(code)).join(""), { ...SMALL, head: pack("zh") });
  const first = page.locator("coin-puzzle .buttons > :first-child");
  await expect(first).toHaveText([...simplified.map(() => "随机"), ...traditional.map(() => "Random")]);
  for (const [code, word] of Object.entries({ "zh-CN": "随机", "zh-TW": "Random" })) {
    await visit(`embed.html?lang=${code}`);
    await page.addScriptTag({ url: "lang/zh.js" });
    await expect(first).toHaveText(word);
  }
});

test("a widget in a shadow tree follows the page, or its own lang", async ({ page, post }) => {
  const host = `<div><template shadowrootmode="open">${PUZZLE}</template></div>`;
  const widget = await post(inLanguage("es", host), { ...SMALL, head: pack("es") + pack("ja") });
  await expect(button(widget, "Al azar")).toBeVisible();
  await page.locator("coin-puzzle").evaluate((element) => (element.lang = "ja"));
  await expect(button(widget, "ランダム")).toBeVisible();
});

test("text-* wins, a region's pack comes before its language's, and English fills the gaps", async ({ post, site }) => {
  site.pages.set("/lang/pt-PT.js", { body: await packScript("pt-PT", { [fingerprint("random=Random")]: "Ao acaso" }) });
  const markup = `<coin-puzzle lang="pt-PT" ${POSITION} text-clear="Apagar"></coin-puzzle>`;
  const widget = await post(markup, { ...SMALL, head: pack("pt-PT") + pack("pt") });
  await expect(widget.getByRole("button")).toHaveText(["Ao acaso", "Apagar", "Undo"]);
});

test("counts take their plural forms", () => {
  const entry = { use: "site", english: "{count} heads", source: "heads" };
  const file = poFile(
    [entry],
    "ru",
    () => "{count, plural, =0 {нет} one {# орёл} few {# орла} many {# орлов} other {# орла}}",
  );
  const pack = openPack("ru", phrasesOf(readTranslation(file, "ru", [entry]), ["site"]));
  const forms = [0, 1, 3, 11, 21, 112].map((count) => pack.inflect(pack.find("heads").replaceAll("{count}", count)));
  expect(forms).toEqual(["нет", "1 орёл", "3 орла", "11 орлов", "21 орёл", "112 орлов"]);
});

test("the two boards' pack is small, and takes nothing from a figure beside them", async ({ page, post }) => {
  expect(gzippedBytes(at("dist/lang/ru.boards.js"))).toBeLessThan(3000);
  await post(inLanguage("de", `${PUZZLE}<coin-figure kind="ledger"></coin-figure>`), {
    head: pack("de") + pack("de.boards"),
  });
  await expect(button(page, "Zufall")).toHaveCount(2);
  await expect(button(page, "Reset")).toHaveCount(0);
});

test("a widget does not open in English while its pack is on its way", async ({ page, site }) => {
  const release = await holdBack(page, "**/lang/de.js");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  site.pages.set("/late.html", {
    body: `${inLanguage("de")}<script async src="lang/de.js"></script><script async src="coin-puzzle.js"></script>`,
  });
  await page.goto(`${site.url}late.html`, { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => Boolean(globalThis.CoinPuzzle?.parity))).toBe(true);
  await expect(page.locator("coin-puzzle:defined")).toHaveCount(0);
  release();
  await expect(button(page, "Zufall")).toBeVisible();
});

test("a damaged link is explained in the reader's language, and a bad attribute in English", async ({ page, post }) => {
  const markup = '<coin-game game="v1-cut"></coin-game><coin-puzzle target="99"></coin-puzzle>';
  const game = await post(inLanguage("ru", markup), { head: pack("ru") });
  await expect(part(game, "status")).toHaveText(/^[^a-z]*ссылк[^a-z]*$/i);
  await expect(part(page.locator("coin-puzzle"), "error")).toHaveText(/^target: /);
});

test("the iframe's lang= loads the closest pack, for its notices too", async ({ page, visit }) => {
  await visit("embed.html?lang=pt-br&squares=16&target=99&bo");
  await expect(button(page, "Sortear")).toBeVisible();
  await expect(page.locator("#link-fault")).toHaveText(/^Este link está cortado/);
  await expect(part(page, "error")).toHaveText(/^Este link .*target/);
  await visit("embed.html?lang=../nl");
  await expect(button(page, "Random")).toBeVisible();
});

test("the notice for a browser without WebAssembly is translated", async ({ page, site, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  site.pages.set("/no-wasm.html", { body: `${pack("fr")}${inLanguage("fr")}<script src="coin-puzzle.js"></script>` });
  await page.goto(`${site.url}no-wasm.html`);
  await expect(page.locator("coin-puzzle")).toHaveText(/^Cette énigme a besoin de WebAssembly/);
  expect(problems.splice(0)).toHaveLength(1);
});

const leftOf = async (locator) => (await locator.boundingBox()).x;

test("Arabic runs right to left, but square 0 stays top left", async ({ page, post }) => {
  const widget = await post(inLanguage("ar"), { head: pack("ar") });
  expect(await leftOf(button(widget, "عشوائي"))).toBeGreaterThan(await leftOf(button(widget, "مسح")));
  expect(await leftOf(part(widget, "target-board"))).toBeGreaterThan(await leftOf(part(widget, "coin-board")));
  expect(await leftOf(square(widget, 0))).toBeLessThan(await leftOf(square(widget, 1)));
  await square(widget, 0).press("ArrowRight");
  await expect(square(widget, 1)).toBeFocused();
  await expectAccessible(page);
});
