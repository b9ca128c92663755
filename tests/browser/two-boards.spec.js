// A reader at the two boards, by mouse, keyboard and touch.

import { HEADS, POSITION, SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectReadouts,
  part,
  pressKeys,
  square,
  squaresWith,
} from "./support/widget.js";

const puzzleWith = (attributes = "") => `<coin-puzzle ${POSITION} ${attributes}></coin-puzzle>`;

test.describe("by mouse", () => {
  test("flipping the green coin makes the board point to the target", async ({ post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await expectReadouts(puzzle, { target: 11, parity: 57, flip: 50 });
    await expectReadouts(puzzle, { "target-bits": "001011", "parity-bits": "111001", "flip-bits": "110010" });
    await expect(puzzle.getByText("Target = 11")).toBeVisible();
    await expect(button(puzzle, "Undo")).toBeDisabled();
    expect(await squaresWith(puzzle, "heads")).toEqual(HEADS);

    await part(puzzle, "is-flip").click();
    await expectReadouts(puzzle, {
      parity: 11,
      flip: 0,
      status: "The board points to the target, 11. Flip reads 0 because coin 0 changes nothing.",
    });
    expect(await squaresWith(puzzle, "is-parity")).toEqual([11]);
    expect(await squaresWith(puzzle, "is-target")).toEqual([11]);
    expect(await squaresWith(puzzle, "is-flip")).toEqual([0]);
  });

  test("with chess labels, readouts and sentences give the chess name too", async ({ post }) => {
    const puzzle = await post(puzzleWith('labels="chess"'), SMALL);
    await expect(puzzle.locator(".readout")).toContainText([/11.*d7$/, /57.*b1$/, /50.*c2$/]);
    await square(puzzle, 50).hover();
    await expectReadouts(puzzle, {
      flip: 50,
      status: "The board points to 57 (b1). Flip 50 (c2) and it will point to the target, 11 (d7).",
      hint: "Square 50 (c2) is 110010 in binary. Flipping it makes the board point to 11 (d7).",
    });
    await square(puzzle, 50).click();
    await expect(announcement(puzzle)).toContainText("Square 50 (c2) is now heads.");
  });

  test("a hidden answer is nowhere to be seen or heard until it is revealed", async ({ post }) => {
    const puzzle = await post(puzzleWith('answer="hidden"'), SMALL);
    await square(puzzle, 1).click();
    await expectReadouts(puzzle, { parity: "?", flip: "?", "flip-bits": "??????" });
    await expect(puzzle.locator('[part~="is-parity"], [part~="is-flip"], .preview')).toHaveCount(0);
    expect(await puzzle.locator(".card").textContent()).not.toMatch(/56|51|57/);
    await expect(square(puzzle, 51)).toHaveAccessibleName("51, tails");
    await button(puzzle, "Reveal").click();
    await expectReadouts(puzzle, { parity: 56, flip: 51 });
    await button(puzzle, "Random").click();
    await expectReadouts(puzzle, { target: 11, flip: "?" });
    await button(puzzle, "Reveal").click();
    const heads = await squaresWith(puzzle, "heads");
    await expectReadouts(puzzle, { parity: parityOf(heads), flip: flipFor(heads, 11) });
    await puzzle.evaluate((element) => element.randomize());
    await expectReadouts(puzzle, { flip: "?" });
  });
});

test.describe("by keyboard", () => {
  test("each board is one tab stop, and remembers its square", async ({ page, post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await pressKeys(page, "Tab ArrowDown ArrowRight ArrowRight Enter");
    await expect(square(puzzle, 10, "target-board")).toHaveAttribute("aria-selected", "true");
    await pressKeys(page, "Tab");
    for (const [keys, number] of [
      ["ArrowLeft ArrowUp", 0],
      ["End ArrowRight", 7],
      ["PageDown ArrowDown", 63],
      ["Home", 56],
      ["PageUp", 0],
      ["Control+End", 63],
      ["Control+Home ArrowDown", 8],
    ]) {
      await pressKeys(page, keys);
      await expect(square(puzzle, number)).toBeFocused();
    }
    await expect(part(puzzle, "hint")).toContainText("Square 8 is 001000");
    await pressKeys(page, "Space Tab");
    await expectReadouts(puzzle, { target: 10, parity: 49 });
    await expect(button(puzzle, "Random")).toBeFocused();
    await pressKeys(page, "Shift+Tab");
    await expect(square(puzzle, 8)).toBeFocused();
  });

  test("squares speak, and each change is announced once", async ({ page, post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await expect(square(puzzle, 17)).toHaveAccessibleName("17, heads");
    await expect(square(puzzle, 50)).toHaveAccessibleName("50, tails, coin to flip");
    await announcement(puzzle).evaluate((region) => {
      globalThis.heard = [];
      new MutationObserver((records) => heard.push(...records.map(() => region.textContent))).observe(region, {
        childList: true,
      });
    });
    await square(puzzle, 0).press("ArrowRight");
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => heard)).toEqual([
      "Square 1 is now heads. The board points to 56. Flip 51 and it will point to the target, 11.",
    ]);
  });
});

test("a mouse lays coins by dragging, as one step for Undo, and a slip is still a click", async ({ page, post }) => {
  const puzzle = await post('<coin-puzzle heads="10" target="0"></coin-puzzle>', SMALL);
  async function drag(...squares) {
    for (const [index, number] of squares.entries()) {
      await square(puzzle, number).hover();
      if (!index) await page.mouse.down();
    }
    await page.mouse.up();
    return squaresWith(puzzle, "heads");
  }
  expect(await drag(8, 9, 10, 11, 10, 9, 8)).toEqual([8, 9, 10, 11]);
  expect(await drag(11, 10, 18)).toEqual([8, 9]);
  expect(await drag(63)).toEqual([8, 9, 63]);
  for (const _ of [1, 2, 3]) await button(puzzle, "Undo").click();
  expect(await squaresWith(puzzle, "heads")).toEqual([10]);
});

test("at 320 px, squares are square and scroll nothing but their box", async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const sizes = [2, 8, 64, 256];
  await post(
    sizes.map((squares) => `<coin-puzzle squares="${squares}" labels="binary"></coin-puzzle>`).join(""),
    SMALL,
  );
  for (const [index, squares] of sizes.entries()) {
    const { width, height } = await square(page.locator("coin-puzzle").nth(index), squares - 1).boundingBox();
    expect(height).toBeCloseTo(width, 0);
  }
  await expectNoSidewaysScroll(page);
});

test("every option passes axe in both themes", async ({ page, post }) => {
  const options = ['labels="binary" tails="shown"', 'answer="hidden" theme="dark"', 'squares="7" theme="light"'];
  await post(options.map(puzzleWith).join(""), { ...SMALL, head: '<meta name="color-scheme" content="light dark">' });
  await expectAccessible(page);
});

test("forced colours keep the three shapes, and reduced motion stops the turn", async ({ page, post }) => {
  const puzzle = await post(puzzleWith(), SMALL);
  const turn = () => square(puzzle, 17).evaluate((cell) => getComputedStyle(cell, "::before").transitionDuration);
  expect(await turn()).toBe("0.2s");
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  expect(await turn()).toBe("0s");
  await expect(puzzle.locator(".ring")).toHaveCSS("transition-duration", "0s");
  const ink = await page.evaluate(() => getComputedStyle(document.documentElement).color);
  await expect(button(puzzle, "Random")).toHaveCSS("color", ink);
  expect(await puzzle.locator(".ring").evaluate((ring) => getComputedStyle(ring, "::before").borderStyle)).toBe(
    "dashed",
  );
  await expect(square(puzzle, 50).locator(".mark")).toHaveCSS("border-top-style", "solid");
  await expect(square(puzzle, 11).locator(".mark")).toHaveCSS("background-image", /radial-gradient/);
});
