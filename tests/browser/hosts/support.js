// What "works" means on a host page.

import { at } from "../../../scripts/lib/paths.js";
import { figureOf, POSITION, PUZZLE } from "../support/examples.js";
import { expect } from "../support/fixtures.js";
import { flipFor, parityOf } from "../support/oracle.js";
import { expectReadouts, part, square, squaresWith } from "../support/widget.js";

/** Each has a coin board that takes presses. */
export const ONE_OF_EACH = {
  "the puzzle": PUZZLE,
  "a figure": figureOf("regions", POSITION),
  "the game": '<coin-game player="warden"></coin-game>',
};

/** A file of someone else's package, for `addScriptTag` or `addStyleTag`. */
export const library = (file) => ({ path: at("node_modules", file) });

/** Square cells, square 0 at the top left, right readouts, and one flip per click. */
export async function expectWorks(widget) {
  await expect(widget.getByRole("grid")).toHaveCount(2);
  for (const board of ["target-board", "coin-board"]) {
    const [first, last] = [await square(widget, 0, board).boundingBox(), await square(widget, 63, board).boundingBox()];
    expect(first.width).toBeGreaterThanOrEqual(24);
    expect(first.height).toBeCloseTo(first.width, 0);
    expect(last.x - first.x).toBeCloseTo(7 * first.width, 0);
    expect(last.y - first.y).toBeCloseTo(7 * first.width, 0);
  }
  const before = await squaresWith(widget, "heads");
  const target = Number(await part(widget, "target").textContent());
  await square(widget, 5).click();
  const heads = before.includes(5) ? before.filter((head) => head !== 5) : [...before, 5].sort((a, b) => a - b);
  expect(await squaresWith(widget, "heads")).toEqual(heads);
  await expectReadouts(widget, { parity: parityOf(heads), flip: flipFor(heads, target) });
}
