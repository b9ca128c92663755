// <coin-game>, played alone.

import { HEADS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutcome,
  expectStatus,
  part,
  pressKeys,
  setAttributes,
  square,
  squaresWith,
} from "./support/widget.js";

const example = (player, more = "") => `<coin-game player="${player}" ${POSITION} ${more}></coin-game>`;
const lampsWith = (game, selector) =>
  game.locator(`.lamp${selector}`).evaluateAll((lamps) => lamps.map((lamp) => Number(lamp.dataset.number)));
const placeOf = (square) => `row ${square >> 3}, column ${square & 7}`;
const captions = (game) => game.locator(".lamp > :nth-child(3)");
const labelsOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.dataset.label));
const markup = (game) => game.evaluate((element) => element.shadowRoot.innerHTML);

test("the first prisoner loses, learns why, and wins on the same board", async ({ page, post }) => {
  const game = await post(example("first"));
  await square(game, 20).click();
  await expectOutcome(game, "caught");
  await expectStatus(game, "names row 5, column 5. The key was at row 1, column 3");
  await expect(part(game, "hint")).toHaveText("The flip left lamps 1, 4, 5 wrong.");
  await expect(square(game, 20)).toHaveAccessibleName(/^20, heads \(flipped\) \(row.2, column.4\)$/);
  await expect(captions(game)).toHaveText(["wrong", "right", "right", "wrong", "wrong", "right"]);
  await expect(announcement(game)).toContainText("Heads in stripe 4: 5, odd.");
  await expect(announcement(game)).not.toContainText("row 6");
  expect(await squaresWith(game, "is-flip")).toEqual([]);
  await expectAccessible(page);
  await button(game, "Show the coin").click();
  await expect(part(game, "hint")).toHaveText("The right coin was at row 6, column 2.");
  expect(await squaresWith(game, "is-flip")).toEqual([50]);

  await button(game, "Same board again").click();
  expect(await squaresWith(game, "heads")).toEqual(HEADS);
  await expect(part(game, "verdict")).not.toHaveAttribute("data-outcome");
  await square(game, 50).click();
  await expectOutcome(game, "free");
});

test("the second prisoner loses and then wins, by keyboard alone", async ({ page, post }) => {
  const game = await post(example("second"));
  await pressKeys(page, `${"Tab ".repeat(6)}ArrowDown ArrowRight ArrowRight Enter`);
  await expectOutcome(game, "caught");
  expect(await lampsWith(game, ".disagrees")).toEqual([6]);
  await expect(game.locator('[part~="is-target"], [part~="is-flip"], [part~="is-parity"]')).toHaveCount(0);
  await expect(game.locator(".card")).not.toContainText("row 1, column 3", { useInnerText: true });
  await pressKeys(page, "Tab Tab Enter");
  await expect(announcement(game)).toContainText("You named row 1, column 2. The key was at row 1, column 3.");
  await expect(part(game, "hint")).toContainText("misread lamp 6");
  await pressKeys(page, "Shift+Tab Enter ArrowDown");
  await expect(square(game, 0)).toBeFocused();
  await pressKeys(page, "ArrowDown ArrowRight ArrowRight ArrowRight Space");
  await expectOutcome(game, "free");
});

test("the warden watches the prisoners escape, step by step", async ({ page, post }) => {
  const game = await post(example("warden"));
  await button(game, "Clear").click();
  for (const coin of [5, 40]) await square(game, coin).click();
  await square(game, 63, "target-board").click();
  await expectAccessible(page);
  await button(game, "Call the prisoners").click();
  await page.keyboard.press("Tab");
  const flip = flipFor([5, 40], 63);
  for (const news of [
    `point to ${placeOf(parityOf([5, 40]))}`,
    "The ringed coin lies",
    `flips the coin at ${placeOf(flip)}`,
  ]) {
    await expect(announcement(game)).toContainText(news);
    await expect(button(game, "Next step")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expectOutcome(game, "free");
  expect(await squaresWith(game, "heads")).toEqual([5, flip, 40]);
});

test("before the move, only the coins depend on the answer", async ({ page, post }) => {
  for (const player of ["first", "second"]) {
    await post(`${example(player)}<coin-game player="${player}" heads="3" target="${player === "first" ? 11 : 40}">
      </coin-game>`);
    const seen = [];
    for (const game of await page.locator("coin-game").all()) {
      await square(game, 9).hover();
      await square(game, 9).focus();
      seen.push((await markup(game)).replace(/ heads|, (heads|tails)/g, "").replace(/,(?=[, "])/g, ""));
      const properties = await game.evaluate((one) => [one.board, one.target, one.parity, one.coinToFlip]);
      expect(properties).toEqual(Array(4).fill(undefined));
    }
    const words = (html) => html.split(/[ >]/).sort();
    expect(words(seen[0])).toEqual(words(seen[1]));
  }
});

test("a game alone fires no events, and leaves the address alone", async ({ page, post }) => {
  const game = await post(example("first"));
  const address = page.url();
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["change", "update", "save"]) addEventListener(type, () => heard.push(type));
  });
  await square(game, 50).click();
  await game.getByLabel("Play as").selectOption("Warden");
  await square(game, 1).click();
  expect(await page.evaluate(() => heard)).toEqual([]);
  await game.getByLabel("Play as").selectOption("With friends");
  await expect(button(game, "Send a link")).toHaveCount(0);
  await button(game, "Pass this device").click();
  expect(await page.evaluate(() => heard)).toEqual(["save", "save"]);
  expect(page.url()).toBe(address);
});

test("a new player by attribute hears nothing of the old one's target", async ({ post }) => {
  const game = await post(example("warden"));
  await square(game, 37, "target-board").click();
  await setAttributes(game, { player: "second" });
  await expect(announcement(game)).toContainText("You are the second prisoner.");
  await expect(announcement(game)).not.toContainText("row 4");
});

test("hints give the stripes, their counts, the lamps and the answer, in that order", async ({ page, post }) => {
  const game = await post(example("first"));
  await button(game, "Hint 1 of 4").click();
  await button(game, "Lamp 6, not counted yet").click();
  await expect(square(game, 17)).toHaveAccessibleName(/^17, heads \(shaded\)/);
  await expect(captions(game)).toHaveCount(0);
  await button(game, "Hint 2 of 4").click();
  await expect(captions(game)).toHaveText(["3", "3", "1", "4", "2", "3"]);
  expect(await lampsWith(game, ":has(.is-lit)")).toEqual([]);
  expect(await squaresWith(game, "is-parity")).toEqual([]);
  await button(game, "Hint 3 of 4").click();
  expect(await squaresWith(game, "is-parity")).toEqual([57]);
  expect(await lampsWith(game, ":has(.is-lit)")).toEqual([1, 2, 3, 6]);
  expect(await squaresWith(game, "is-flip")).toEqual([]);
  await button(game, "Hint 4 of 4").click();
  expect(await squaresWith(game, "is-flip")).toEqual([50]);
  await expectAccessible(page);
});

test("the coach leads through the columns and rows to the coin", async ({ page, post }) => {
  const game = await post(example("first"));
  await button(game, "Coach me").click();
  await button(game, "Even").click();
  await expect(announcement(game)).toContainText("Not quite. Column 1 has 1.");
  await expectAccessible(page);
  for (const axis of [".over", ".beside"]) expect(await labelsOf(game.locator(axis))).toEqual([..."01234567"]);
  for (const odd of "1001111") await button(game, odd === "1" ? "Odd" : "Even").press("Enter");
  for (const name of ["Hint 1 of 4", "Coach me"]) await button(game, name).click();
  await expect(part(game, "coach")).toContainText("Row 1:");
  for (const odd of "0001110") await button(game, odd === "1" ? "Odd" : "Even").press("Enter");
  await expect(part(game, "coach")).toContainText("The board points to row 7, column 1.");
  await expect(part(game, "coach")).toContainText("flip the coin at row 6, column 2.");
  await expect(part(game, "coin-board")).toBeFocused();
});

test("when both prisoners err, each is blamed for their own lamps", async ({ post }) => {
  const game = await post(example("friends"));
  for (const name of ["Pass this device", "I am the first prisoner"]) await button(game, name).click();
  await square(game, 50 ^ 0b100001).click();
  await button(game, "I am the second prisoner").click();
  await square(game, 42 ^ 0b000110).click();
  await expect(part(game, "hint")).toHaveText("The flip left lamps 1, 6 wrong. The guess misread lamps 4, 5 (×).");
  expect(await lampsWith(game, ":has(.bad)")).toEqual([1, 6]);
  expect(await lampsWith(game, ".disagrees")).toEqual([4, 5]);
});

test("an author's words replace ours, but cannot ask for a secret", async ({ post, problems }) => {
  const game = await post(example("second", 'text-name-it="<b>Wo?</b> {target}" text-free="Frei!"'));
  await expect(part(game, "status")).toHaveText("<b>Wo?</b> {target}");
  await square(game, 11).click();
  await expect(part(game, "verdict")).toHaveText("Frei!");
  expect(problems.splice(0)).toEqual([expect.stringContaining("the English has no “{target}”")]);
});

test("the largest board's verdict fits 320 px, and the board stays put", async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  const game = await post('<coin-game squares="256" heads="" target="255"></coin-game>');
  const before = await part(game, "coin-board").boundingBox();
  await square(game, 254).click();
  await expectOutcome(game, "caught");
  expect(await part(game, "coin-board").boundingBox()).toEqual(before);
  const [lamp, card] = [await game.locator(".lamp").last().boundingBox(), await game.boundingBox()];
  expect(lamp.x + lamp.width).toBeLessThanOrEqual(card.x + card.width);
  await expectNoSidewaysScroll(page);
});
