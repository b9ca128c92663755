// Nothing jumps when a slow script arrives.

import { layoutShift } from "../../../scripts/lib/bench/calm.js";
import { bundle } from "../../../scripts/lib/bundle.js";
import { KINDS, PLAYERS, WIDGETS } from "../support/examples.js";
import { choose, expect, heightOf, openPanel, printed, strictPolicy, test, written } from "./support.js";

const WIDTHS = [320, 360, 414, 600, 660, 700, 768, 1280];
const PROSE = "<p>The post goes on, and its reader should not lose the place.</p>".repeat(40);

async function expectNoShift(page, address) {
  for (const width of WIDTHS) {
    // Tall enough to show what follows the widget.
    await page.setViewportSize({ width, height: 1500 });
    expect(await layoutShift(page, address), `at ${width} px`).toBeLessThan(0.01);
  }
}

/** The height that an element holds before it is defined, less the height that it takes, in each column. */
async function errorsInColumns(page, address, columns) {
  const heights = () =>
    page.locator(WIDGETS).evaluate(
      ({ parentElement: column }, columns) =>
        columns.map((width) => {
          column.style.width = `${width}px`;
          return column.offsetHeight;
        }),
      columns,
    );
  await page.route(/coin-\w+\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(address);
  const held = await heights();
  await page.unrouteAll();
  await page.goto(address);
  await expect(page.locator(".card")).toBeVisible();
  return (await heights()).map((height, index) => ({ column: columns[index], error: held[index] - height }));
}

test("a bare element does shift, so these tests can see one", async ({ page, blog }) => {
  const bare = '<coin-puzzle>Wait.</coin-puzzle><script async src="/coin-puzzle.js"></script>';
  expect(await layoutShift(page, blog.publish(bare + PROSE))).toBeGreaterThan(0.1);
});

test("the panel's snippet shifts nothing", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page);
  await expectNoShift(page, blog.publish((await written(page)) + PROSE));
});

test("the docs' class, with the panel's rule, shifts nothing under a strict policy", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "csp" });
  blog.pages.set("/blog.css", { body: await written(page, "rule") });
  const options = { head: '<link rel="stylesheet" href="/blog.css">', headers: strictPolicy() };
  await expectNoShift(page, blog.publish(printed("html", "coin-puzzle-space") + PROSE, options));
});

test("the explainer shifts nothing", async ({ page, site }) => {
  await expectNoShift(page, site.url);
});

for (const squares of [2, 4, 8, 16, 32, 64, 128, 256]) {
  test(`the panel's snippet and the site's class hold the height of ${squares} squares`, async ({
    page,
    visit,
    blog,
  }) => {
    const columns = [280, 300, 319, 320, 360, 400, 430, 559, 560, 639, 640, 680, 720, 817, 818, 900];
    await visit(`?squares=${squares}&target=1&heads=0`);
    await openPanel(page, { answer: squares === 64 });
    const snippet = await written(page);
    const byClass = snippet.replace(/ style="[^"]*"/, "").replace("<coin-puzzle", '$& class="coin-puzzle-space"');
    const head = `<style>${await bundle("www/styles/space.css")}</style>`;
    for (const body of [snippet, byClass]) {
      const errors = await errorsInColumns(page, blog.publish(body, { head }), columns);
      expect(errors.filter(({ error }) => Math.abs(error) > 1)).toEqual([]);
    }
  });
}

for (const widget of [...KINDS, ...PLAYERS]) {
  test(`the panel's snippet for ${widget} holds its height to within two lines`, async ({ page, visit, blog }) => {
    await visit();
    await openPanel(page, { widget });
    const errors = await errorsInColumns(page, blog.publish(await written(page)), [296, 328, 382, 500, 610, 680, 800]);
    expect(errors.filter(({ error }) => Math.abs(error) > 40)).toEqual([]);
  });
}

test("the panel's rule for a strict policy holds the height", async ({ page, visit, blog }) => {
  await visit("?squares=16");
  await openPanel(page);
  await choose(page, { platform: "csp" });
  blog.pages.set("/blog.css", { body: await written(page, "rule") });
  const options = { head: '<link rel="stylesheet" href="/blog.css">', headers: strictPolicy() };
  const errors = await errorsInColumns(page, blog.publish(await written(page), options), [300, 500, 700]);
  expect(errors.map(({ error }) => error)).toEqual([0, 0, 0]);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the explainer leaves no hole round its fallback", async ({ page, site }) => {
    await page.goto(site.url);
    expect(await heightOf(page.locator("#boards"))).toBeLessThan(200);
    await expect(page.locator("#embed")).toBeHidden();
  });
});
