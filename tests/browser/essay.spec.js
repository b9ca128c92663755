// The prose round the figures, on the front page and the deeper one.

import { nextFrames } from "../../scripts/lib/bench/calm.js";
import { KINDS, PHONE, WIDGETS } from "./support/examples.js";
import { expect, holdBack, test } from "./support/fixtures.js";
import { square, topOf } from "./support/widget.js";

const PAGES = ["index.html", "deeper.html"];

test("every kind of figure opens cleanly, and every heading and link has its anchor", async ({ page, site, visit }) => {
  const [kinds, places, links] = [[], [], []];
  for (const path of [...PAGES, "play.html", "dare.html"]) {
    await visit(path);
    const all = (selector, name) =>
      page
        .locator(selector)
        .evaluateAll((found, name) => found.map((one) => one[name] ?? one.getAttribute(name)), name);
    kinds.push(...(await all("coin-figure", "kind")));
    places.push(...(await all("[id]", "id")).map((id) => `${site.url}${path}#${id}`));
    links.push(...(await all("a", "href")).filter((link) => link.startsWith(site.url) && link.includes("#")));
    await expect(page.locator('[part="error"]:visible')).toHaveCount(0);
    await expect(page.locator(".chapter h2:not([id])")).toHaveCount(0);
  }
  expect(new Set([...kinds, "board"])).toEqual(new Set(KINDS));
  // The anchor on a link to one scene is for offline.html, which has the story and no embed.html.
  const placeOf = (link) => link.replace(/\?[^#]*/, "").replace("embed.html", "index.html");
  expect(links.filter((link) => !link.endsWith("#top") && !places.includes(placeOf(link)))).toEqual([]);
});

test(`each term lights something that is on screen`, async ({ page, visit }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit();
  const litIn = (figure) =>
    figure.locator(".card").evaluate((card) => {
      const isLit = (style) => style.outlineWidth === "3px" && style.outlineStyle === "solid";
      return [...card.querySelectorAll("*")].filter((element) => isLit(getComputedStyle(element))).length;
    });
  const terms = await page.locator("[data-lights]").all();
  expect(terms).not.toEqual([]);
  for (const term of terms) {
    const figure = page.locator(`#${await term.getAttribute("data-lights")}`);
    await page.evaluate(() => scrollTo(0, 1e6));
    await expect(term).not.toHaveAttribute("tabindex");
    await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await expect(term).toHaveAttribute("tabindex", "0");
    const before = await litIn(figure);
    await term.evaluate((element) => element.focus({ preventScroll: true }));
    expect(await litIn(figure), await term.textContent()).toBeGreaterThan(before);
    await term.blur();
  }
});

for (const path of PAGES) {
  test(`each scene of ${path} fits a phone, upright or on its side, and is a large stage on a wide screen`, async ({
    page,
    visit,
  }) => {
    await visit(path);
    await page.addStyleTag({ content: ".chapter { content-visibility: visible !important }" });
    const scenes = page.locator(`.has-scene > :is(${WIDGETS})`);
    for (const [width, height, most] of [
      [360, 664, 620],
      [430, 664, 620],
      [664, 340, 340],
      [844, 390, 390],
      [1280, 720, 660],
    ]) {
      await page.setViewportSize({ width, height });
      const tall = await scenes.evaluateAll(
        (all, most) =>
          all.filter((one) => one.offsetHeight > most).map(({ id, offsetHeight }) => `${id} ${offsetHeight}`),
        most,
      );
      expect.soft(tall, `at ${width} px`).toEqual([]);
    }
    await page.setViewportSize({ width: 1920, height: 1080 });
    expect((await scenes.last().locator(".stage").boundingBox()).height).toBeGreaterThan(680);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a link, a reload and Back all land in the same place", async ({ page, visit }) => {
    const heading = page.locator("#ledger");
    await visit("index.html#ledger");
    expect(await topOf(heading)).toBeLessThan(20);
    await page.evaluate(() => scrollBy(0, 200));
    const place = await topOf(heading);
    for (const comeBack of [() => page.reload(), () => visit("play.html").then(() => page.goBack())]) {
      await comeBack();
      await page.evaluate(() => CoinPuzzle.ready);
      await expect.poll(() => topOf(heading)).toBe(place);
    }
  });

  test("far chapters wait for the boards, but not for a reader who scrolls", async ({ page, site }) => {
    await page.route(/coin-explainer\.js/, () => {});
    await page.goto(site.url, { waitUntil: "commit" });
    const last = page.locator("main > .chapter").last();
    await expect(page.locator("#reading")).toBeAttached();
    await expect(last).toHaveCSS("content-visibility", "auto");
    await page.evaluate(() => scrollBy(0, 10));
    await expect(last).toHaveCSS("content-visibility", "visible");
  });

  test("a late script leaves a reader who has begun to scroll alone", async ({ page, site }) => {
    const release = await holdBack(page, /coin-explainer/);
    await page.goto(`${site.url}index.html#ledger`, { waitUntil: "commit" });
    await page.locator("#reading").waitFor();
    // Safari has no scroll anchoring to hide a shift.
    await page.locator("html").evaluate((html) => html.style.setProperty("overflow-anchor", "none"));
    const start = await page.evaluate(() => scrollY);
    await page.keyboard.press("PageDown");
    await page.waitForFunction((start) => scrollY > start + 500, start);
    await nextFrames(page, 20);
    await page.locator("#questions").evaluate((heading) => heading.scrollIntoView());
    const place = await topOf(page.locator("#questions"));
    release();
    await page.evaluate(() => customElements.whenDefined("coin-game").then(() => CoinPuzzle.ready.then(() => true)));
    await nextFrames(page);
    expect(await topOf(page.locator("#questions"))).toBe(place);
  });
});

test("an old link to a deeper chapter opens it on its new page, and Back is not trapped", async ({ page, visit }) => {
  await visit("play.html");
  await page.evaluate(() => location.assign("index.html#hamming"));
  await expect(page).toHaveURL(/deeper\.html#hamming$/);
  await expect(page.locator("h2#hamming")).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL(/play\.html$/);
});

test("figures far down a dark page are dark when the reader gets there, and follow a change", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit();
  const card = page.locator("#ledger-figure .card");
  await expect(card).toHaveCSS("color-scheme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await card.scrollIntoViewIfNeeded();
  await expect(card).toHaveCSS("color-scheme", "light");
});

test("the proof uses the reader's own numbers", async ({ page, visit }) => {
  await visit();
  await square(page.locator("#ledger-figure"), 1).click();
  await expect(page.locator(".proof .sum")).toHaveText([
    "111000 56 XOR 001011 11 = 110011 51",
    "111000 56 XOR 110011 51 = 001011 11",
  ]);
  await page.locator("#size").selectOption("16");
  await expect(page.locator(".proof")).toContainText("16 patterns, 16 squares");
});

test("a reader who flips the green coin still finds a sum and a proof with work to do", async ({ page, visit }) => {
  await visit();
  await square(page.locator("#puzzle"), 50).click();
  await expect(page.locator(".proof .sum").first()).toHaveText("111001 57 XOR 001011 11 = 110010 50");
  expect(await page.locator("#ledger-figure").evaluate(({ coinToFlip }) => coinToFlip)).toBe(50);
});

test("hints open one at a time, and all of them for printing", async ({ page, visit }) => {
  await visit();
  await expect(page.getByText("A second hint")).toBeHidden();
  await page.getByText("Take a hint").click();
  await expect(page.getByText("A second hint")).toBeVisible();
  await expect(page.getByText("A third hint")).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".chapter details:not([open])")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".chapter details[open]")).toHaveCount(1);
});
