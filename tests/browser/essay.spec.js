// The prose round the figures.

import { KINDS } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { part, square } from "./support/widget.js";

test("every figure opens cleanly, and every heading and link has its anchor", async ({ page, visit }) => {
  await visit();
  const kinds = await page
    .locator("coin-figure")
    .evaluateAll((figures) => figures.map((figure) => figure.getAttribute("kind")));
  expect(new Set(kinds)).toEqual(new Set(KINDS));
  await expect(page.locator('[part="error"]:visible')).toHaveCount(0);
  await expect(page.locator(".chapter :is(h2, h3):not([id])")).toHaveCount(0);
  const dead = await page
    .locator('a[href^="#"]')
    .evaluateAll((links) => links.map(({ hash }) => hash).filter((hash) => !document.querySelector(hash)));
  expect(dead).toEqual([]);
});

test("every lighting term lights something in its figure, on focus and on hover", async ({ page, visit }) => {
  await visit();
  const litIn = (id) =>
    page
      .locator(`#${id} .card`)
      .evaluate(
        (card) =>
          [...card.querySelectorAll("*")].filter(
            (element) =>
              getComputedStyle(element).outlineWidth === "3px" && getComputedStyle(element).outlineStyle === "solid",
          ).length,
      );
  const dark = [];
  for (const term of await page.locator("[data-lights]").all()) {
    const id = await term.getAttribute("data-lights");
    const before = await litIn(id);
    await term.focus();
    if ((await litIn(id)) <= before) dark.push(`${id}: ${await term.textContent()}`);
    await term.blur();
  }
  expect(dark).toEqual([]);
  await page.locator('.term.flip[data-lights="puzzle"]').hover();
  await expect(part(page.locator("#puzzle"), "is-flip")).toHaveCSS("outline-style", "solid");
});

test("a link to a late heading lands on it once the figures are drawn", async ({ page, visit }) => {
  await visit("index.html#hamming");
  await expect.poll(async () => Math.abs((await page.locator("#hamming").boundingBox()).y)).toBeLessThan(40);
});

test("figures far down a dark page are dark when the reader gets there, and follow a change", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit();
  const card = page.locator("#hats-figure .card");
  await expect(card).toHaveCSS("color-scheme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await card.scrollIntoViewIfNeeded();
  await expect(card).toHaveCSS("color-scheme", "light");
});

test("the proof uses the reader's own numbers", async ({ page, visit }) => {
  await visit();
  await square(page.locator("#count-figure"), 1).click();
  await expect(page.locator(".proof .sum")).toHaveText([
    "111000 56 XOR 001011 11 = 110011 51",
    "111000 56 XOR 110011 51 = 001011 11",
  ]);
});

test("hints open one at a time, and all of them for printing", async ({ page, visit }) => {
  await visit();
  await expect(page.getByText("A second hint")).toBeHidden();
  await page.getByText("A first hint").click();
  await expect(page.getByText("A second hint")).toBeVisible();
  await expect(page.getByText("A third hint")).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".chapter details:not([open])")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".chapter details[open]")).toHaveCount(1);
});

test("without WebAssembly the page drops its dead controls and its reserved space", async ({
  page,
  site,
  problems,
}) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.url);
  await expect(page.locator(":is(button, select, textarea):visible")).toHaveCount(0);
  expect((await page.locator("#puzzle").boundingBox()).height).toBeLessThan(200);
  expect(problems.splice(0)).toEqual([expect.stringContaining("needs WebAssembly")]);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("each figure has words in its place, and no dead control shows", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator(".fallback:visible")).toHaveCount(await page.locator("coin-puzzle, coin-figure").count());
    await expect(page.locator(":is(button, select, textarea):visible")).toHaveCount(0);
  });
});
