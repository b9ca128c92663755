// index.html round the two boards: first screen, address, size, labels and the paste box.

import { EXAMPLE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, expectAccessible, expectNoSidewaysScroll, expectReadouts, part, square } from "./support/widget.js";

const boards = (page) => page.locator("#puzzle");

test("a laptop's first screen has the worked example, readouts and all", async ({ page, visit }) => {
  await visit();
  await expectReadouts(boards(page), { parity: 57, target: 11, flip: 50 });
  await expect(boards(page)).toBeInViewport({ ratio: 1 });
  expect(new URL(page.url()).search).toBe("");
});

test("the whole page passes axe, and fits 320 px", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await visit();
  await page.locator("details").evaluateAll((drawers) => drawers.map((drawer) => drawer.setAttribute("open", "")));
  // axe passes over chapters that the browser is skipping.
  await page.addStyleTag({ content: ".chapter { content-visibility: visible !important }" });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("the address follows a burst of flips without adding history, and survives a reload", async ({ page, visit }) => {
  await visit("index.html#boards");
  const entries = await page.evaluate(() => history.length);
  await square(boards(page), 50).evaluate((cell) => Array.from({ length: 301 }, () => cell.click()));
  await expect(page).toHaveURL(/index\.html\?squares=64&target=11&board=0x0084104000220000#boards$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expectReadouts(boards(page), { parity: 11, flip: 0 });
});

test("Copy link keeps size and labels, and a refused clipboard selects the link", async ({ page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit("?utm_source=x&squares=32&heads=3,17&target=5");
  await page.locator("#size").selectOption("16");
  await page.locator("#labels").selectOption("binary");
  await page.locator("#copy-link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?squares=16&target=5&labels=binary&board=0x0008$/);
  await page.goto(link);
  await expect(square(boards(page), 3)).toHaveAttribute("data-label", "0011");
  await expect(page.locator("#size")).toHaveValue("16");

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator("#copy-link").click();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(link);
});

for (const [query, cause] of [
  [`squares=64&target=11&board=${EXAMPLE.slice(0, -3)}`, "board: the link is cut short"],
  ["squares=63", "squares: “63” is not a board size"],
  ["target=<img>", "target: unknown symbol “<img>”"],
]) {
  test(`?${query} gives a message and a usable board`, async ({ page, visit }) => {
    await visit(`?${query}`);
    await expect(part(boards(page), "error")).toContainText(cause);
    await square(boards(page), 7, "target-board").click();
    await button(boards(page), "Clear").click();
    await expectReadouts(boards(page), { flip: 7 });
    await expect(part(boards(page), "error")).toBeHidden();
  });
}
