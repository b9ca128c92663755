// Back and reload lose nothing. Playwright runs Chromium with the back/forward cache off.

import { expect, test } from "./support/fixtures.js";
import { boards, button, expectReadouts, square, squaresWith, topOf } from "./support/widget.js";

const link = (page, name) => page.getByRole("link", { name, exact: true }).last();
const sheetOn = (page) => page.locator("#sheet .questions").first().innerHTML();

async function reload(page) {
  await page.reload();
  await page.evaluate(() => CoinPuzzle.ready);
}

test("the boards outlast a heading, a reload, Back and another reload", async ({ page, visit }) => {
  await visit();
  await link(page, "Learn the trick").click();
  await square(boards(page), 5, "target-board").click();
  await square(boards(page), 9).click();
  await reload(page);
  await page.goBack();
  await expect(page).toHaveURL(/\?squares=64&target=5&board=0x0080104000220200$/);
  await square(boards(page), 1).click();
  await reload(page);
  await expectReadouts(boards(page), { target: 5, parity: 57 ^ 9 ^ 1 });
  await page.goForward();
  await expect(page).toHaveURL(/board=0x0080104000220202#rules$/);
});

test("the boards outlast a jump back from another page to an earlier entry", async ({ page, visit }) => {
  await visit();
  await link(page, "Learn the trick").click();
  await square(boards(page), 9).click();
  await visit("deeper.html");
  await page.evaluate(() => void setTimeout(() => history.go(-2)));
  await expectReadouts(boards(page), { parity: 57 ^ 9 });
});

for (const flips of [21, 301]) {
  test(`a reload straight after ${flips} quick flips has the last`, async ({ page, visit }) => {
    await visit("#boards");
    const entries = await page.evaluate(() => history.length);
    const reloaded = page.waitForEvent("load");
    await square(boards(page), 50).evaluate((cell, flips) => {
      for (let flip = 0; flip < flips; flip++) cell.click();
      location.reload();
    }, flips);
    await reloaded;
    await expectReadouts(boards(page), { parity: 11, flip: 0 });
    await expect(page).toHaveURL(/\?squares=64&target=11&board=0x0084104000220000#boards$/);
    const traces = await page.evaluate(() => [history.length, localStorage.length, sessionStorage.length]);
    expect(traces).toEqual([entries, 0, 0]);
  });
}

test("with storage refused, the history still keeps the page", async ({ page, visit }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    }),
  );
  await visit();
  await page.getByText("Take a hint").click();
  await square(boards(page), 9).click();
  await reload(page);
  await expectReadouts(boards(page), { parity: 57 ^ 9 });
  await expect(page.getByText("A second hint")).toBeVisible();
});

test("the address keeps within Safari's allowance, and catches up after a refusal", async ({ page, visit }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    globalThis.rewrites = 0;
    history.replaceState = (...given) => {
      if (globalThis.refuses) throw new DOMException("Too many", "SecurityError");
      rewrites++;
      replace(...given);
    };
  });
  await visit();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => (rewrites = 0));
  const flip = (number) => square(boards(page), number).dispatchEvent("click");
  for (let second = 0; second < 30; second++) {
    await square(boards(page), 1).evaluate((cell) => Array.from({ length: 10 }, () => cell.click()));
    await page.clock.runFor(1000);
  }
  expect(await page.evaluate(() => rewrites)).toBeLessThan(100);
  await page.evaluate(() => (globalThis.refuses = true));
  await flip(50);
  await page.clock.runFor(5000);
  await page.evaluate(() => (globalThis.refuses = false));
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/board=0x0084104000220000$/);
});

test("open hints, the panel's choices, a draft and the place on the page outlast a reload", async ({ page, visit }) => {
  await visit();
  await page.getByText("More", { exact: true }).click();
  await page.locator("#board-text").fill("17, 21, and so on");
  await page.getByText("Embed this", { exact: true }).click();
  await page.locator("#embed-platform").selectOption("astro");
  await page.locator("#embed-theme").selectOption("dark");
  await page.locator("#embed-folder").fill("/js/");
  const snippet = await page.locator("#embed-snippet").inputValue();
  for (const hint of ["Take a hint", "A second hint", "A third hint", "The last hint"]) {
    await page.getByText(hint).click();
  }
  await link(page, "Going deeper").click();
  const top = await topOf(page.locator("#deeper"));
  await reload(page);
  await expect(page.locator("#embed-snippet")).toHaveValue(snippet);
  await expect(page.locator("#board-text")).toHaveValue("17, 21, and so on");
  await expect(page.getByText("Six yes-or-no answers pick")).toBeVisible();
  await expect.poll(async () => Math.abs((await topOf(page.locator("#deeper"))) - top)).toBeLessThan(3);
});

test("the lesson plan is open again after a scene, and after its sheet", async ({ page, visit }) => {
  await visit("play.html");
  await page.locator("#lesson > summary").click();
  await link(page, "sheet").click();
  await expect(page.locator("#sheet-form")).toBeInViewport();
  await button(page, "New boards").click();
  const printed = await sheetOn(page);
  await page.goBack();
  await link(page, "Two lamps").click();
  await expect(page.locator("coin-figure")).toBeVisible();
  await page.goBack();
  await expect(link(page, "Two lamps")).toBeInViewport();
  await expect(page.locator("#plan")).not.toBeInViewport();
  await link(page, "sheet").click();
  await expect(page.locator("#sheet-form")).toBeInViewport();
  expect(await sheetOn(page)).toBe(printed);
});

test("a sheet's answers say how to get it back, and both ways work", async ({ page, site, visit }) => {
  await visit("play.html#class=5693-16-6-both");
  await expect(page.locator(".paper.answers")).toContainText(
    "type 5693 as its Set, with 16 squares, 6 boards and Both",
  );
  const [printed, address] = [await sheetOn(page), await page.locator(".again b").last().textContent()];
  expect(address).toBe(`${site.url}play.html#class=5693-16-6-both`);
  await visit("play.html#class=1234-16-6-both");
  await expect(page.locator(".paper.answers small")).toHaveText("Set 1234");
  await page.goBack();
  await expect(page.locator(".paper.answers small")).toHaveText("Set 5693");
  await button(page, "New boards").click();
  await page.locator("select[name=boards]").selectOption("12");
  const field = page.getByLabel("Set", { exact: true });
  await expect(page).toHaveURL(new RegExp(`#class=${await field.inputValue()}-16-12-both$`));
  expect(await sheetOn(page)).not.toBe(printed);
  await field.fill("56");
  await field.press("Enter");
  await expect(page.locator("#sheet-note")).toContainText("four digits");
  await page.locator("select[name=boards]").selectOption("6");
  await field.fill("5693");
  await field.press("Enter");
  expect(await sheetOn(page)).toBe(printed);
});

async function passToFirstPrisoner(game) {
  await game.getByLabel("Play as").selectOption("With friends");
  await button(game, "16 squares").click();
  const heads = await squaresWith(game, "heads");
  await button(game, "Pass this device").click();
  return heads;
}

for (const path of ["offline.html", "/play.html"]) {
  test(`a game on one device outlasts a reload of /${path}`, async ({ page, site }) => {
    await page.goto(site.url + path);
    const game = page.locator("#game");
    const heads = await passToFirstPrisoner(game);
    await page.reload();
    await button(game, "I am the first prisoner").click();
    expect(await squaresWith(game, "heads")).toEqual(heads);
  });
}

test("another game's link asks before it ends a game on one device, and Back is an answer", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("#game");
  const heads = await passToFirstPrisoner(game);
  await visit("play.html#game=v1-first-2-2-104-d643f388");
  await expect(button(game, "Keep this game")).toBeVisible();
  await page.goBack();
  await button(game, "I am the first prisoner").click();
  expect(await squaresWith(game, "heads")).toEqual(heads);
});

test("hints, the coach and the warden's steps outlast a reload", async ({ page, visit }) => {
  await visit("play.html");
  const game = page.locator("#game");
  async function expectKept() {
    const words = () => game.locator(".figure").innerText();
    const before = await words();
    await reload(page);
    await expect.poll(words).toBe(before);
  }
  await button(game, "16 squares").press("Enter");
  for (const hint of [1, 2]) await button(game, `Hint ${hint} of 4`).press("Enter");
  await expectKept();
  await button(game, "Coach me").press("Enter");
  const isOdd = (await squaresWith(game, "heads")).filter((head) => head % 4 === 1).length % 2;
  await button(game, isOdd ? "Odd" : "Even").press("Enter");
  await expectKept();
  await game.getByLabel("Play as").selectOption("Warden");
  await button(game, "Call the prisoners").press("Enter");
  for (let step = 0; step < 2; step++) {
    await expectKept();
    await button(game, "Next step").press("Enter");
  }
  await expectKept();
});
