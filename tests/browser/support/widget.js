// Finding things in a widget, and checking them.

import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { nextFrames } from "../../../scripts/lib/bench/calm.js";

export const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const part = (widget, name) => widget.locator(`[part~="${name}"]`);
export const square = (widget, number, board = "coin-board") =>
  part(widget, board).locator(`[data-square="${number}"]`);
export const button = (widget, name) => widget.getByRole("button", { name, exact: true });
export const announcement = (widget) => widget.locator('[aria-live="polite"]');

/** The squares of a board that have a part, such as `heads` or `is-flip`. */
export function squaresWith(widget, name, board = "coin-board") {
  return part(part(widget, board), name).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.square)));
}

export async function expectReadouts(widget, readouts) {
  for (const [name, value] of Object.entries(readouts)) await expect(part(widget, name)).toHaveText(`${value}`);
}

export const expectOutcome = (game, outcome) => expect(part(game, "verdict")).toHaveAttribute("data-outcome", outcome);

/** Runs axe-core in the light theme and the dark. */
export async function expectAccessible(page) {
  await page.addScriptTag({ path: AXE });
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Widgets follow the page's colour through a transition.
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    await nextFrames(page);
    const { violations } = await page.evaluate(() => axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id}: ${node.html}`))).toEqual(
      [],
    );
  }
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}
