// <coin-game>, played alone.

import { POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutcome,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

const example = (player, more = "") => `<coin-game player="${player}" ${POSITION} ${more}></coin-game>`;
const row = (game, name) => game.locator("tr", { hasText: name }).locator("td");
const markup = (game) => game.evaluate((element) => element.shadowRoot.innerHTML);

test("the first prisoner loses, learns why, and wins on the same board", async ({ page, post }) => {
  const game = await post(example("first"));
  await square(game, 20).click();
  await expectOutcome(game, "caught");
  await expect(part(game, "status")).toContainText("names 45. The target was 11");
  await expect(part(game, "hint")).toContainText("off in bit 5, bit 2, bit 1.");
  await expect(square(game, 20)).toHaveAccessibleName("20, heads (flipped)");
  await expect(row(game, "Heads")).toHaveText(["3", "4", "1", "5", "2", "3"]);
  await expect(row(game, "Heads").and(game.locator(".off"))).toHaveText(["3", "5", "2"]);
  await expect(announcement(game)).toContainText("Heads in region 2: 5, odd.");
  await game.locator("table").evaluate((table) => Promise.all(table.getAnimations().map(({ finished }) => finished)));
  await expectAccessible(page);

  await button(game, "Same board again").click();
  expect(await squaresWith(game, "heads")).toEqual([17, 21, 38, 44, 55]);
  await expect(part(game, "verdict")).not.toHaveAttribute("data-outcome");
  await square(game, 50).click();
  await expectOutcome(game, "free");
});

test("the second prisoner loses and then wins, by keyboard alone", async ({ page, post }) => {
  const game = await post(example("second"));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(...Array(9).fill("Tab"), "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await expectOutcome(game, "caught");
  await expect(announcement(game)).toContainText("You named 10. The target was 11.");
  await expect(part(game, "hint")).toContainText("off in bit 0.");
  await press("Tab", "Enter");
  await expect(square(game, 0)).toBeFocused();
  await press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", " ");
  await expectOutcome(game, "free");
});

test("the warden watches the prisoners escape, step by step", async ({ page, post }) => {
  const game = await post(example("warden"));
  await button(game, "Clear").click();
  for (const coin of [5, 40]) await square(game, coin).click();
  await square(game, 63, "target-board").click();
  await expectAccessible(page);
  await button(game, "Call the prisoners").click();
  const flip = flipFor([5, 40], 63);
  for (const news of [`points to ${parityOf([5, 40])}`, `spell ${flip}`, `flips coin ${flip}`]) {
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
      const properties = await game.evaluate(({ board, target, parity, coinToFlip }) => [
        board,
        target,
        parity,
        coinToFlip,
      ]);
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
  await button(game, "Warden").click();
  await square(game, 1).click();
  expect(await page.evaluate(() => heard)).toEqual([]);
  await button(game, "With friends").click();
  await expect(button(game, "Send a link")).toHaveCount(0);
  await button(game, "Pass this device").click();
  expect(await page.evaluate(() => heard)).toEqual(["save", "save"]);
  expect(page.url()).toBe(address);
});

test("a new player by attribute hears nothing of the old one's target", async ({ post }) => {
  const game = await post(example("warden"));
  await square(game, 37, "target-board").click();
  await game.evaluate((element) => element.setAttribute("player", "second"));
  await expect(announcement(game)).toContainText("You are the second prisoner.");
  await expect(announcement(game)).not.toContainText("37");
});

test("hints give the regions, their counts, the parity and the answer, in that order", async ({ page, post }) => {
  const game = await post(example("first"));
  await button(game, "Hint 1 of 4").click();
  await button(game, "Region 0").click();
  await expect(square(game, 17)).toHaveAccessibleName("17, heads (shaded)");
  await expect(row(game, "Heads")).toHaveCount(0);
  await button(game, "Hint 2 of 4").click();
  await expect(row(game, "Heads")).toHaveText(["3", "3", "1", "4", "2", "3"]);
  await expect(row(game, "Parity")).toHaveCount(0);
  expect(await squaresWith(game, "is-parity")).toEqual([]);
  await button(game, "Hint 3 of 4").click();
  expect(await squaresWith(game, "is-parity")).toEqual([57]);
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
  for (const odd of [..."1001111", ..."0001110"]) await button(game, odd === "1" ? "Odd" : "Even").click();
  await expect(part(game, "coach")).toContainText("The board points to row 7, column 1.");
  await expect(part(game, "coach")).toContainText("flip the coin in row 6, column 2.");
  await expect(square(game, 0)).toBeFocused();
});

test("an author's words replace ours, but cannot ask for a secret", async ({ post }) => {
  const game = await post(example("second", 'text-name-it="<b>Wo?</b> {target}" text-free="Frei!"'));
  await expect(part(game, "status")).toHaveText("<b>Wo?</b> {target}");
  await square(game, 11).click();
  await expect(part(game, "verdict")).toHaveText("Frei!");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a reader climbs the ladder by touch", async ({ page, visit }) => {
    await visit("play.html");
    const game = page.locator("coin-game");
    for (const squares of [2, 4, 16, 64]) {
      if (squares > 2) await button(game, `Try ${squares} squares`).tap();
      await expect(part(game, "square")).toHaveCount(squares);
      const [target] = await squaresWith(game, "is-target");
      await square(game, flipFor(await squaresWith(game, "heads"), target)).tap();
      await expectOutcome(game, "free");
      await expect(button(game, `${squares} squares, won`)).toBeVisible();
      await expectNoSidewaysScroll(page);
    }
  });

  test("the largest board's verdict fits 320 px, and the board stays put", async ({ page, post }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    const game = await post('<coin-game squares="256" heads="" target="255"></coin-game>');
    const before = await part(game, "coin-board").boundingBox();
    await square(game, 0).tap();
    await expectOutcome(game, "caught");
    expect(await part(game, "coin-board").boundingBox()).toEqual(before);
    const [table, card] = [await game.locator("table").boundingBox(), await game.boundingBox()];
    expect(table.x + table.width).toBeLessThanOrEqual(card.x + card.width);
    await expectNoSidewaysScroll(page);
  });
});
