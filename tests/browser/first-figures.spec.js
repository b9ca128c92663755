// The four figures of the essay's first part, each alone in a blog post.

import { figureOf, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectReadouts,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

const expectStatus = (figure, words) => expect(part(figure, "status")).toContainText(words);

test("two-squares: counting sticks, reading coin 1 wins all eight, and binary follows", async ({ post }) => {
  const figure = await post(figureOf("two-squares"));
  await square(figure, 0).click();
  await square(figure, 1).click();
  await expectStatus(figure, "This plan cannot win here");
  await button(figure, "Read coin 1").click();
  for (const coin of [0, 1, 0, 1, 1, 0, 1, 0]) {
    await square(figure, coin).press("Enter");
    await expect(announcement(figure)).toHaveText(/Free!|All eight cases are won/);
    await button(figure, "Next case").press("Enter");
  }
  await expect(figure.getByRole("button", { name: /: flip [01]$/ })).toHaveCount(8);

  await button(figure, "Yes or no").click();
  await square(figure, 41, "target-board").click();
  await expectStatus(figure, "101001. Add what each yes is worth: 32 + 8 + 1 = 41.");
  await figure.locator(".answer").first().hover();
  await expect(figure.locator(".tinted").first()).toHaveAttribute("data-square", "32");
  await expect(figure.locator(".tinted")).toHaveCount(32);
});

test("four-squares: stuck on 0000, mended by one label, and reset", async ({ post }) => {
  const figure = await post(figureOf("four-squares"));
  for (const coin of [0, 1, 2, 3]) await square(figure, coin).click();
  await expectStatus(figure, "Stuck");
  await button(figure, "Mend the plan").click();
  await expect(figure.getByText("out of reach")).toHaveCount(1);
  await button(figure, "Coin 2, left bit: 0").press("Space");
  await button(figure, "Coin 2, right bit: 0").press("Space");
  await expect(announcement(figure)).toContainText("always wins");
  await square(figure, 2).click();
  await expectStatus(figure, "Free!");
  await button(figure, "Shuffle").click();
  await expect(part(figure, "verdict")).toContainText("always wins");
  await button(figure, "Reset").click();
  await expectStatus(figure, "Flip one coin, so that the coins say 3.");
  await expect(button(figure, "Reset")).toBeFocused();
});

test("regions: counts are live, and six choices leave the coin to flip", async ({ post }) => {
  const figure = await post(figureOf("regions", POSITION));
  await expect(figure.getByRole("button", { name: /Region 2/ })).toContainText("Heads: 4, even");
  await square(figure, 4).click();
  await expect(figure.getByRole("button", { name: /Region 2/ })).toContainText("Heads: 5, odd");
  await button(figure, "Reset").click();
  await button(figure, "Find the coin").click();
  for (const bit of [5, 4, 3, 2, 1, 0]) {
    await button(figure.getByRole("group", { name: `Region ${bit}` }), (50 >> bit) & 1 ? "Change" : "Keep").click();
    await expect(figure.locator('[part~="square"]:not(.faded)')).toHaveCount(2 ** bit);
  }
  expect(await squaresWith(figure, "is-flip")).toEqual([50]);
  await square(figure, 50).click();
  await expectStatus(figure, "The board points to the target, 11.");
});

test("regions: the doubled plan reaches the target at every size", async ({ post }) => {
  const figure = await post(figureOf("regions", 'step="double"'));
  for (const half of [2, 4, 8, 16, 32]) {
    await button(figure, `${half}→${half * 2}`).click();
    await part(figure.locator('[part$="-half"]'), "is-flip").click();
    await expectReadouts(figure, { parity: await part(figure, "target").textContent() });
  }
});

test("ledger: steps through both prisoners and back, and rows light their squares", async ({ post }) => {
  const figure = await post(figureOf("ledger", POSITION));
  await figure.locator(".rows .entry").nth(2).hover();
  await expect(square(figure, 38)).toHaveClass(/lit/);
  await square(figure, 44).focus();
  await expect(figure.locator(".entry.lit")).toHaveText("10110044");
  for (let step = 0; step < 8; step++) await button(figure, "Next").press("Enter");
  await expect(figure.locator(".entry.readout")).toHaveText(["Parity11100157", "Target00101111", "Flip11001050"]);
  for (let step = 0; step < 3; step++) await button(figure, "Next").press("Enter");
  await expectStatus(figure, "gives 11. That is the target.");
  await expect(figure.locator(".rows .entry")).toHaveCount(6);
  await button(figure, "Back").click();
  await button(figure, "Back").click();
  await expect(figure.locator(".rows .entry")).toHaveCount(5);
});

test("ledger: keeps one height with no heads and with 64", async ({ post }) => {
  const figure = await post(figureOf("ledger", `board="${"H".repeat(64)}"`));
  await expect(figure.locator(".rows .entry")).toHaveCount(64);
  const full = await figure.boundingBox();
  await button(figure, "Clear").click();
  await expect(figure.getByText("No heads")).toBeVisible();
  expect(await figure.boundingBox()).toEqual(full);
});

test("for= shows and edits a puzzle that comes later, and Reset leaves its board alone", async ({ page, post }) => {
  const regions = await post(
    `${figureOf("regions", 'for="mine"')}${figureOf("ledger", 'for="mine"')}<coin-puzzle id="mine" ${POSITION}></coin-puzzle>`,
  );
  const [ledger, puzzle] = [page.locator("[kind=ledger]"), page.locator("#mine")];
  await expectReadouts(regions, { parity: 57 });
  await square(ledger, 1).click();
  await button(regions, "Reset").click();
  for (const widget of [regions, puzzle]) await expectReadouts(widget, { parity: 56 });
  await puzzle.evaluate((element) => Object.assign(element, { squares: 256, heads: [200] }));
  for (const figure of [regions, ledger]) expect(await squaresWith(figure, "heads")).toEqual([200]);
});

test("a bad kind, size, step or link is named, and mending it works", async ({ post }) => {
  for (const [attributes, message] of [
    ['kind="<b>dice"', "kind: “<b>dice” is not one of two-squares, four-squares"],
    ["", "kind: “” is not one of"],
    ['kind="four-squares" squares="8"', "squares: this figure has only 4 squares"],
    ['kind="regions" step="nine"', "step: “nine” is not one of count, choose, double"],
    ['kind="ledger" for="nobody"', "for: no <coin-puzzle> has the id “nobody”"],
    ['kind="hats" for="nobody"', "for: only regions and ledger"],
  ]) {
    const figure = await post(`<coin-figure ${attributes}></coin-figure>`);
    await expect(part(figure, "error")).toContainText(message);
    await figure.evaluate((element) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      element.setAttribute("kind", "ledger");
    });
    await expect(part(figure, "error")).toBeHidden();
    await expect(part(figure, "square")).toHaveCount(64);
  }
});

test("each passes axe and fits a 320 px phone", async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const figures = ["two-squares", "four-squares", "regions", "ledger"].map((kind) => figureOf(kind));
  await post(figures.join("") + figureOf("ledger", 'squares="256"'), {
    head: '<meta name="color-scheme" content="light dark">',
  });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
