// Games with friends on play.html: on one device, and by links.

import { expect, test } from "./support/fixtures.js";
import { flipFor } from "./support/oracle.js";
import { announcement, button, expectAccessible, expectOutcome, part, square, squaresWith } from "./support/widget.js";

const FIRST = "#game=v1-first-64-0080104000220000-209-4064d35a";
const WAITING = "#game=v1-sendfirst-64-0080104000220000-254-6215a98e";
const GUESS = "#game=v1-guess-64-0084104000220000-40-89525b5a";

async function layOut(game, heads, target) {
  for (const name of ["With friends", "64 squares", "Clear"]) await button(game, name).click();
  for (const coin of heads) await square(game, coin).click();
  await square(game, target, "target-board").click();
}

test("one device goes round, and every reload opens covered", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("coin-game");
  const entries = await page.evaluate(() => history.length);
  async function reloadAs(player) {
    await page.reload();
    await expect(part(game, "status")).toContainText(`Give this device to the ${player}`);
    await expect(part(game, "square")).toHaveCount(0);
    await button(game, `I am the ${player}`).click();
    await expect(square(game, 0)).toBeFocused();
  }
  await layOut(game, [3, 60], 37);
  await reloadAs("warden");
  await button(game, "Pass this device").click();
  await expect(button(game, "I am the first prisoner")).toBeFocused();
  await expectAccessible(page);
  await reloadAs("first prisoner");
  await reloadAs("first prisoner");
  expect(await squaresWith(game, "heads")).toEqual([3, 60]);
  await square(game, flipFor([3, 60], 37)).click();
  expect(await game.evaluate((element) => element.shadowRoot.innerHTML)).not.toContain("37");
  await reloadAs("second prisoner");
  await expect(game.locator('[part~="is-target"], [part~="is-flip"], [part~="is-parity"]')).toHaveCount(0);
  await square(game, 37).click();
  await page.reload();
  await expectOutcome(game, "free");
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await button(game, "First prisoner").click();
  expect(new URL(page.url()).hash).toBe("");
});

test("a game passes by links between three browsers", async ({ page, visit, browser, problems }) => {
  async function follow(from) {
    const other = await (await browser.newContext()).newPage();
    other.on("pageerror", (error) => problems.push(error.message));
    await other.goto(await part(from, "link").inputValue());
    return other.locator("coin-game");
  }
  await visit("play.html");
  const warden = page.locator("coin-game");
  await layOut(warden, [17, 21, 38, 44, 55], 11);
  await button(warden, "Send a link").click();
  await page.reload();
  await expect(part(warden, "link")).toHaveValue(new RegExp(`/play.html${FIRST}$`));
  await expectAccessible(page);

  const first = await follow(warden);
  await square(first, 50).click();
  await first.page().reload();
  await expect(part(first, "link")).toHaveValue(/#game=v1-second-64-0084104000220000-f61291fe$/);

  const second = await follow(first);
  await second.page().reload();
  await expect(part(second, "target")).toHaveText("?");
  await square(second, 11).click();
  await expect(part(second, "verdict")).toBeHidden();

  await part(warden, "reply").fill(await part(second, "link").inputValue());
  await page.keyboard.press("Enter");
  await expectOutcome(warden, "free");
  await expect(button(warden, "New board")).toBeFocused();
  await second.page().goto(await part(warden, "link").inputValue());
  await expectOutcome(second, "free");
  expect(await squaresWith(second, "is-flip")).toEqual([50]);
  for (const game of [first, second]) await game.page().context().close();
});

test("a guess opened in a new tab asks the warden for the target", async ({ page, visit }) => {
  await visit(`play.html${GUESS}`);
  const game = page.locator("coin-game");
  await expect(square(game, 12)).toHaveAccessibleName("12, tails (named)");
  await expectAccessible(page);
  await square(game, 11).click();
  await expectOutcome(game, "caught");
  await expect(part(game, "hint")).toContainText("The board points to 11, not 12.");
});

test("a guess opened in the waiting tab is judged and announced", async ({ page, visit }) => {
  await visit(`play.html${WAITING}`);
  await visit(`play.html${GUESS}`);
  await expect(announcement(page.locator("coin-game"))).toContainText("The prisoners are caught.");
});

test("a link is copied, and a pasted one is read at once", async ({ page, visit, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(`play.html${WAITING}`);
  const game = page.locator("coin-game");
  await button(game, "Copy link").click();
  await expect(announcement(game)).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(FIRST);
  await part(game, "reply").press("ControlOrMeta+v");
  await expect(part(game, "refusal")).toContainText("not the other half of this game");
  await page.evaluate((link) => navigator.clipboard.writeText(link), GUESS);
  await part(game, "reply").press("ControlOrMeta+a");
  await part(game, "reply").press("ControlOrMeta+v");
  await expectOutcome(game, "caught");
});

test("with no clipboard and no history, the link is selected", async ({ page, visit }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    history.replaceState = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await visit(`play.html${WAITING}`);
  const game = page.locator("coin-game");
  await button(game, "Copy link").click();
  await expect(announcement(game)).toHaveText("Copy the selected link.");
  await expect(part(game, "link")).toBeFocused();
  expect(await part(game, "link").evaluate((field) => field.selectionEnd - field.selectionStart)).toBeGreaterThan(40);
});

for (const cut of [FIRST.slice(0, -1), FIRST.replace("209", "208"), "#gam"]) {
  test(`the damaged link ${cut} says so, until the reader plays on`, async ({ page, visit }) => {
    await visit(`play.html${cut}`);
    const game = page.locator("coin-game");
    await expect(part(game, "error")).toContainText("this link is cut short or damaged");
    await button(game, "4 squares").click();
    await expect(part(game, "error")).toBeHidden();
    await expect(part(game, "square")).toHaveCount(4);
    expect(new URL(page.url()).hash).toBe("");
  });
}

test("a flurry of coins is not a flood of rewrites, and the last one is kept", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("coin-game");
  await layOut(game, [], 0);
  const rewrites = await game.evaluate((element) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...given) => replace(...given, count++);
    for (const cell of element.shadowRoot.querySelectorAll("[part=coin-board] [data-square]")) cell.click();
    return count;
  });
  expect(rewrites).toBeLessThan(40);
  await expect(page).toHaveURL(/-ffffffffffffffff-/);
});

test("a held Enter makes one move, and leaving takes two presses", async ({ page, visit }) => {
  await visit("play.html#game=v1-passfirst-64-0080104000220000-99-2ecbd6c6");
  const game = page.locator("coin-game");
  await button(game, "I am the first prisoner").click();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(game, "Leave this game").click();
  await expect(button(game, "I am the second prisoner")).toBeVisible();
  await button(game, "Really leave?").click();
  await expect(square(game, 0)).toBeFocused();
  await expect(button(game, "Pass this device")).toBeVisible();
});
