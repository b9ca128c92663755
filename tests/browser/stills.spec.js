// The pictures in our pages' HTML, and how the script takes over from them.

import { readFileSync } from "node:fs";
import { layoutShift, nextFrames } from "../../scripts/lib/bench/calm.js";
import { at } from "../../scripts/lib/paths.js";
import { PHONE, WIDGETS } from "./support/examples.js";
import { expect, holdBack, test } from "./support/fixtures.js";
import { boards, button, expectReadouts, part, square, squaresWith } from "./support/widget.js";

const SCRIPT = /coin-explainer\.js/;

/** Opens a page whose script has not come, and returns the function that wakes it. */
async function openAsleep(page, address) {
  const release = await holdBack(page, SCRIPT);
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await page.waitForFunction(() => customElements.get("coin-game"));
    await page.evaluate(() => CoinPuzzle.ready);
  };
}

/** Runs in the page: what each widget says, and the box of everything in it. */
const looks = (widgets) =>
  widgets.map((widget) =>
    [...widget.shadowRoot.querySelectorAll(".card, .card *")].map((one) => {
      const [box, origin] = [one.getBoundingClientRect(), widget.getBoundingClientRect()];
      const place = box.width ? [box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round) : "";
      return `${one.ariaLabel} ${one.childElementCount || one.textContent} ${place} ${getComputedStyle(one).backgroundColor}`;
    }),
  );

for (const [path, width, colorScheme] of [
  ["index.html", 390, "light"],
  ["index.html", 1280, "dark"],
  ["deeper.html", 390, "dark"],
  ["play.html", 1280, "light"],
  ["ar/index.html", 360, "light"],
]) {
  test(`each still of ${path} is just what its figure opens on, at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const wake = await openAsleep(page, `${site.url}${path}#top`);
    const stills = await page.locator(WIDGETS).evaluateAll(looks);
    await wake();
    await expect(page.locator(".is-still")).toHaveCount(0);
    await page.addStyleTag({ content: ".chapter { content-visibility: visible !important }" });
    await nextFrames(page);
    expect(await page.locator(WIDGETS).evaluateAll(looks)).toEqual(stills);
  });
}

for (const path of ["index.html", "index.html?target=1&heads=2", "deeper.html#cube"]) {
  test(`nothing shifts as ${path} wakes`, async ({ page, site }) => {
    expect(await layoutShift(page, site.url + path)).toBeLessThan(0.005);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("presses on stills take effect when they wake, and an impatient second press does not undo one", async ({
    page,
    site,
  }) => {
    const wake = await openAsleep(page, site.url);
    for (const coin of [50, 50, 1]) await square(boards(page), coin).tap();
    await expect(square(boards(page), 50)).toHaveCSS("outline-style", "dotted");
    const figure = page.locator("#count-figure");
    await button(figure, "Read the next lamp").tap();
    await square(page.locator("#wire-figure"), 0).press("Enter");
    await wake();
    await expectReadouts(boards(page), { parity: 11 ^ 1 });
    await expect(part(figure, "status")).toContainText("16 squares");
    expect(await squaresWith(page.locator("#wire-figure"), "heads")).toEqual([0]);
    await expect(square(page.locator("#wire-figure"), 0)).toBeFocused();
  });
});

test("a press that is under way as the script arrives is not lost", async ({ page, site }) => {
  const release = await holdBack(page, SCRIPT);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await square(boards(page), 50).hover();
  await page.mouse.down();
  release();
  await page.waitForFunction(() => globalThis.CoinPuzzle?.parity);
  await nextFrames(page);
  await page.mouse.up();
  await expectReadouts(boards(page), { parity: 11 });
});

test("no still shows for a link with a position, or to a reader who comes back", async ({ page, site, visit }) => {
  await visit();
  await square(boards(page), 1).click();
  await page.route(SCRIPT, () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-square]:visible")).toHaveCount(0);
  for (const path of [
    "?target=1&heads=2",
    "?answer=hidden",
    "play.html#game=v1-first-2-2-104-d643f388",
    "dare.html?board=0x1",
  ]) {
    await page.goto(site.url + path, { waitUntil: "domcontentloaded" });
    await expect(page.locator("[data-square]").first()).toBeAttached();
    await expect(page.locator("[data-square]:visible"), path).toHaveCount(0);
  }
});

async function expectIllustrated(page) {
  await expect(page.getByText("The pictures are still")).toBeVisible();
  for (const widget of await page.locator(WIDGETS).all()) {
    await expect(widget.locator("[data-square], .player").first()).toBeVisible();
    await expect(widget.locator(".fallback")).toBeVisible();
  }
  await expect(
    page.locator(":is(button:not(.lamp, .plug, .answer, #print-card), select, textarea, #embed):visible"),
  ).toHaveCount(0);
}

for (const path of ["index.html", "deeper.html"]) {
  test(`${path} is an illustrated article with no WebAssembly`, async ({ page, site, problems }) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto(site.url + path);
    await expectIllustrated(page);
    expect(problems.splice(0)).toHaveLength(1);
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test(`${path} is an illustrated article with scripts off`, async ({ page, site }) => {
      await page.goto(site.url + path);
      await expectIllustrated(page);
    });
  });
}

test("the front page fetches the boards' code once", async ({ page, visit }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/coin-\w+\.js|lang\/|words\.js/) ?? [])));
  await visit();
  expect(scripts).toEqual(["coin-explainer.js"]);
});

test("the policy in docs/publishing.md lets the stills show, and a stricter one still gets a working page", async ({
  page,
  host,
  problems,
}) => {
  const [policy] = readFileSync(at("docs/publishing.md"), "utf8").match(/^default-src .*/m);
  await openAsleep(page, (await host({ headers: { "content-security-policy": policy } })).url);
  await expect(square(boards(page), 50)).toBeVisible();
  expect(problems).toEqual([]);
  await page.unrouteAll();
  await page.goto(
    (await host({ headers: { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" } })).url,
  );
  await square(boards(page), 50).click();
  await expectReadouts(boards(page), { parity: 11 });
  await expect(page.locator(".bar")).toHaveCSS("display", "flex");
  problems.splice(0);
});
