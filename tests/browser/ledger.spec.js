import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf, HEADS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { announcement, button, expectStatus, square, squaresWith } from "./support/widget.js";

const ledger = (attributes) => figureOf("ledger", attributes);
const firstHeads = (count) => `heads="${[...Array(count).keys()]}"`;

async function step(figure, times) {
  for (let done = 0; done < times; done++) await button(figure, "Next").press("Enter");
}

/** How many rows lie wholly inside their box. */
const rowsInView = (figure) =>
  figure.locator(".rows").evaluate((rows) => {
    const { top, bottom, left, right } = rows.getBoundingClientRect();
    const boxes = [...rows.querySelectorAll(".entry")].map((entry) => entry.getBoundingClientRect());
    return boxes.filter((box) => box.top > top - 1 && box.bottom < bottom + 1 && box.left >= left && box.right <= right)
      .length;
  });

test("steps through both prisoners and back, and rows light their squares", async ({ post }) => {
  const figure = await post(ledger(POSITION));
  await figure.locator(".rows .entry").nth(2).hover();
  await expect(square(figure, 38)).toHaveClass(/lit/);
  await square(figure, 44).focus();
  await expect(figure.locator(".entry.lit")).toHaveText("10110044");
  await step(figure, 1);
  await expect(figure.locator(".rows .marked.one")).toHaveCount(3);
  await step(figure, 7);
  await expect(figure.locator(".entry.readout")).toHaveText(["Parity11100157", "Target00101111", "Flip11001050"]);
  await step(figure, 3);
  await expectStatus(figure, "gives 11. That is the target.");
  await expect(figure.locator(".rows .entry")).toHaveCount(6);
  await button(figure, "Back").click();
  await button(figure, "Back").click();
  await expect(figure.locator(".rows .entry")).toHaveCount(5);
});

test("the second prisoner cannot edit the linked board, and a new one opens with no answer", async ({ page, post }) => {
  const figure = await post(`${ledger('for="mine"')}<coin-puzzle id="mine" ${POSITION}></coin-puzzle>`);
  await step(figure, 9);
  await square(figure, 50).click();
  await expect(announcement(figure)).toContainText("only looks");
  expect(await squaresWith(figure, "heads")).toEqual([17, 21, 38, 44, 50, 55]);
  expect(await page.locator("#mine").evaluate(({ heads }) => heads)).toEqual(HEADS);
  await button(page.locator("#mine"), "Random").click();
  await expect(figure.getByText("First prisoner, 1/11")).toBeVisible();
  await expect(figure.locator(".entry.flip")).toHaveText("Flip······");
  expect(await squaresWith(figure, "is-flip")).toEqual([]);
});

test("every row of a chessboard is in view on a phone", async ({ post }) => {
  const figure = await post(ledger('style="width:328px"'));
  for (const count of [1, 7, 8, 22, 27, 33, 34, 44, 55, 56, 64]) {
    await figure.evaluate((element, count) => Object.assign(element, { heads: [...Array(count).keys()] }), count);
    expect(await rowsInView(figure)).toBe(count);
    await expect(figure.getByText("scroll to see")).toBeHidden();
  }
  await button(figure, "Clear").click();
  await expect(figure.getByText("No heads")).toBeVisible();
});

test("256 squares show that they scroll, and print whole", async ({ page, post }) => {
  const figure = await post(ledger(`squares="256" target="0" ${firstHeads(200)} style="width:358px"`));
  const board = figure.locator(".board");
  await expect(board).toHaveAttribute("data-more", "right bottom");
  await expect(figure.getByText("200 rows: scroll to see them all.")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  expect(await rowsInView(figure)).toBe(200);
  const hidden = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  expect(await board.evaluate(hidden)).toEqual([0, 0]);
});

for (const squares of [2, 64, 256]) {
  test(`on ${squares} squares it fits a phone, holds still and is accessible`, async ({ page, post }) => {
    const figure = await post(ledger(`squares="${squares}"`));
    await expectSteady(figure, [...Array(Math.log2(squares) + 4).fill("Next"), "Clear", 1, "Five heads", "Random"]);
    await step(figure, 1);
    await expectAccessibleOnNarrowPhone(page);
  });
}
