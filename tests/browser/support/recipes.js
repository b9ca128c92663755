// The recipes that docs/frameworks.md prints, and what a reader must get from each.

import { blocksIn } from "../embedding/support.js";
import { expect } from "./fixtures.js";
import { button, expectReadouts, square, squaresWith } from "./widget.js";

const [lesson, controlled] = blocksIn("docs/frameworks.md", "tsx");
export const REACT_RECIPES = { lesson, controlled };
export const [VUE_RECIPE] = blocksIn("docs/frameworks.md", "vue");

/** Each flip sets the app's state, so the second comes after a render. */
export async function playRecipe(page, name) {
  const [puzzle, output] = [page.locator("coin-puzzle"), page.locator("output")];
  await expectReadouts(puzzle, { target: 11, parity: 7 });
  for (const [coin, parity, board] of [
    [2, "5", "0x0046"],
    [8, "13", "0x0146"],
  ]) {
    await square(puzzle, coin).click();
    await expect(output).toHaveText(name === "lesson" ? parity : board);
  }
  expect(await squaresWith(puzzle, "heads")).toEqual([1, 2, 6, 8]);
  await button(puzzle, "Undo").click();
  await expectReadouts(puzzle, { parity: 5 });
  if (name === "lesson") return;
  await square(puzzle, 3, "target-board").click();
  await button(page, "Start again").click();
  await expectReadouts(puzzle, { target: 11, parity: 7 });
}
