// The oldest Firefox that we support.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { KINDS } from "../browser/support/examples.js";
import { blogPost } from "../browser/support/fixtures.js";
import { click, open, problemsIn, saveScreenshot, serveWatched, WATCH, widget } from "../engines/driving.js";
import { ENGINES, withBrowser } from "../engines/engines.js";
import { mainJourney, playRound } from "../engines/journey.js";
import { expectPainted } from "../engines/paint.js";
import { fromConda, fromDebian } from "./install.js";

const VERSION = 115;

/** Calls `use` with the browser and the site. Downloads go to the test's own folder. */
async function inOldFirefox(use, theme = "light") {
  const bin = fromConda(`firefox-${VERSION}`, `firefox=${VERSION}`, "geckodriver=0.37");
  // The other libraries that it needs come with Chromium.
  fromDebian("libdbus-glib-1-2", "libx11-xcb1", "libxtst6");
  const prefs = {
    "layout.css.prefers-color-scheme.content-override": theme === "dark" ? 0 : 1,
    "browser.download.folderList": 2,
    "browser.download.dir": test.info().outputPath(),
    "browser.download.alwaysOpenPanel": false,
  };
  const firefox = {
    ...ENGINES.Firefox,
    programs: [join(bin, "geckodriver")],
    capabilities: () => ({
      "moz:firefoxOptions": { binary: join(bin, "FirefoxApp/firefox"), args: ["-headless"], prefs },
    }),
  };
  const site = await serveWatched();
  await withBrowser(firefox, async (browser) => {
    expect((await browser.getCapabilities()).getBrowserVersion()).toMatch(new RegExp(`^${VERSION}\\.`));
    await use(browser, site);
    expect(await problemsIn(browser)).toEqual([]);
  }).finally(site.close);
}

/** Works the page's own controls, by id. */
function controls(browser) {
  const find = (css) => browser.findElement({ css });
  return {
    press: async (css) => click(browser, await find(css)),
    pick: (css, option) =>
      find(css)
        .findElement({ xpath: `.//option[@value="${option}" or .="${option}"]` })
        .click(),
    type: (css, text) => find(css).sendKeys(text),
    read: (css, property) => browser.executeScript(`return document.querySelector("${css}")?.${property}`),
  };
}

for (const theme of ["light", "dark"]) {
  test(`the main journey in Firefox ${VERSION}, in the ${theme} theme`, () =>
    inOldFirefox(async (browser, site) => {
      await open(browser, site.url);
      const paper = await browser.executeScript(
        "return [document.body, document.documentElement].map((one) => getComputedStyle(one).backgroundColor)",
      );
      const red = paper.find((colour) => colour.startsWith("rgb("))?.match(/\d+/)[0];
      expect(red && (red > 128 ? "light" : "dark"), "the page's paper").toBe(theme);
      await mainJourney(browser, site, `firefox-${VERSION}-${theme}`);
    }, theme));
}

test(`the front page's tools work in Firefox ${VERSION}`, () =>
  inOldFirefox(async (browser, site) => {
    await open(browser, site.url);
    const [page, puzzle] = [controls(browser), widget(browser, "#puzzle")];
    await page.pick("#labels", "chess");
    await expect.poll(() => puzzle.all('[part~=coin-board] [data-square="0"]', "one.dataset.label")).toEqual(["a8"]);
    await page.pick("#size", 32);
    await expect.poll(puzzle.heads).toEqual([17, 21]);
    await page.press("#undo-loss");
    await expect.poll(puzzle.heads).toEqual([17, 21, 38, 44, 55]);

    await page.press("#board-text-drawer summary");
    await page.type("#board-text", "5, 9");
    await page.press("#board-form .main");
    await expect.poll(puzzle.heads).toEqual([5, 9]);
    await page.press("#copy-link");
    await expect.poll(() => page.read("#link-note", "textContent")).toMatch(/^Copied/);
    await expect.poll(() => browser.getCurrentUrl()).toContain("board=0x0000000000000220");
    await open(browser, await browser.getCurrentUrl());
    expect(await puzzle.heads()).toEqual([5, 9]);

    await page.press("#fill-screen");
    await expect.poll(() => page.read("#stage", "offsetHeight / innerHeight")).toBeGreaterThan(0.95);
    await expectPainted(browser, puzzle, "light");
    await page.press("#leave-stage");
    await expect.poll(() => page.read("#leave-stage", "offsetHeight")).toBe(0);
  }));

test(`the embed panel works in Firefox ${VERSION}`, () =>
  inOldFirefox(async (browser, site) => {
    await open(browser, site.url);
    const page = controls(browser);
    await page.press("#embed summary");
    await page.pick("#embed-platform", "html");
    await page.type("#embed-folder", site.url);
    await expect.poll(() => page.read("#embed-snippet", "value")).toContain(`${site.url}coin-puzzle.js`);
    const snippet = await page.read("#embed-snippet", "value");
    await expectPainted(browser, widget(browser, "#embed-preview coin-puzzle"), "light");

    await page.pick("#embed-platform", "picture");
    await expect.poll(() => page.read("#embed-alt", "value")).toContain("It points to 57.");
    await page.press("#embed-png");
    const png = test.info().outputPath("coin-puzzle.png");
    await expect.poll(() => existsSync(png) && readFileSync(png).length).toBeGreaterThan(10_000);
    await saveScreenshot(browser, `firefox-${VERSION}-panel`);
    expect(await problemsIn(browser)).toEqual([]);

    site.pages.set("/post.html", { body: blogPost(snippet, { script: "", head: WATCH }) });
    await open(browser, `${site.url}post.html`);
    await expectPainted(browser, widget(browser, "coin-puzzle"), "light");
  }));

test(`every figure opens in Firefox ${VERSION}, and the game's page plays`, () =>
  inOldFirefox(async (browser, site) => {
    const figures = KINDS.map((kind) => `<coin-figure id="${kind}" kind="${kind}"></coin-figure>`);
    site.pages.set("/post.html", { body: blogPost(figures.join(""), { head: WATCH }) });
    await open(browser, `${site.url}post.html`);
    for (const kind of KINDS) {
      const figure = widget(browser, `#${kind}`);
      expect((await figure.all(".card", "one.offsetHeight"))[0], kind).toBeGreaterThan(kind === "board" ? 80 : 200);
      expect(await figure.all("[part~=error]:not([hidden])", "one.textContent"), kind).toEqual([]);
    }
    expect(await problemsIn(browser)).toEqual([]);

    await open(browser, `${site.url}play.html`);
    await browser.executeScript("document.querySelector('coin-game').setAttribute('player', 'second')");
    await playRound(widget(browser, "coin-game"));
  }));
