// Every page, kind and step on paper: its words, whole on one sheet, in the light theme.

import { chromium } from "@playwright/test";
import { nextFrames } from "../../scripts/lib/bench/calm.js";
import { readCatalogue } from "../../scripts/lib/catalogue.js";
import { chromiumFlags, wholeChromiumPath } from "../../scripts/lib/chromium.js";
import { expect, openPanel, test, written } from "./embedding/support.js";
import { figureOf, PLAYERS, PUZZLE, WIDGETS } from "./support/examples.js";
import { blogPost } from "./support/fixtures.js";
import { lettersOf, print } from "./support/pdf.js";

const PAPERS = [
  { format: "A4", printBackground: false },
  { format: "Letter", printBackground: true },
];

const stepsOf = ({ attributes }) =>
  attributes.find(({ name }) => name === "step")?.choices.map((step) => `step="${step}"`);
const elements = Object.fromEntries(readCatalogue().map((element) => [element.tag, element]));
const EVERY_WIDGET = [
  PUZZLE,
  ...elements["coin-figure"].kinds.flatMap((kind) => (stepsOf(kind) ?? [""]).map((step) => figureOf(kind.name, step))),
  figureOf("hamming", 'squares="64"'),
  ...[...PLAYERS.map((player) => `player="${player}"`), ...stepsOf(elements["coin-game"].own)].map(
    (attributes) => `<coin-game ${attributes}></coin-game>`,
  ),
];

const postOf = (widgets) => widgets.map((widget, index) => `<p>The author’s line ${index}.</p>${widget}`).join("");

/** Runs in the page: the words of each widget. A menu prints only its choice, and an idle hint is for a pointer. */
const wordsOf = (widgets) =>
  widgets.map(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".card :not(:has(*), option, .unseen, .idle, .field > span)")]
      .filter((one) => one.checkVisibility({ visibilityProperty: true }) && /\p{L}{4}/u.test(one.textContent))
      .map(({ textContent }) => textContent),
  );

/** Expects the page's prose, and each widget's words together on one sheet. */
async function expectPrinted(page, papers = PAPERS) {
  await page.waitForFunction(() => globalThis.CoinPuzzle && !document.querySelector(":not(:defined)"));
  await page.evaluate(() => CoinPuzzle.ready);
  await nextFrames(page);
  const headings = await page.locator("main :is(h1, .chapter h2):visible").allInnerTexts();
  const printed = [];
  for (const paper of papers) printed.push(await print(page, paper));
  await page.emulateMedia({ media: "print" });
  const prose = await page.locator("main :is(h1, h2, p):visible:not(:has(.live, sup))").allInnerTexts();
  const widgets = await page.locator(WIDGETS).evaluateAll(wordsOf);
  await page.emulateMedia({ media: null });
  // Only a plain board has no words.
  expect(widgets.filter(({ length }) => !length).length).toBeLessThan(Math.min(2, widgets.length));
  for (const sheets of printed) {
    const all = sheets.map(({ letters }) => letters).join("");
    // A style that hid a chapter on paper would take its prose out of the list too.
    expect([...headings, ...prose].filter((words) => !all.includes(lettersOf(words)))).toEqual([]);
    for (const words of widgets) {
      const missing = sheets.map(({ letters }) => words.filter((phrase) => !letters.includes(lettersOf(phrase))));
      expect(missing.toSorted((a, b) => a.length - b.length)[0], words[0]).toEqual([]);
    }
  }
  return printed;
}

/** A dark card would darken a fifth of its sheet or more. */
function expectLight(printed) {
  for (const sheet of printed.flatMap((sheets) => [sheets[0], sheets.at(-1)])) {
    const greys = Buffer.concat(sheet.greys(12));
    expect(greys.filter((grey) => grey < 100).length / greys.length).toBeLessThan(0.05);
  }
}

for (const path of ["index.html", "deeper.html", "offline.html", "play.html", "dare.html", "embed.html?kind=cube"]) {
  test(`${path} prints its prose and its figures, light from the dark theme`, async ({ page, visit }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await visit(path);
    expectLight(await expectPrinted(page));
  });
}

test("a post prints every kind and step, in the whole browser", async ({ site }) => {
  const browser = await chromium.launch({ executablePath: wholeChromiumPath(), args: chromiumFlags() });
  const page = await browser.newPage();
  site.pages.set("/every.html", { body: blogPost(postOf(EVERY_WIDGET)) });
  await page.goto(`${site.url}every.html`);
  await expectPrinted(page);
  await browser.close();
});

test("every kind and step prints in a narrow size container, such as our WordPress plugin's", async ({
  page,
  post,
}) => {
  await post(postOf(EVERY_WIDGET), { head: "<style>main { container-type: inline-size; width: 52% }</style>" });
  await expectPrinted(page, [PAPERS[0]]);
});

test("widgets print from inside a page builder's positioned boxes", async ({ page, post }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const boxed = (widget) =>
    `<div style="position: relative; height: 640px; break-after: page"><div style="position: absolute; inset: 0">${widget}</div></div>`;
  await post(postOf([PUZZLE, figureOf("four-squares"), figureOf("cube"), figureOf("ledger")].map(boxed)));
  await expectPrinted(page, [PAPERS[0]]);
});

test("a dark blog's widgets and dark widgets print light", async ({ page, post }) => {
  const head = "<style>@media screen { body { background: #111; color: #eee } }</style>";
  await post(postOf([PUZZLE, figureOf("regions", 'theme="dark"')]), { head });
  await expect(page.locator(".on-dark")).toHaveCount(2);
  expectLight(await expectPrinted(page));
});

test("boards that scroll on screen print every square", async ({ page, post }) => {
  for (const widget of ["coin-puzzle", "coin-game", 'coin-figure kind="ledger"']) {
    await post(`<${widget} squares="256" labels="decimal" heads="" target="0"></${widget.split(" ")[0]}>`);
    const [{ letters }, ...more] = await print(page);
    const lastRow = Array.from({ length: 15 }, (_, column) => 241 + column).join("");
    expect(letters, widget).toContain(lastRow);
    expect(more).toEqual([]);
  }
});

for (const platform of ["frame", "fitted-frame"]) {
  test(`the panel's ${platform} prints whole, though its column is narrower on paper`, async ({
    page,
    visit,
    blog,
  }) => {
    await visit();
    await openPanel(page, { platform, widget: "ledger" });
    await page.goto(blog.publish(postOf([await written(page)]), { head: "<style>main { width: 66% }</style>" }));
    await expect(page.frameLocator("iframe").locator(".card")).toBeVisible();
    // As after any change of width, the helper has given the frame a height in pixels.
    await page.setViewportSize({ width: 700, height: 720 });
    if (platform !== "frame") await page.locator("iframe").evaluate(({ style }) => (style.height = "442px"));
    await page.setViewportSize({ width: 1280, height: 720 });
    const [{ letters }] = await print(page);
    for (const words of ["The author’s line", "With a pencil", "Five heads", "First prisoner, 1/11"]) {
      expect(letters).toContain(lettersOf(words));
    }
  });
}

test("a class sheet's tables keep their right edge", async ({ page, visit }) => {
  await visit("play.html#class=7678-64-6-second");
  for (const paper of PAPERS) {
    const [sheet] = await print(page, paper);
    const rows = sheet.greys(192).map((row) => row.findLastIndex((grey) => grey < 160));
    const edge = Math.max(...rows);
    // Three tables stand at that edge, each a sixth of the sheet high.
    expect(rows.filter((last) => last >= edge - 3).length / rows.length, paper.format).toBeGreaterThan(0.4);
  }
});
