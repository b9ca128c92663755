// The two boards fit: a phone's screen, the frames that are already pasted, and the reader's font.

import { chromium } from "@playwright/test";
import { nextFrames } from "../../scripts/lib/bench/calm.js";
import { chromiumFlags, chromiumPath } from "../../scripts/lib/chromium.js";
import { PHONE, PUZZLE, SMALL } from "./support/examples.js";
import { blogPost, expect, test } from "./support/fixtures.js";
import { expectNoSidewaysScroll, part, setAttributes, square } from "./support/widget.js";

const SIZES = [2, 4, 8, 16, 32, 64, 128, 256];
const WIDTHS = [280, 300, 319, 320, 328, 360, 390, 430, 500, 559, 560, 639, 640, 680, 720, 817, 818, 900];

/** The height that the first release took, which its iframes still have. */
function releasedHeight(squares, width) {
  const columns = 2 ** Math.ceil(Math.log2(squares) / 2);
  const [pairsFrom, stacked, paired, least] = columns > 8 ? [818, 480, 415, 384] : [640, 374, 335, 0];
  const board = (room, most) => (Math.max(least, Math.min(room, most, 72 * columns)) * squares) / columns ** 2;
  if (width >= pairsFrom) return 178 + board(width / 2 - 25, paired);
  return 322 + 2 * board(width - 26, stacked) + (width < 326 ? 20 : 0);
}

for (const squares of SIZES) {
  test(`${squares} squares keep one height in every state: within 620 px on a phone, and no more than released`, async ({
    page,
    post,
  }) => {
    const last = squares - 1;
    const states = [`heads="${last}"`, 'heads="0" answer="hidden" labels="binary"', `heads="${last}" labels="chess"`];
    await post(
      states.map((state) => `<coin-puzzle squares="${squares}" target="${last}" ${state}></coin-puzzle>`).join(""),
      SMALL,
    );
    await square(page.locator("coin-puzzle").last(), 1).hover();
    for (const width of WIDTHS) {
      const seen = await page.locator("coin-puzzle").evaluateAll(
        (puzzles, width) =>
          puzzles.map((puzzle) => {
            puzzle.style.width = `${width}px`;
            const sides = [...puzzle.shadowRoot.querySelectorAll('[data-square="0"]')].map((cell) => cell.offsetWidth);
            return { height: puzzle.getBoundingClientRect().height, side: Math.min(...sides) };
          }),
        width,
      );
      const most = Math.min(releasedHeight(squares, width), width >= 320 && width <= 430 ? 620 : Infinity);
      for (const { height, side } of seen) {
        expect(height, `at ${width} px`).toBe(seen[0].height);
        expect(height, `at ${width} px`).toBeLessThanOrEqual(most);
        expect(side, `at ${width} px`).toBeGreaterThanOrEqual(24);
      }
    }
  });
}

/** Runs in the page: the labels that a key covers or that spill from their square, and the pieces that overlap. */
function collisions({ shadowRoot: root }) {
  const found = [];
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const grid of root.querySelectorAll("[role=grid]")) {
    const key = grid.querySelector(".mark.target").getBoundingClientRect();
    for (const cell of grid.querySelectorAll("[data-label]")) {
      const [box, style] = [cell.getBoundingClientRect(), getComputedStyle(cell, "::after")];
      const lines = cell.dataset.label.split("\n");
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      const { width, actualBoundingBoxAscent } = pen.measureText(lines.at(-1));
      const height = actualBoundingBoxAscent + (lines.length - 1) * Number.parseFloat(style.fontSize);
      const gap = (start, size, length) =>
        Math.max(0, Math.abs(key[start] + key[size] / 2 - box[start] - box[size] / 2) - length / 2);
      const isCovered = Math.hypot(gap("x", "width", width), gap("y", "height", height)) < key.width / 2;
      if (isCovered || width > box.width || height > box.height) found.push(cell.ariaLabel);
    }
  }
  const card = root.querySelector(".card").getBoundingClientRect();
  const pieces = [...root.querySelectorAll(".heading, .board, .equation, .bits, .chess, button, .status")];
  for (const [index, piece] of pieces.entries()) {
    const one = piece.getBoundingClientRect();
    if (one.left < card.left || one.right > card.right || one.bottom > card.bottom) found.push(piece.className);
    for (const later of pieces.slice(index + 1)) {
      const other = later.getBoundingClientRect();
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      // A font's box is a little taller than its ink.
      if (across > 1 && down > Math.min(one.height, other.height) / 6)
        found.push(`${piece.className} and ${later.className}`);
    }
  }
  return found;
}

test("the key covers no label, in any corner of any board", async ({ page, post }) => {
  const puzzle = await post(PUZZLE, SMALL);
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    for (const squares of SIZES) {
      for (const [labels, target] of ["decimal", "binary"].flatMap((style) =>
        [0, squares - 1].map((at) => [style, at]),
      )) {
        await setAttributes(puzzle, { squares, labels, target, board: "0x1" });
        await expect(square(puzzle, target)).toHaveAttribute("part", /is-target/);
        expect(await puzzle.evaluate(collisions), `${squares} ${labels} at ${width} px`).toEqual([]);
      }
    }
  }
});

const fontSize = (locator) => locator.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

for (const setting of ["defaultFontSize", "minimumFontSize"]) {
  test(`with the browser's ${setting} at 24 px, the type follows and nothing collides`, async ({ site }) => {
    const args = [...chromiumFlags(), `--blink-settings=${setting}=24`];
    const browser = await chromium.launch({ executablePath: chromiumPath(), args });
    const page = await browser.newPage();
    const puzzles = ["", 'labels="chess" answer="hidden"', 'labels="binary"'].map((more) =>
      PUZZLE.replace(">", ` ${more}>`),
    );
    site.pages.set(`/${setting}.html`, { body: blogPost(puzzles.join(""), SMALL) });
    await page.goto(`${site.url}${setting}.html`);
    expect(await fontSize(part(page, "flip").first())).toBeGreaterThanOrEqual(24);
    for (const width of [360, 430, 600, 760, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      for (const puzzle of await page.locator("coin-puzzle").all()) {
        expect(await puzzle.evaluate(collisions), `at ${width} px`).toEqual([]);
      }
      await expectNoSidewaysScroll(page);
    }
    await browser.close();
  });
}

test("the type grows with a very wide widget", async ({ page, post }) => {
  await page.setViewportSize({ width: 1600, height: 1200 });
  const puzzle = await post(`<div style="--coin-width: 1500px">${PUZZLE}</div>`, SMALL);
  for (const name of ["target", "parity", "flip", "flip-bits"]) {
    expect(await fontSize(part(puzzle, name))).toBeGreaterThanOrEqual(26);
  }
  expect(await puzzle.evaluate(collisions)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const squares of [128, 256]) {
    test(`${squares} squares show that they scroll, and bring the ring and the key into view`, async ({
      page,
      post,
    }) => {
      const last = squares - 1;
      const puzzle = await post(`<coin-puzzle squares="${squares}" heads="" target="${last}"></coin-puzzle>`, SMALL);
      const coins = puzzle.locator(".coins");
      await expect(square(puzzle, last)).toBeInViewport({ ratio: 0.95 });
      await expect(square(puzzle, last, "target-board")).toBeInViewport({ ratio: 0.95 });
      await expect(coins).toHaveAttribute("data-more", squares === 256 ? "left top" : "left");
      await expect(coins).toHaveCSS("mask-image", /gradient/);

      // The ring moves to the far corner, but the board stays under the finger.
      const before = await square(puzzle, last - 1).boundingBox();
      await square(puzzle, last - 1).tap();
      await nextFrames(page);
      expect(await square(puzzle, last - 1).boundingBox()).toEqual(before);

      await square(puzzle, last - 2, "target-board").tap();
      await expect(square(puzzle, 3)).toBeInViewport({ ratio: 0.95 });
      await coins.evaluate((board) => board.scrollTo(0, 0));
      await expect(coins).toHaveAttribute("data-more", squares === 256 ? "right bottom" : "right");
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }
});
