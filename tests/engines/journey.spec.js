// The main journey, in Chromium, Firefox and WebKit.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { at } from "../../scripts/lib/paths.js";
import { serve } from "../../scripts/lib/server.js";
import { blogPost } from "../browser/support/fixtures.js";
import { flipFor, parityOf } from "../browser/support/oracle.js";
import { ENGINES, isOnPath, withBrowser } from "./engines.js";

/** Put before a page's own scripts, since WebDriver has no standard way to read the console. */
const WATCH = `<script>
  var problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
</script>`;

/** Drives the first widget that `selector` finds. */
function widget(browser, selector) {
  const inside = (body, ...values) =>
    browser.executeScript(`const root = document.querySelector("${selector}").shadowRoot; ${body}`, ...values);
  const all = (query, read) => inside(`return [...root.querySelectorAll(arguments[0])].map((one) => ${read})`, query);
  async function click(element) {
    await browser.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element);
    await browser.actions().move({ origin: element, duration: 0 }).press().release().perform();
  }
  return {
    all,
    choose: async (board, square) => click((await all(`[part~=${board}] [data-square="${square}"]`, "one"))[0]),
    press: async (name) => click((await all("button", "one"))[(await all("button", "one.textContent")).indexOf(name)]),
    heads: () => all("[part~=coin-board] [part~=heads]", "Number(one.dataset.square)"),
    read: async (part) => Number((await all(`[part~=${part}]`, "one.textContent"))[0]),
  };
}

async function open(browser, url) {
  await browser.get(url);
  // WebKit's screenshot shows the last frame that was painted, so wait for one with the widgets in it.
  await browser.executeAsyncScript(
    "CoinPuzzle.ready.finally(() => requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]())))",
  );
}

async function useTwoBoards(browser, puzzle) {
  async function expectPosition(heads, target) {
    const shown = async () => [
      await puzzle.heads(),
      await puzzle.read("target"),
      await puzzle.read("parity"),
      await puzzle.read("flip"),
    ];
    await expect.poll(shown).toEqual([heads, target, parityOf(heads), flipFor(heads, target)]);
  }
  const start = [17, 21, 38, 44, 55];
  await expectPosition(start, 11);
  for (const [width, height] of await puzzle.all("[data-square]", "[one.offsetWidth, one.offsetHeight]")) {
    expect(width).toBeGreaterThanOrEqual(24);
    expect(Math.abs(width - height)).toBeLessThanOrEqual(1);
  }
  const scrollBars = await puzzle.all(
    ".board",
    "one.offsetWidth - one.clientWidth + one.offsetHeight - one.clientHeight",
  );
  expect(scrollBars).toEqual([0, 0]);
  await puzzle.choose("target-board", 58);
  await expectPosition(start, 58);
  await puzzle.choose("coin-board", 3);
  await expectPosition([3, ...start], 58);
  await puzzle.press("Random");
  await expect.poll(puzzle.heads).not.toEqual([3, ...start]);
  await expectPosition(await puzzle.heads(), 58);
  await puzzle.press("Clear");
  await expectPosition([], 58);

  const type = (...keys) =>
    browser
      .actions()
      .sendKeys(...keys)
      .perform();
  await puzzle.choose("target-board", 0);
  await type(Key.ARROW_DOWN, Key.ARROW_RIGHT, Key.RETURN);
  await expectPosition([], 9);
  // Tab goes to the coin that was focused last.
  await type(Key.TAB, Key.SPACE, Key.END, Key.ARROW_DOWN, Key.RETURN);
  await expectPosition([3, 15], 9);
}

async function useFigure(figure) {
  await figure.choose("coin-board", 6);
  await expect.poll(figure.heads).toEqual([6, 9]);
  expect(await figure.read("parity")).toBe(parityOf([6, 9]));
}

async function playRound(game) {
  await game.choose("coin-board", parityOf(await game.heads()));
  await expect.poll(() => game.all("[part~=verdict]", "one.dataset.outcome")).toEqual(["free"]);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the main journey in ${name}`, async () => {
    const missing = engine.programs.filter((program) => !isOnPath(program)).join(" and ");
    if (missing) {
      if (process.env.CI) throw new Error(`CI must test ${name}, but cannot find ${missing}`);
      console.log(`Skipped ${name}: cannot find ${missing}.`);
      test.skip();
    }
    const site = await serve();
    const index = await (await fetch(site.url)).text();
    site.pages.set("/index.html", { body: index.replace("<script", `${WATCH}<script`) });
    const body = '<coin-figure kind="regions" heads="9"></coin-figure><coin-game player="second"></coin-game>';
    site.pages.set("/post.html", { body: blogPost(body, { head: WATCH }) });

    await withBrowser(engine, async (browser) => {
      await open(browser, site.url);
      mkdirSync(at("target/screenshots"), { recursive: true });
      writeFileSync(at(`target/screenshots/${name.toLowerCase()}.png`), await browser.takeScreenshot(), "base64");
      await useTwoBoards(browser, widget(browser, "coin-puzzle"));
      expect(await browser.executeScript("return problems")).toEqual([]);

      await open(browser, `${site.url}post.html`);
      await useFigure(widget(browser, "coin-figure"));
      await playRound(widget(browser, "coin-game"));
      expect(await browser.executeScript("return problems")).toEqual([]);
    }).finally(site.close);
  });
}
