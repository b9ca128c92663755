// The winning flip, and what is previewed before and after it.

import { PHONE, PUZZLE, SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { expectReadouts, part, pressKeys, square } from "./support/widget.js";

async function expectNoPreview(puzzle) {
  await expect(puzzle.locator(".preview")).toHaveCount(0);
  await expect(part(puzzle, "hint")).not.toContainText("Flipping");
}

async function expectWin(puzzle) {
  await expect(puzzle.getByText("The coins point to the key!")).toBeVisible();
  await expect(part(puzzle, "status")).toBeVisible();
  await expect(part(puzzle, "coin-board").locator(".mark.flip")).toHaveCount(0);
  await expect(square(puzzle, 0)).toHaveAccessibleName("0, tails");
  await expectNoPreview(puzzle);
}

test("the ring glides to the key, and the win is marked as it arrives", async ({ post }) => {
  const puzzle = await post(PUZZLE, SMALL);
  const ring = puzzle.locator(".ring");
  expect(await ring.boundingBox()).toEqual(await square(puzzle, 57).boundingBox());
  const timing = await ring.evaluate((ring) => {
    ring.parentNode.querySelector("[part~=is-flip]").click();
    const [glide, ripple] = ring.getAnimations({ subtree: true }).map(({ effect }) => effect.getComputedTiming());
    return { arrives: glide.endTime, marked: ripple.delay };
  });
  expect(timing.arrives).toBeGreaterThan(0);
  expect(timing.marked).toBeCloseTo(timing.arrives);
  await expect.poll(() => ring.boundingBox()).toEqual(await square(puzzle, 11).boundingBox());
  await expectWin(puzzle);
});

test("a mouse previews a coin until it flips it, and nothing moves", async ({ page, post }) => {
  const puzzle = await post(PUZZLE, SMALL);
  const box = await puzzle.boundingBox();
  await square(puzzle, 50).hover();
  await expectReadouts(puzzle, { hint: "Square 50 is 110010 in binary. Flipping it makes the board point to 11." });
  await expect(square(puzzle, 11)).toHaveClass(/preview/);
  await square(puzzle, 50).click();
  await square(puzzle, 50).hover({ position: { x: 5, y: 5 } });
  await expectWin(puzzle);
  expect(await puzzle.boundingBox()).toEqual(box);
  await square(puzzle, 5, "target-board").hover();
  await expectReadouts(puzzle, { hint: "Square 5 is 000101 in binary." });
  await square(puzzle, 1).hover();
  await expect(square(puzzle, 10)).toHaveClass(/preview/);
  await page.locator("h1").hover();
  await expectNoPreview(puzzle);
});

test("the keyboard previews a coin until it flips it", async ({ page, post }) => {
  const puzzle = await post(PUZZLE, SMALL);
  await pressKeys(page, "Tab Tab PageDown ArrowUp ArrowRight ArrowRight");
  await expect(square(puzzle, 11)).toHaveClass(/preview/);
  await page.keyboard.press("Enter");
  await expectWin(puzzle);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("nothing is previewed, and no placeholder takes room", async ({ page, post }) => {
    const puzzle = await post(PUZZLE, SMALL);
    await expect(part(puzzle, "hint")).toBeHidden();
    await square(puzzle, 50).tap();
    await expectWin(puzzle);

    // A finger that rests on a coin, as it does at the start of a swipe.
    const { x, y } = await square(puzzle, 9).boundingBox();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
    await expectWin(puzzle);
    await touch.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await expectWin(puzzle);
  });
});
