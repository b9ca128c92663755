import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { announcement, button, expectReadouts, expectStatus, part, square, squaresWith } from "./support/widget.js";

const DOUBLING = figureOf("regions", 'step="double"');
const HALVES = [2, 4, 8, 16, 32];
const sizeName = (half) => `${half}→${half * 2}`;
const coinToFlip = (figure) => part(figure.locator('[part$="-half"]'), "is-flip");

test("the right flip wins, and nothing more is asked", async ({ post }) => {
  const figure = await post(DOUBLING);
  await button(figure, "32→64").click();
  await expectStatus(figure, /flip [1-9]/);
  await coinToFlip(figure).press("Enter");
  const target = await part(figure, "target").textContent();
  const status = `You win: the board points to the target, ${target}. The plan works on 64 squares.`;
  await expectReadouts(figure, { parity: target, status });
  await expect(announcement(figure)).toHaveText(status);
  await expect(part(figure, "is-flip")).toHaveCount(0);
});

test("each head slides from its half on to the overlay, where pairs cancel", async ({ page, post }) => {
  const figure = await post(DOUBLING);
  await button(figure, "8→16").click();
  for (const [index, half] of ["first-half", "second-half"].entries()) {
    const coin = square(figure, 5, half);
    const disc = square(figure, 5, "overlay-board").locator(".disc").nth(index);
    const distanceTo = async (cell) => {
      const [one, other] = [await disc.boundingBox(), await cell.boundingBox()];
      return Math.abs(one.y + one.height / 2 - other.y - other.height / 2) / other.height;
    };
    if ((await squaresWith(figure, "heads", half)).includes(5)) await coin.click();
    await expect.poll(() => distanceTo(coin)).toBeLessThan(0.05);
    await expect(disc).toHaveCSS("opacity", "0");
    await coin.click();
    await expect.poll(() => distanceTo(square(figure, 5, "overlay-board"))).toBeLessThan(0.15);
    await expect(disc).toHaveCSS("opacity", "1");
  }
  await expect(square(figure, 5, "overlay-board")).toHaveAccessibleName(/^5, tails/);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(figure, "16→32").click();
  expect(await figure.locator(".doubling").evaluate((one) => one.getAnimations({ subtree: true }).length)).toBe(0);
});

test("it fits a phone, holds still and is accessible", async ({ page, post }) => {
  const figure = await post(DOUBLING);
  const win = () => coinToFlip(figure).dispatchEvent("click");
  await expectSteady(
    figure,
    HALVES.flatMap((half) => [sizeName(half), win]),
  );
  await expectAccessibleOnNarrowPhone(page);
});
