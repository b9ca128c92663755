import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { announcement, part, square } from "./support/widget.js";

const BINARY = figureOf("two-squares", 'step="binary"');
const answer = (figure, worth) => figure.getByRole("button", { name: new RegExp(`worth ${worth}$`) });

test("a square gives six answers, and each shows its stripe", async ({ post }) => {
  const figure = await post(BINARY);
  await square(figure, 41, "target-board").click();
  await expect(part(figure, "status")).toContainText("101001. Add what each yes is worth: 32 + 8 + 1 = 41.");
  await expect(figure.locator('.answer[aria-pressed="true"]')).toHaveText([/32$/, /8$/, /1$/]);
  await answer(figure, 32).hover();
  await expect(figure.locator(".tinted").first()).toHaveAttribute("data-square", "32");
  await expect(figure.locator(".tinted")).toHaveCount(32);
});

test("changing an answer moves the square, by keyboard", async ({ post }) => {
  const figure = await post(BINARY);
  for (const [worth, number] of [
    [32, 43],
    [8, 35],
    [1, 34],
    [2, 32],
    [32, 0],
  ]) {
    await answer(figure, worth).press("Space");
    await expect(square(figure, number, "target-board")).toHaveAttribute("aria-selected", "true");
  }
  await expect(announcement(figure)).toContainText("this is square 0");
});

test("it fits a phone, holds still and is accessible", async ({ page, post }) => {
  const figure = await post(BINARY);
  await expectSteady(
    figure,
    [0, 63].map((number) => () => square(figure, number, "target-board").click()),
  );
  await expectAccessibleOnNarrowPhone(page);
});
