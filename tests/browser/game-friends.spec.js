// Games with friends on play.html: on one device, and by links.

import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectAccessible,
  expectOutcome,
  expectStatus,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

const FIRST = "#game=v1-first-64-0080104000220000-209-4064d35a";
const WAITING = "#game=v1-sendfirst-64-0080104000220000-254-6215a98e";
const GUESS = "#game=v1-guess-64-0084104000220000-40-89525b5a";

async function layOut(game, heads, target) {
  await game.getByLabel("Play as").selectOption("With friends");
  for (const name of ["64 squares", "Clear"]) await button(game, name).click();
  for (const coin of heads) await square(game, coin).click();
  await square(game, target, "target-board").click();
}

test("one device goes round, and every reload opens covered", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("#game");
  const entries = await page.evaluate(() => history.length);
  async function reloadAs(player) {
    await page.reload();
    await expectStatus(game, `Give this device to the ${player}`);
    await expect(part(game, "square")).toHaveCount(0);
    await button(game, `I am the ${player}`).click();
    await expect(part(game, "coin-board")).toBeFocused();
  }
  await layOut(game, [3, 60], 37);
  await reloadAs("warden");
  await button(game, "Pass this device").click();
  await expect(part(game, "status")).toBeFocused();
  await expectAccessible(page);
  await reloadAs("first prisoner");
  await reloadAs("first prisoner");
  expect(await squaresWith(game, "heads")).toEqual([3, 60]);
  await square(game, flipFor([3, 60], 37)).click();
  expect((await game.locator(".card").innerHTML()).replace(/<svg.*<\/svg>/, "")).not.toContain("37");
  await reloadAs("second prisoner");
  await expect(game.locator('[part~="is-target"], [part~="is-flip"], [part~="is-parity"]')).toHaveCount(0);
  await square(game, 37).click();
  await page.reload();
  await expectOutcome(game, "free");
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await game.getByLabel("Play as").selectOption("First prisoner");
  expect(new URL(page.url()).hash).toBe("");
});

test("a game passes by links between three browsers", async ({ page, visit, browser, problems }) => {
  async function follow(from) {
    const other = await (await browser.newContext()).newPage();
    other.on("pageerror", (error) => problems.push(error.message));
    await other.goto(await part(from, "link").inputValue());
    return other.locator("#game");
  }
  await visit("play.html");
  const warden = page.locator("#game");
  await layOut(warden, [17, 21, 38, 44, 55], 11);
  await button(warden, "Send a link").click();
  const sent = await part(warden, "link").inputValue();
  await page.reload();
  await expect(part(warden, "link")).toHaveValue(sent);
  await expect(button(warden, "I am the first prisoner")).toHaveCount(0);
  await expect(part(warden, "link")).toHaveValue(/\/play.html#game=v2-first-64-0080104000220000-/);
  await expectAccessible(page);

  const first = await follow(warden);
  await square(first, 50).click();
  await first.page().reload();
  await expect(part(first, "link")).toHaveValue(/#game=v2-second-64-0084104000220000-\d+-\w{8}$/);

  const second = await follow(first);
  await second.page().reload();
  await expect(part(second, "is-target")).toHaveCount(0);
  await square(second, 11).click();
  await expect(part(second, "verdict")).toBeHidden();

  await part(warden, "reply").fill(await part(second, "link").inputValue());
  await button(warden, "Check").click();
  await expectOutcome(warden, "free");
  await expect(warden.locator(".words")).toBeFocused();
  await second.page().goto(await part(warden, "link").inputValue());
  await expectOutcome(second, "free");
  expect(await squaresWith(second, "is-flip")).toEqual([50]);
  for (const game of [first, second]) await game.page().context().close();
});

test("a guess opened in a new tab asks the warden for the target, and to confirm it", async ({ page, visit }) => {
  await visit(`play.html${GUESS}`);
  const game = page.locator("#game");
  await expect(square(game, 12)).toHaveAccessibleName("12, tails (guessed) (row 1, column 4)");
  await expectAccessible(page);
  for (const target of [12, 11]) await square(game, target).click();
  await expect(part(game, "verdict")).toBeHidden();
  await button(game, "Yes, the key was there").click();
  await expectOutcome(game, "caught");
  await expect(part(game, "hint")).toContainText("The guess misread lamps 4, 5, 6");
});

test("a guess opened in the waiting tab is judged and announced", async ({ page, visit }) => {
  await visit(`play.html${WAITING}`);
  await visit(`play.html${GUESS}`);
  await expect(announcement(page.locator("#game"))).toContainText("The prisoners are caught.");
  await page.goBack();
  await expect(page).toHaveURL(/#game=v1-verdict/);
  await expectOutcome(page.locator("#game"), "caught");
});

test("a link is copied, and a pasted one is read at once", async ({ page, visit, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(`play.html${WAITING}`);
  const game = page.locator("#game");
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
  const game = page.locator("#game");
  await button(game, "Copy link").click();
  await expect(announcement(game)).toHaveText("Copy the selected link.");
  await expect(part(game, "link")).toBeFocused();
  expect(await part(game, "link").evaluate((field) => field.selectionEnd - field.selectionStart)).toBeGreaterThan(40);
});

for (const cut of [FIRST.slice(0, -1), "#gam"]) {
  test(`the damaged link ${cut} says so, until the reader plays on`, async ({ page, visit }) => {
    await visit(`play.html${cut}`);
    const game = page.locator("#game");
    await page.reload();
    await expect(part(game, "status")).toHaveText(/^This link is cut short or damaged/);
    await expect(part(game, "error")).toBeHidden();
    await expect(part(game, "square")).toHaveCount(0);
    await button(game, "Play without it").click();
    await expect(part(game, "square")).toHaveCount(2);
    expect(new URL(page.url()).hash).toBe("");
  });
}

test("a flurry of coins is not a flood of rewrites, and the last one is kept", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("#game");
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

test("the share sheet gets the link, which is copied only if the sheet fails", async ({
  page,
  visit,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  // Chromium on Linux has no share sheet.
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      globalThis.shared = data;
      if (refusal) throw new DOMException("", refusal);
    };
  });
  await visit(`play.html${WAITING}`);
  for (const [refusal, news] of Object.entries({
    "": "Copy link",
    AbortError: "Copy link",
    NotAllowedError: "Copied.",
  })) {
    await page.evaluate((refusal) => void Object.assign(globalThis, { refusal, shared: null }), refusal);
    await button(page, "Share").press("Enter");
    expect(await page.evaluate(() => shared)).toEqual({ url: `${site.url}play.html${FIRST}` });
    await expect(part(page, "copy")).toHaveText(news);
  }
});

test("a friend can play from the sender's own address, even with its = escaped", async ({ page, visit }) => {
  await visit(`play.html${WAITING.replace("=", "%3D")}`);
  const game = page.locator("#game");
  await expect(button(game, "Share")).toBeHidden();
  await button(game, "I am the first prisoner").click();
  await square(game, 50).click();
  await expect(part(game, "link")).toHaveValue(/#game=v1-second-64-0084104000220000-f61291fe$/);
});

test("another game's link asks before it replaces a waiting game, even after a reload", async ({ page, visit }) => {
  const other = "#game=v1-first-2-2-104-d643f388";
  const game = page.locator("#game");
  await visit(`play.html${WAITING}`);
  await visit(`play.html${other}`);
  await expect(announcement(game)).toContainText("A game is still waiting here.");
  await page.reload();
  await expectAccessible(page);
  await button(game, "Keep this game").click();
  expect(new URL(page.url()).hash).toBe(WAITING);
  await visit(`play.html${other}`);
  await button(game, "Open the link").click();
  await expect(part(game, "square")).toHaveCount(2);
  expect(new URL(page.url()).hash).toBe(other);
});

test("a game with friends outlasts a visit to the crib, a reload and Back", async ({ page, visit }) => {
  const game = page.locator("#game");
  await visit(`play.html${FIRST}`);
  await visit("play.html#crib");
  await page.reload();
  expect(new URL(page.url()).hash).toBe("#crib");
  await square(game, 50).click();
  await page.goBack();
  await expect(page).toHaveURL(/#game=v1-sendsecond/);
  await expect(part(game, "square")).toHaveCount(0);
});

test("a round played alone, and the ladder, outlast a reload and Back", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("#game");
  await game.getByLabel("Play as").selectOption("Second prisoner");
  await square(game, parityOf(await squaresWith(game, "heads"))).click();
  await button(game, "Try 4 squares").click();
  await expect(part(game, "square")).toHaveCount(4);
  await button(game, "64 squares").click();
  const heads = await squaresWith(game, "heads");
  await page.reload();
  await page.getByRole("link", { name: "read the story" }).click();
  await page.goBack();
  await expect(button(game, "2 squares, won")).toBeVisible();
  expect(await squaresWith(game, "heads")).toEqual(heads);
  await square(game, parityOf(heads)).click();
  await expectOutcome(game, "free");
  expect(new URL(page.url()).hash).toBe("");
});
