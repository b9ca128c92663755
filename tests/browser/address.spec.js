// The front page's address: it opens a position, and always holds the one on screen.

import { EXAMPLE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, expectReadouts, part, square } from "./support/widget.js";

const boards = (page) => page.locator("#puzzle");
const positionOf = (page) => boards(page).evaluate(({ squares, target, board }) => ({ squares, target, board }));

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
  await page.getByText("More", { exact: true }).click();
  await page.locator("#copy-link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?squares=16&target=5&labels=binary&board=0x0008$/);
  await page.goto(link);
  await expect(square(boards(page), 3)).toHaveAttribute("data-label", "0011");
  await expect(page.locator("#size")).toHaveValue("16");

  await page.getByText("More", { exact: true }).click();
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

test("a flip made after following a heading survives Back, Forward and reload", async ({ page, visit }) => {
  await visit();
  await page.getByRole("link", { name: "How?", exact: true }).click();
  await square(boards(page), 50).click();
  await page.goBack();
  await expect(page).toHaveURL(/board=0x0084104000220000$/);
  await square(boards(page), 1).click();
  await page.goForward();
  await expect(page).toHaveURL(/board=0x0084104000220002#/);
  await page.reload();
  await expectReadouts(boards(page), { parity: 10, flip: 1 });
});

test("?answer=hidden keeps the answer behind Reveal, through a flip and a reload", async ({ page, visit }) => {
  await visit("?answer=hidden");
  await expect(page.locator("#no-coins")).toBeHidden();
  await square(boards(page), 1).click();
  await page.reload();
  await expectReadouts(boards(page), { parity: "?", flip: "?" });
  await button(boards(page), "Reveal").click();
  await expectReadouts(boards(page), { parity: 56, flip: 51 });
});

test("wherever a link of ours is cut, the page says so", async ({ page, visit }) => {
  const query = "squares=16&target=3&labels=binary&board=0x8421";
  for (const end of [3, 7, 9, 10, 11, 18, 19, 30, 36, 39, 40, 42, 45]) {
    await visit(`?${query.slice(0, end)}`);
    const complaints = page.locator("#no-coins:visible, #puzzle [part=error]:visible");
    await expect(complaints.first(), query.slice(0, end)).toBeVisible();
  }
  await visit(`?${query}`);
  await expect(page.locator("#no-coins")).toBeHidden();
});

test("a link without coins opens, and the address then keeps those that were dealt", async ({ page, visit }) => {
  await visit("?squares=256&target=3");
  await expect(page.locator("#no-coins")).toContainText("gave no coins");
  await expect(part(boards(page), "error")).toBeHidden();
  await expect(page).toHaveURL(/squares=256&target=3&board=/);
  const dealt = await positionOf(page);
  await page.reload();
  await expectReadouts(boards(page), { target: 3 });
  expect(await positionOf(page)).toEqual(dealt);
});

test("a frame says that its address was cut, but not that it was left to deal", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?squares=16&target=3&bo`);
  await expect(page.getByText("gave no coins")).toBeVisible();
  await page.goto(`${site.url}embed.html?squares=16&target=3`);
  await expectReadouts(page.locator("coin-puzzle"), { target: 3 });
  await expect(page.getByText("gave no coins")).toBeHidden();
});
