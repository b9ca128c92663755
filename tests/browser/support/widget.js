// Finding things in a widget, and checking them.

import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { nextFrames } from "../../../scripts/lib/bench/calm.js";

export const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const part = (widget, name) => widget.locator(`[part~="${name}"]`);
export const square = (widget, number, board = "coin-board") =>
  part(widget, board).locator(`[data-square="${number}"]`);
export const button = (widget, name) => widget.getByRole("button", { name, exact: true });
/** The two boards of the front page. */
export const boards = (page) => page.locator("#puzzle");
export const announcement = (widget) => widget.locator('[aria-live="polite"]');

/** The squares of a board that have a part, such as `heads` or `is-flip`. */
export function squaresWith(widget, name, board = "coin-board") {
  return part(part(widget, board), name).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.square)));
}

export async function expectReadouts(widget, readouts) {
  for (const [name, value] of Object.entries(readouts)) await expect(part(widget, name)).toHaveText(`${value}`);
}

export const expectOutcome = (game, outcome) => expect(part(game, "verdict")).toHaveAttribute("data-outcome", outcome);

export const expectStatus = (widget, words) => expect(part(widget, "status")).toContainText(words);
export const expectScheme = (widget, scheme) => expect(widget.locator(".card")).toHaveCSS("color-scheme", scheme);
export const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Sets them in one task, so that they are one change. */
export const setAttributes = (widget, attributes) =>
  widget.evaluate((element, entries) => {
    for (const [name, value] of entries) element.setAttribute(name, value);
  }, Object.entries(attributes));

/** Runs all of axe-core in the light theme, and its rules about colour in the dark. */
export async function expectAccessible(page) {
  await page.addScriptTag({ path: AXE });
  const rules = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };
  for (const [colorScheme, options] of Object.entries(rules)) {
    await page.emulateMedia({ colorScheme });
    // Widgets follow the page's colour through a transition.
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    await nextFrames(page);
    const faults = await page.evaluate(async (options) => {
      const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    expect(faults, `in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}
