import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { expect, test } from "./support/fixtures.js";
import { parityOf } from "./support/oracle.js";
import { announcement, button, expectStatus, part, pressKeys } from "./support/widget.js";

const players = (figure, name) => figure.getByRole("gridcell", { name });
const numbersIn = async (locator) => (await locator.textContent()).match(/\d+(\.\d)?/g).map(Number);

test("one player speaks in a win, and all of them in a loss", async ({ post }) => {
  const figure = await post('<coin-figure kind="hats" heads="1 4"></coin-figure>');
  await expect(players(figure, /guesses/)).toHaveAccessibleName("5, blue, guesses right");
  await expectStatus(figure, "Only player 5 speaks, guesses blue");
  await button(figure, "31").click();
  await button(figure, "Deal a loss").click();
  await expect(players(figure, /guesses wrong/)).toHaveCount(31);
  await expect(announcement(figure)).toContainText("All 31 players speak");
  const gold = await players(figure, /gold/).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.label)));
  expect(parityOf(gold)).toBe(0);
});

test("a player sees neither their own hat nor any guess", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="hats" heads="1 4"></coin-figure>');
  await button(figure, "31").focus();
  await pressKeys(page, "Tab Enter");
  await expect(players(figure, "1, hat unseen")).toBeFocused();
  await expect(players(figure, "1, hat unseen")).not.toHaveAttribute("part", /heads/);
  await expect(players(figure, /guesses|passes/)).toHaveCount(0);
  await expect(announcement(figure)).toContainText(/XOR to 4 if their own is blue, and to 5 if it is gold.*pass/);
  await players(figure, /^5,/).click();
  await expectStatus(figure, /to 0 if it is gold.*guess blue/);
  await players(figure, /^5,/).click();
  await expectStatus(figure, "The team wins.");
});

test("many rounds add up beside the exact chance", async ({ post }) => {
  const figure = await post('<coin-figure kind="hats"></coin-figure>');
  for (const name of ["15", "Play 1000 rounds", "Play 1000 rounds"]) await button(figure, name).click();
  const score = await numbersIn(part(figure, "score"));
  const [won, lost] = [score[3], 2000 - score[3]];
  expect(score).toEqual([15, 16, 93.8, won, 2000, Math.round(won / 2) / 10]);
  expect(await numbersIn(part(figure, "guesses"))).toEqual([won, won, lost * 15, lost, 1875]);
  await button(figure, "Reset").click();
  await expect(part(figure, "score")).toHaveText("The exact chance of a win is 7/8, or 87.5%.");
});

test("it fits a phone, holds still and is accessible", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="hats"></coin-figure>');
  const look = (player) => () => players(figure, new RegExp(`^${player},`)).dispatchEvent("click");
  const run = "Play 1000 rounds";
  await expectSteady(figure, [look(3), "3", run, "15", "Deal", "31", run, look(20), "Deal a loss", look(31)]);
  await button(figure, "Deal a loss").click();
  await expectAccessibleOnNarrowPhone(page);
});
