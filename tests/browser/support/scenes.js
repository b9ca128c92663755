// Playing a scene, and checking that it fits a phone.

import { expect, test } from "./fixtures.js";
import { button, square } from "./widget.js";

export const inTheLight = (widget) => widget.locator("[data-square]:not(.ruled-out)");
export const expectFaces = (widget, words) => expect(widget.locator(".cast [role=img]")).toHaveAccessibleName(words);

/** The lamps' first row, with 1 for lit, 0 for dark and ? for any other. */
export const lampsOf = (widget) =>
  widget
    .locator(".lamp > .bulb:first-child")
    .evaluateAll((all) => all.map((one) => (one.matches(".is-lit") ? 1 : one.matches(".is-dark") ? 0 : "?")).join(""));

/** Runs in the page: the words that do not fit their place. */
function overflowing({ shadowRoot }) {
  const boxes = [...shadowRoot.querySelectorAll(".words, .cast, .scene > .buttons > *, .links > *")];
  const spills = (one) => one.scrollHeight > one.clientHeight + 6 || one.scrollWidth > one.clientWidth + 1;
  return boxes
    .filter((one) =>
      one.matches(".cast") ? one.querySelector(".bubble").offsetHeight > one.offsetHeight : spills(one),
    )
    .map((one) => one.textContent);
}

/**
 * Makes a test of each play. Its `press` takes a square, a button's name or a locator, and presses it by keyboard.
 * The scene must keep the focus, one height within 620 px, and all its words in their places.
 */
export function testPlays(plays) {
  for (const [name, [markup, play]] of Object.entries(plays)) {
    test(`${name} is played by keyboard, and keeps one height on a phone`, async ({ page, post }) => {
      await page.setViewportSize({ width: 344, height: 664 });
      const scene = await post(markup);
      const heights = new Set();
      await play(scene, async (...steps) => {
        for (const step of steps) {
          const control = { number: square, string: button }[typeof step]?.(scene, step) ?? step;
          await control.press("Enter");
          heights.add(Math.round((await page.locator(".card").boundingBox()).height));
          expect(await page.evaluate(() => document.activeElement.localName), `after ${step}`).toMatch(/^coin-/);
          expect.soft(await scene.evaluate(overflowing)).toEqual([]);
        }
      });
      expect([...heights]).toHaveLength(1);
      expect([...heights][0]).toBeLessThanOrEqual(620);
    });
  }
}
