// The box for pasting a board in and copying one out.

import { EXAMPLE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, expectReadouts, square, squaresWith } from "./support/widget.js";

const boards = (page) => page.locator("#puzzle");
const note = (page) => page.locator("#board-note");
const position = (page) => boards(page).evaluate(({ squares, target, heads }) => ({ squares, target, heads }));

async function paste(page, text) {
  const field = page.locator("#board-text");
  if (await field.isHidden()) await page.locator("#board-text-drawer > summary").click();
  await field.fill(text);
  await button(page, "Use this board").click();
}

test("a board is pasted in and copied out, and bad text is kept with its reason", async ({ page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit("?squares=4&target=0&board=0x1");
  await paste(page, "H T\nX H");
  await expect(note(page)).toContainText("Not used: line 2, column 1: unknown symbol “X”");
  await expect(page.locator("#board-text")).toHaveValue("H T\nX H");
  expect(await squaresWith(boards(page), "heads")).toEqual([0]);

  await paste(page, "\tTRUE\n\tTRUE\n");
  await expectReadouts(boards(page), { parity: 2 });
  await page.locator("#copy-board").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("T H\nT H\n");
});

test("the note says how the text was read, until the board changes", async ({ page, visit }) => {
  await visit();
  for (const [text, reading] of [
    ["17, 21, 38, 44 and 55.", "a list. Heads: 5."],
    ["b6", "a list. Heads: 1."],
    [`From https://example.com/?p=1\n${"HH".padEnd(64, "T")}`, "a picture. Heads: 2."],
    [EXAMPLE, "hex. Heads: 5."],
  ]) {
    await paste(page, text);
    await expect(note(page)).toContainText(`read as ${reading}`);
  }
  await square(boards(page), 0).click();
  await expect(note(page)).toHaveText("");

  await paste(page, "HT".repeat(128));
  await expect(note(page)).toContainText("choose 256 squares");
  await page.locator("#size").selectOption("256");
  await expect(note(page)).toHaveText("");
  await expect(page.locator("#board-text")).toHaveAttribute("aria-invalid", "false");
  await button(page, "Use this board").click();
  await expect(note(page)).toContainText("a picture. Heads: 128.");
});

test("a list under an unknown name, or a grid in unknown symbols, takes one press more", async ({ page, visit }) => {
  await visit("?squares=16&target=0&board=0x0000");
  const [marked, others] = [
    [0, 1, 2, 3, 5, 6, 9, 15],
    [4, 7, 8, 10, 11, 12, 13, 14],
  ];
  for (const [text, question, answer, heads] of [
    [`Monete: ${marked.join(", ")}`, "“Monete” may not mean the heads", "These are the heads", marked],
    [`Monete: ${marked.join(", ")}`, "“Monete” may not mean the heads", "These are the tails", others],
    ["XXXX\nOXXO\nOXOO\nOOOX", "Which symbol is heads?", "“X” is heads", marked],
    ["正 正 正 正\n反 正 正 反\n反 正 反 反\n反 反 反 正", "Which symbol is heads?", "“反” is heads", others],
  ]) {
    const before = await position(page);
    await paste(page, text);
    await expect(note(page)).toContainText(question);
    expect(await position(page)).toEqual(before);
    await button(page, answer).click();
    expect((await position(page)).heads).toEqual(heads);
    await expect(note(page)).toContainText("Done");
    await expect(button(page, answer)).toBeHidden();
  }
  await paste(page, "Monete: 1, 2, 3");
  await page.locator("#board-text").press("4");
  await expect(button(page, "These are the heads")).toBeHidden();
});

test("a paste that changes nothing promises no Undo, and none shows a hidden answer", async ({ page, visit }) => {
  await visit("?squares=16&target=5&answer=hidden&board=0x0208");
  await paste(page, "3, 9");
  await expect(note(page)).toHaveText("Done: read as a list. Heads: 2. The board was like that already.");
  for (const text of ["3, 10", "index.html?squares=16&target=6&board=0x0001"]) {
    await paste(page, text);
    await expect(note(page)).toContainText("Undo brings back");
    expect(await squaresWith(boards(page), "is-flip")).toEqual([]);
  }
});

test("one of our links sets the size, the target and the coins, for one Undo", async ({ page, site, visit }) => {
  await visit();
  const before = await position(page);
  for (const link of [
    `${site.url}index.html?squares=16&target=5&labels=binary&board=0x0208#boards`,
    `Ann: try <${site.url}?squares=16&heads=3%2C9&target=0101>.`,
    "[this](embed.html?kind=ledger&amp;squares=16&amp;target=5&amp;board=0x0208)",
  ]) {
    await paste(page, link);
    await expect(note(page)).toContainText("read as a link. Squares: 16. Heads: 2. Target: 5.");
    expect(await position(page)).toEqual({ squares: 16, target: 5, heads: [3, 9] });
    await expect(page.locator("#size")).toHaveValue("16");
    await button(boards(page), "Undo").click();
    expect(await position(page)).toEqual(before);
  }
  await paste(page, "embed.html?heads=1,10");
  expect(await position(page)).toEqual({ ...before, heads: [1, 10] });
});

test("a link that is cut short or wrong changes nothing", async ({ page, site, visit }) => {
  await visit();
  const before = await position(page);
  const whole = `${site.url}index.html?squares=16&target=5&board=0x0208`;
  for (let end = site.url.length; end < whole.length; end += 1) {
    await paste(page, whole.slice(0, end));
    await expect(note(page)).toHaveClass(/is-error/);
  }
  for (const [link, cause] of [
    [whole.slice(0, -1), "cut short"],
    ["index.html?target=5&heads=17,", "cut short"],
    ["index.html?heads=17,21&tar", "cut short"],
    ["index.html?heads=17 21", "paste the link alone"],
    ["index.html?squares=16&target=16&heads=1", "target: square 16 is off the board"],
    ["index.html?squares=15&heads=1", "squares: “15” is not a board size"],
    [`${whole}&heads=1`, "both “board” and “heads”"],
  ]) {
    await paste(page, link);
    await expect(note(page)).toContainText(cause);
  }
  expect(await position(page)).toEqual(before);
});
