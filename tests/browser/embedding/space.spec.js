// Nothing jumps when a slow script arrives.

import { layoutShift } from "../../../scripts/lib/bench/calm.js";
import { bundle } from "../../../scripts/lib/bundle.js";
import { KINDS, PLAYERS, WIDGETS } from "../support/examples.js";
import { choose, expect, openPanel, playExample, printed, strictPolicy, test, written } from "./support.js";

const WIDTHS = [320, 360, 414, 600, 660, 700, 768, 1280];
const PROSE = "<p>The post goes on, and its reader should not lose the place.</p>".repeat(40);

async function expectNoShift(page, address) {
  for (const width of WIDTHS) {
    // Tall enough to show what follows the widget.
    await page.setViewportSize({ width, height: 1500 });
    expect(await layoutShift(page, address), `at ${width} px`).toBeLessThan(0.01);
  }
}

/** The widgets that hold a height before they are defined, and then take one that differs by more than `slack`. */
async function misfits(page, address, columns, slack) {
  const heights = () =>
    page.locator(WIDGETS).evaluateAll(
      (widgets, columns) =>
        columns.flatMap((width) => {
          document.querySelector("main").style.width = `${width}px`;
          return widgets.map((one) => [one.parentElement.offsetHeight, `${one.cloneNode().outerHTML} at ${width} px`]);
        }),
      columns,
    );
  await page.route(/coin-\w+\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(address);
  const held = await heights();
  await page.unrouteAll();
  await page.goto(address);
  await expect(page.locator(".card")).toHaveCount(held.length / columns.length);
  expect(held).not.toEqual([]);
  return (await heights()).filter(([height], index) => Math.abs(held[index][0] - height) > slack);
}

test("a bare element does shift, so these tests can see one", async ({ page, blog }) => {
  const bare = '<coin-puzzle>Wait.</coin-puzzle><script async src="/coin-puzzle.js"></script>';
  expect(await layoutShift(page, blog.publish(bare + PROSE))).toBeGreaterThan(0.1);
});

test("the docs' class, with the panel's rule, shifts nothing under a strict policy", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "csp" });
  blog.pages.set("/blog.css", { body: await written(page, "rule") });
  const options = { head: '<link rel="stylesheet" href="/blog.css">', headers: strictPolicy() };
  await expectNoShift(page, blog.publish(printed("html", "coin-puzzle-space") + PROSE, options));
  await playExample(page.locator("coin-puzzle"));
});

test("the explainer shifts nothing", async ({ page, site }) => {
  await expectNoShift(page, site.url);
});

test("the panel's snippet and the site's class hold the height of every size", async ({ page, visit, blog }) => {
  await visit("?target=1&heads=0");
  await openPanel(page);
  const snippets = [];
  for (const squares of [2, 4, 8, 16, 32, 64, 128, 256]) {
    await page.locator("#size").selectOption(`${squares}`);
    await choose(page, { answer: squares === 64 });
    const snippet = await written(page);
    expect(snippet.includes(`squares="${squares}"`)).toBe(squares !== 64);
    snippets.push(
      snippet,
      snippet.replace(/ style="[^"]*"/, "").replace("<coin-puzzle", '$& class="coin-puzzle-space"'),
    );
  }
  const head = `<style>${await bundle("www/widget/styles/space.css")}</style>`;
  const columns = [280, 300, 319, 320, 360, 400, 430, 559, 560, 639, 640, 680, 720, 817, 818, 900];
  expect(await misfits(page, blog.publish(snippets.join(""), { head }), columns, 1)).toEqual([]);
});

test("the snippet for each figure and game holds its height to within two lines", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page);
  const snippets = [];
  for (const widget of [...KINDS, ...PLAYERS]) {
    await choose(page, { widget });
    snippets.push(await written(page));
  }
  expect(await misfits(page, blog.publish(snippets.join("")), [296, 328, 382, 500, 610, 680, 800], 40)).toEqual([]);
});

test("the panel's rule for a strict policy holds the height", async ({ page, visit, blog }) => {
  await visit("?squares=16");
  await openPanel(page);
  await choose(page, { platform: "csp" });
  blog.pages.set("/blog.css", { body: await written(page, "rule") });
  const options = { head: '<link rel="stylesheet" href="/blog.css">', headers: strictPolicy() };
  expect(await misfits(page, blog.publish(await written(page), options), [300, 500, 700], 0)).toEqual([]);
});
