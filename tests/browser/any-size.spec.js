import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { expect, test } from "./support/fixtures.js";
import { parityOf } from "./support/oracle.js";
import { announcement, button, expectReadouts, part, pressKeys, square, squaresWith } from "./support/widget.js";

const size = (figure, squares) => figure.getByRole("gridcell", { name: new RegExp(`^${squares} squares`) });

test("two flips win on 5 × 5, and Reset brings the start back", async ({ post }) => {
  const figure = await post('<coin-figure kind="any-size"></coin-figure>');
  const start = await squaresWith(figure, "heads");
  await expect(part(part(figure, "coin-board"), "square")).toHaveCount(25);
  expect(await squaresWith(figure, "is-flip")).toEqual([11, 16]);
  await square(figure, 16).click();
  await expect(announcement(figure)).toHaveText("Square 16 is now heads. 24 XOR 19 is 11. Flip 11.");
  await square(figure, 11).click();
  expect(parityOf(await squaresWith(figure, "heads"))).toBe(19);
  await expect(part(figure, "status")).toHaveText("You win: the board points to the target, 19.");
  await expect(announcement(figure)).toContainText("You win");
  await expect(part(figure, "is-flip")).toHaveCount(0);
  await button(figure, "Reset").click();
  expect(await squaresWith(figure, "heads")).toEqual(start);
});

test("each verdict gives its reason, and only a strategy marks a flip", async ({ post }) => {
  const figure = await post('<coin-figure kind="any-size" rule="exactly-one"></coin-figure>');
  const reason = part(figure, "reason");
  await expect(reason).toContainText(/25 squares: impossible.*25 does not divide it/);
  expect(await squaresWith(figure, "is-flip")).toEqual([]);
  await button(figure, "At most one").click();
  await expect(reason).toContainText(/25 squares: not shown here.*neither/);
  await size(figure, 5).click();
  await expect(reason).toContainText(/5 squares: impossible.*at most 6 of the 32 boards/);
  await size(figure, 6).click();
  await expect(reason).toContainText(/6 squares: impossible.*at most 10 of the 64 boards/);
  await expect(figure.getByRole("gridcell", { name: /: possible/ })).toHaveCount(11);
});

test("declining takes the place of square 0", async ({ post }) => {
  const figure = await post(
    '<coin-figure kind="any-size" squares="7" rule="at-most-one" heads="1 7" target="6"></coin-figure>',
  );
  expect(await squaresWith(figure, "is-flip")).toEqual([]);
  await expect(square(figure, 0)).toHaveAccessibleName("0 (no coin)");
  await square(figure, 0).click();
  expect(await squaresWith(figure, "heads")).toEqual([1, 7]);
  await figure.getByRole("combobox", { name: "Target" }).selectOption({ label: "7" });
  await expectReadouts(figure, { parity: 6, target: 7 });
  expect(await squaresWith(figure, "is-flip")).toEqual([1]);
});

test("the keyboard chooses a size and keeps its place", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="any-size"></coin-figure>');
  await button(figure, "At most two").focus();
  await pressKeys(page, "Tab ArrowDown ArrowRight Enter");
  await expect(size(figure, 14)).toBeFocused();
  await expect(announcement(figure)).toContainText("14 squares: possible.");
  await page.keyboard.press("Tab");
  await expect(square(figure, 0)).toBeFocused();
  const shown = await figure.getByRole("combobox").inputValue();
  await expectReadouts(figure, { target: shown });
});

test("the essay opens it on a rule that most sizes fail", async ({ page, visit }) => {
  await visit("deeper.html#any-size");
  const figure = page.locator("#any-size-figure");
  await expect(button(figure, "Exactly one")).toHaveAttribute("aria-pressed", "true");
  await expect(figure.getByRole("gridcell", { name: /: possible/ })).toHaveCount(6);
});

test("it fits a phone, holds still and is accessible", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="any-size"></coin-figure>');
  const choose = (squares) => () => size(figure, squares).dispatchEvent("click");
  const moves = [16, 11, "Exactly one", choose(63), "At most one", choose(6), choose(50), choose(2), choose(64)];
  await expectSteady(figure, [...moves, "At most two", choose(33), "Random"]);
  await button(figure, "At most one").click();
  await size(figure, 63).click();
  await expectAccessibleOnNarrowPhone(page);
});
