// The site in another language.

import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { everyEntry } from "../../../scripts/lib/english.js";
import { blankPages, PAGES } from "../../../scripts/lib/pages.js";
import { at } from "../../../scripts/lib/paths.js";
import { languageCodes, translationOf } from "../../../scripts/lib/translations.js";
import { REFUSALS, translateRefusal } from "../../../www/site/refusals.js";
import { PAGE_PACK } from "../../../www/site/words.js";
import { PHONE } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { print } from "../support/pdf.js";
import {
  boards,
  expectAccessible,
  expectNoSidewaysScroll,
  expectReadouts,
  part,
  square,
  squaresWith,
} from "../support/widget.js";

const ENTRIES = everyEntry(blankPages());
/** A reworded passage shows in English until it is translated again, and must fail no test. */
const said = (code, english) =>
  translationOf(code, ENTRIES).sound.find(([entry]) => entry.english === english)?.[1] ?? english;

for (const code of languageCodes()) {
  test(`each page in ${code} is whole, links to the others, and fits 360 px`, async ({ page, site, visit }) => {
    await page.setViewportSize({ width: 360, height: 664 });
    const links = new Set();
    for (const name of PAGES) {
      await visit(`${code}/${name}${name === "dare.html" ? "?board=0x5a93c4e71b2d28b5" : ""}`);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
      await expect(page.locator("link[rel=alternate][hreflang]")).toHaveCount(languageCodes().length + 1);
      await expect(page.locator(".card").first()).toHaveClass(/translated/);
      await expect(page.locator(".translated-note a")).toHaveAttribute("href", "../translate.html");
      await expectNoSidewaysScroll(page);
      for (const link of await page.locator("a").evaluateAll((all) => all.map((one) => one.href.replace(/[?#].*/, ""))))
        links.add(link);
    }
    for (const link of [...links].filter((link) => link.startsWith(site.url))) {
      expect((await page.request.head(link)).ok(), link).toBe(true);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu keeps the page, the position, the place and the progress", async ({ page, visit }) => {
    await visit("?squares=16&target=5&board=0x0208");
    await square(page.locator("#try-figure"), 9).tap();
    await page.getByLabel("Language", { exact: true }).first().tap();
    await page.locator("#one-coin").evaluate((heading) => heading.scrollIntoView());
    await page.getByRole("link", { name: "Español" }).dispatchEvent("click");
    await expect(page).toHaveURL(/es\/index\.html\?squares=16&target=5&board=0x0208#one-coin$/);
    await expect(page.locator("#one-coin")).toBeInViewport();
    await expect(page).toHaveTitle(said("es", "64 Coins: one flip names any square"));
    await expectReadouts(boards(page), { target: 5, parity: 3 ^ 9 });
    await expect(part(page.locator("#try-figure"), "is-guess")).toHaveAttribute("data-square", "9");
  });

  test("Arabic runs from the right, and its boards and lamps from the left", async ({ page, visit }) => {
    await visit("ar/index.html");
    const leftOf = async (locator) => (await locator.boundingBox()).x;
    const figure = page.locator("#choose-figure");
    expect(await leftOf(page.locator(".bar .name"))).toBeGreaterThan(await leftOf(page.locator(".bar nav")));
    expect(await leftOf(square(figure, 0))).toBeLessThan(await leftOf(square(figure, 1)));
    expect(await leftOf(figure.locator(".lamp.bit-5"))).toBeLessThan(await leftOf(figure.locator(".lamp.bit-0")));
    await expectAccessible(page);
  });
});

test.describe("a browser that prefers another language", () => {
  test.use({ locale: "pt-BR" });

  test("is offered it in one line, and never sent there", async ({ page, visit }) => {
    await visit("deeper.html");
    const offer = page.getByRole("link", { name: said("pt", "Read this page in English") });
    await expect(page).toHaveURL(/\d\/deeper\.html$/);
    await offer.click();
    await expect(page).toHaveURL(/pt\/deeper\.html/);
    await expect(page.locator(".offer")).toHaveCount(0);
  });
});

test("a browser that gives a malformed language still gets the boards, and its next language", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["c", "en-US@posix", "pt-BR"] }),
  );
  await visit();
  await expect(page.locator(".offer")).toHaveAttribute("lang", "pt");
  await square(page.locator("#puzzle"), 50).click();
  await expect(page.locator(".offer"), "a reader who plays on has declined").toHaveCount(0);
});

test("in every language, the crib and the lesson plan each print whole on one Letter sheet", async ({
  page,
  visit,
}) => {
  for (const code of languageCodes()) {
    for (const name of ["crib", "lesson"]) {
      await visit(`${code}/play.html?${name}#${name}`);
      await expect(page.locator("#crib-board svg")).toBeAttached();
      const sheets = await print(page, { format: "Letter" });
      expect
        .soft(
          sheets.map(({ letters }) => letters.includes("64")),
          `${code} ${name}`,
        )
        .toEqual([true]);
    }
  }
});

test("a dare, a game link and a class sheet are in the sender's language, and the same in any other", async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit("de/index.html");
  await page.locator("#dare-send").click();
  await expect(page.locator("#dare-link")).toHaveAttribute("href", /\/de\/dare\.html\?board=0x/);
  await visit("de/play.html#game=v1-sendfirst-64-0080104000220000-254-6215a98e");
  await expect(part(page.locator("#game"), "link")).toHaveValue(/\/de\/play\.html#game=/);
  const seen = [];
  for (const folder of ["de/", "ja/", ""]) {
    await visit(`${folder}play.html#class=7678-16-6-both`);
    await expect(page.locator(".again")).toContainText(`/${folder}play.html#class=7678-16-6-both`);
    const sheet = await page.locator(".boards circle + text").allTextContents();
    await visit(`${folder}dare.html?board=0x5a93c4e71b2d28b5`);
    seen.push([sheet, await squaresWith(page, "heads")]);
  }
  expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
});

test("each language's offline.html works alone, and holds no other", async ({ page }) => {
  expect(readFileSync(at("dist/offline.html"), "utf8")).not.toMatch(/data-file="lang|[а-я]{4}/);
  const path = test.info().outputPath("lesson.html");
  copyFileSync(at("dist/ru/offline.html"), path);
  await page.goto(`${pathToFileURL(path)}#embed`);
  await square(boards(page), 50).click();
  await expect(part(boards(page), "status")).toHaveText(/^Доска указывает на цель/);
  await expect(page.locator("#embed-lang option")).toHaveText(["English", "Русский"]);
  await expect(page.locator("#embed-lang")).toHaveValue("ru");
});

test("the paste box refuses in the page's language", async ({ page, visit }) => {
  await visit("fr/index.html");
  await page.locator("#board-text-drawer > summary").click();
  await page.locator("#board-text").fill("17 17");
  await page.locator("#use-board").click();
  await expect(page.locator("#board-note")).toContainText(
    said("fr", "square {square} is listed twice").replace("{square}", 17),
  );
});

test("every refusal of the reader is made of pieces that translators have", async ({ page, post }) => {
  await post("");
  const grid = (row, count = 8) => Array(count).fill(row).join("\n");
  const texts = [
    ...[
      "",
      " ".repeat(70_000),
      "17 64",
      "17 17",
      "Heads:",
      '{"a":1,"b":2}',
      "8/8/8/4k3/8/8/4P3/4K3 w",
      "Zahl: 3",
      "Heads (1-based): 3",
    ],
    ...[
      "Round 3\n17",
      "3 9 40\n41",
      "3-9",
      "3,\n# 8",
      "x,y\n3,4",
      "17 0011",
      "00801040002200ff",
      "0x20 11",
      "0x",
      "0x12g4",
      "17 1.5",
    ],
    ...[
      "0x10000000000000000",
      "0000000000000010",
      "10, 11",
      grid("T,,T,T,T,T,T,T"),
      `0 = heads\n${grid("10101010")}`,
      `Transposed\n${grid("10101010")}`,
      grid("HHHHHHHH", 9),
    ],
    ...[
      grid("HHHXHHHH"),
      grid("X O X O X O X O"),
      grid("HHHH", 4),
      grid("H,,,,,,,,"),
      `h g f e d c b a\n${grid("HHHHTTTT")}`,
    ],
    `HHHHHHHHH\nHHHHHHH\n${grid("HHHHHHHH", 6)}`,
    `a b c d e f g h\n${[..."12345678"].map((rank) => `${rank} H T H T H T H T`).join("\n")}`,
  ];
  const refusals = await page.evaluate((texts) => {
    const calls = [...texts.map((text) => [text, 64]), ["b6", 16], ["1", 15], ["0x1", 64, "board"]];
    const attempts = [
      ...calls.map((call) => () => CoinPuzzle[Symbol.for("coin-puzzle.readPasted")](...call)),
      () => CoinPuzzle.flip([], ""),
    ];
    return attempts.map((attempt) => {
      try {
        return `${attempt()} was read`;
      } catch ({ message }) {
        return message.replace(/^\w+: (?=“)/, "");
      }
    });
  }, texts);
  const used = new Set();
  globalThis[PAGE_PACK] = { find: (piece) => used.add(piece) && "", inflect: (text) => text };
  expect(refusals.map(translateRefusal).filter((rest) => /[a-z]/.test(rest))).toEqual([]);
  expect(REFUSALS.filter((piece) => !used.has(piece))).toEqual([]);
});
