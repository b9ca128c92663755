import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { announcement, expectStatus, square } from "./support/widget.js";

const BINARY = figureOf("two-squares", 'step="binary"');
const answer = (figure, worth) => figure.getByRole("button", { name: new RegExp(`worth ${worth}$`) });

test("a square gives six answers, each shows its stripe, and changing one moves the square", async ({ post }) => {
  const figure = await post(BINARY);
  await square(figure, 41, "target-board").click();
  await expectStatus(figure, "101001. Add what each yes is worth: 32 + 8 + 1 = 41.");
  await expect(figure.locator('.answer[aria-pressed="true"]')).toHaveText([/32$/, /8$/, /1$/]);
  await answer(figure, 32).hover();
  await expect(figure.locator(".tinted").first()).toHaveAttribute("data-square", "32");
  await expect(figure.locator(".tinted")).toHaveCount(32);
  for (const worth of [32, 8, 1]) await answer(figure, worth).press("Space");
  await expect(announcement(figure)).toContainText("this is square 0");
  await answer(figure, 2).press("Space");
  await expect(square(figure, 2, "target-board")).toHaveAttribute("aria-selected", "true");
});

test("it fits a phone, holds still and is accessible", async ({ page, post }) => {
  const figure = await post(BINARY);
  await expectSteady(
    figure,
    [0, 63].map((number) => () => square(figure, number, "target-board").click()),
  );
  await expectAccessibleOnNarrowPhone(page);
});
