// A reader at the two boards, by mouse, keyboard and touch.

import { POSITION, SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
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

const puzzleWith = (attributes = "") => `<coin-puzzle ${POSITION} ${attributes}></coin-puzzle>`;

test.describe("by mouse", () => {
  test("flipping the green coin makes the board point to the target", async ({ post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await expectReadouts(puzzle, { target: 11, parity: 57, flip: 50 });
    await expectReadouts(puzzle, { "target-bits": "001011", "parity-bits": "111001", "flip-bits": "110010" });
    await expect(puzzle.getByText("Target = 11")).toBeVisible();
    expect(await squaresWith(puzzle, "heads")).toEqual([17, 21, 38, 44, 55]);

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

  test("Random and Clear keep the target, and Undo takes them back", async ({ post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await expect(button(puzzle, "Undo")).toBeDisabled();
    await square(puzzle, 41, "target-board").click();
    await button(puzzle, "Random").click();
    const heads = await squaresWith(puzzle, "heads");
    expect(heads.length).toBeGreaterThan(5);
    await expectReadouts(puzzle, { target: 41, parity: parityOf(heads), flip: flipFor(heads, 41) });
    await button(puzzle, "Clear").click();
    await expectReadouts(puzzle, { target: 41, parity: 0, flip: 41 });
    expect(await squaresWith(puzzle, "heads")).toEqual([]);
    await button(puzzle, "Undo").click();
    expect(await squaresWith(puzzle, "heads")).toEqual(heads);
  });

  test("pointing at a square previews its flip and moves nothing", async ({ page, post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    const box = await puzzle.boundingBox();
    await square(puzzle, 50).hover();
    await expectReadouts(puzzle, { hint: "Square 50 is 110010 in binary. Flipping it makes the board point to 11." });
    await expect(square(puzzle, 11)).toHaveClass(/preview/);
    await square(puzzle, 50).click();
    expect(await puzzle.boundingBox()).toEqual(box);
    await square(puzzle, 5, "target-board").hover();
    await expectReadouts(puzzle, { hint: "Square 5 is 000101 in binary." });
    await page.locator("h1").click();
    await expect(puzzle.locator(".preview")).toHaveCount(0);
  });

  test("Random always changes the coins, and randomize() hides a revealed answer as it does", async ({ post }) => {
    const puzzle = await post('<coin-puzzle squares="2" answer="hidden"></coin-puzzle>', SMALL);
    const boards = await puzzle.evaluate((element) =>
      Array.from({ length: 60 }, (_, press) => {
        press % 2 ? element.randomize() : element.shadowRoot.querySelector("button").click();
        return element.board;
      }),
    );
    expect(boards.filter((board, index) => board === boards[index - 1])).toEqual([]);
    await button(puzzle, "Reveal").click();
    await puzzle.evaluate((element) => element.randomize());
    await expectReadouts(puzzle, { flip: "?" });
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
    await expectReadouts(puzzle, { flip: "?" });
  });
});

test.describe("by keyboard", () => {
  test("each board is one tab stop, and remembers its square", async ({ page, post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await press("Tab ArrowDown ArrowRight ArrowRight Enter");
    await expect(square(puzzle, 10, "target-board")).toHaveAttribute("aria-selected", "true");
    await press("Tab");
    for (const [keys, number] of [
      ["ArrowLeft ArrowUp", 0],
      ["End ArrowRight", 7],
      ["PageDown ArrowDown", 63],
      ["Home", 56],
      ["PageUp", 0],
      ["Control+End", 63],
      ["Control+Home ArrowDown", 8],
    ]) {
      await press(keys);
      await expect(square(puzzle, number)).toBeFocused();
    }
    await expect(part(puzzle, "hint")).toContainText("Square 8 is 001000");
    await press("Space Tab");
    await expectReadouts(puzzle, { target: 10, parity: 49 });
    await expect(button(puzzle, "Random")).toBeFocused();
    await press("Shift+Tab");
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

test.describe("on a 320 px touch screen", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap flips one coin", async ({ post }) => {
    const puzzle = await post(puzzleWith(), SMALL);
    await square(puzzle, 41, "target-board").tap();
    await square(puzzle, 16).tap();
    await expectReadouts(puzzle, { target: 41, parity: 41, flip: 0 });
  });

  for (const squares of [2, 8, 64, 256]) {
    test(`${squares} squares are square, large enough, and scroll nothing but their box`, async ({ page, post }) => {
      const puzzle = await post(`<coin-puzzle squares="${squares}" labels="binary"></coin-puzzle>`, SMALL);
      const { width, height } = await square(puzzle, squares - 1).boundingBox();
      expect(width).toBeGreaterThanOrEqual(24);
      expect(height).toBeCloseTo(width, 0);
      await expectNoSidewaysScroll(page);
    });
  }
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
