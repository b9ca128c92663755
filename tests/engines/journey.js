// The main journey, for any browser that WebDriver can drive.

import { expect } from "@playwright/test";
import { Key, until } from "selenium-webdriver";
import { blogPost } from "../browser/support/fixtures.js";
import { flipFor, parityOf } from "../browser/support/oracle.js";
import { open, problemsIn, saveScreenshot, WATCH, widget } from "./driving.js";
import { expectPainted } from "./paint.js";

const POSITION = 'heads="17,21,38,44,55" target="11"';
const POST = `<coin-figure kind="regions" heads="9"></coin-figure><coin-game player="second"></coin-game>
<coin-puzzle id="dark" theme="dark" ${POSITION}></coin-puzzle>
<div style="background:#111;color:#eee"><coin-puzzle id="on-dark" ${POSITION}></coin-puzzle></div>`;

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
  await figure.choose("coin-board", 38);
  await expect.poll(figure.heads).toEqual([9, 38]);
  expect((await figure.all(".lamp", "one.getAttribute('aria-label')"))[0]).toBe("Lamp 1, lit");
}

export async function playRound(game) {
  await game.choose("coin-board", parityOf(await game.heads()));
  await expect.poll(() => game.all("[part~=verdict]", "one.dataset.outcome")).toEqual(["free"]);
}

/** Uses the front page, then a blog post. `site` is from `serveWatched`, and `name` is the screenshot's. */
export async function mainJourney(browser, site, name) {
  await open(browser, site.url);
  await saveScreenshot(browser, name);
  const isDark = await browser.executeScript("return matchMedia('(prefers-color-scheme: dark)').matches");
  await expectPainted(browser, widget(browser, "coin-puzzle"), isDark ? "dark" : "light");
  await useTwoBoards(browser, widget(browser, "coin-puzzle"));
  expect(await problemsIn(browser)).toEqual([]);

  await open(browser, `${site.url}?target=11&heads=17,21,38,44,55#embed?platform=picture&theme=dark`);
  await browser.wait(until.elementLocated({ css: "#embed-preview > *" }));
  await browser.executeScript("document.getElementById('embed-preview').style.width = '720px'");
  await expectPainted(browser, widget(browser, "#embed-preview > *"), "dark", true);

  site.pages.set("/post.html", { body: blogPost(POST, { head: WATCH }) });
  await open(browser, `${site.url}post.html`);
  await useFigure(widget(browser, "coin-figure"));
  await playRound(widget(browser, "coin-game"));
  for (const id of ["#dark", "#on-dark"]) await expectPainted(browser, widget(browser, id), "dark");
  expect(await problemsIn(browser)).toEqual([]);
}
