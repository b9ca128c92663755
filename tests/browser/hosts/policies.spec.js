// Hosts and browsers that forbid things.

import { blocksIn } from "../embedding/support.js";
import { figureOf, KINDS, PUZZLE, SMALL } from "../support/examples.js";
import { blogPost, expect, test } from "../support/fixtures.js";
import { part } from "../support/widget.js";
import { expectWorks } from "./support.js";

const STRICT = [
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'",
  "require-trusted-types-for 'script'; trusted-types 'none'",
].join("; ");
const policy = (value) => ({ "content-security-policy": value });

test("a strict policy with Trusted Types sees no violation", async ({ post }) => {
  await expectWorks(await post(PUZZLE, { ...SMALL, headers: policy(STRICT) }));
});

test("a strict policy sees no violation from any figure or game", async ({ page, post }) => {
  const figures = KINDS.map((kind) => figureOf(kind));
  const games = ["first", "second", "warden"].map((player) => `<coin-game player="${player}"></coin-game>`);
  await expectWorks(await post([PUZZLE, ...figures, ...games].join(""), { headers: policy(STRICT) }));
  for (const widget of await page.locator("coin-figure, coin-game").all()) {
    await expect(part(widget, "error")).toBeHidden();
    await widget.locator("button:visible, [data-square]:visible").last().click({ force: true });
  }
});

const WITH_AND_WITHOUT_FALLBACK = "<coin-puzzle><p>Flip coin 50.</p></coin-puzzle><coin-puzzle>\n</coin-puzzle>";

async function expectFallbacks(page, problems, cause) {
  await expect(page.locator("coin-puzzle")).toHaveText(["Flip coin 50.", /needs WebAssembly/]);
  await expect(page.getByText("Flip coin 50.")).toBeVisible();
  await expect(page.evaluate(() => CoinPuzzle.ready)).rejects.toThrow(cause);
  expect(problems.splice(0)).toEqual([expect.stringMatching(new RegExp(`^coin-puzzle: .*${cause.source}`))]);
}

for (const [place, options] of Object.entries({
  body: SMALL,
  head: { script: "", head: '<script src="coin-explainer.js"></script>' },
})) {
  test(`a policy that forbids wasm leaves the fallback (script in the ${place})`, async ({ page, site, problems }) => {
    const body = blogPost(WITH_AND_WITHOUT_FALLBACK, options);
    site.pages.set(`/no-wasm-${place}.html`, { body, headers: policy("script-src 'self'") });
    await page.goto(`${site.url}no-wasm-${place}.html`);
    await expectFallbacks(page, problems, /Content Security [Pp]olicy/);
  });
}

test("a browser with no WebAssembly leaves the fallback", async ({ page, site, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  site.pages.set("/lockdown.html", { body: blogPost(WITH_AND_WITHOUT_FALLBACK, SMALL) });
  await page.goto(`${site.url}lockdown.html`);
  await expectFallbacks(page, problems, /WebAssembly is not defined/);
});

for (const [feature, remove] of Object.entries({
  "color-mix()": () => Object.assign(CSS, { supports: () => false }),
  DecompressionStream: () => delete globalThis.DecompressionStream,
  "constructed stylesheets": () => delete Document.prototype.adoptedStyleSheets,
})) {
  test(`a browser too old for ${feature} keeps the fallback, and is told so`, async ({ page, site, problems }) => {
    await page.addInitScript(remove);
    site.pages.set("/old.html", { body: blogPost(WITH_AND_WITHOUT_FALLBACK, SMALL) });
    await page.goto(`${site.url}old.html`);
    await expect(page.locator("coin-puzzle:not(:defined)")).toHaveText(["Flip coin 50.", /needs a newer browser/]);
    expect(problems.splice(0)).toEqual([expect.stringMatching(/^coin-puzzle: This puzzle needs a newer browser/)]);
  });
}

test("a fallback that is still arriving gets no notice", async ({ page, site, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  site.pages.set("/slow.html", { body: blogPost("", { script: "" }) });
  await page.goto(`${site.url}slow.html`);
  await page.evaluate(() => document.write('<!doctype html><script src="coin-puzzle.js"></script><coin-puzzle>'));
  await expect.poll(() => problems.length).toBe(1);
  await page.evaluate(() => {
    document.write("<p>Flip coin 50.</p></coin-puzzle><coin-puzzle></coin-puzzle>");
    document.close();
  });
  await expectFallbacks(page, problems, /WebAssembly is not defined/);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the README's snippet shows its fallback", async ({ page, post }) => {
    await post(blocksIn("README.md", "html")[0], { script: "" });
    await expect(page.getByText("Flip coin 50")).toBeVisible();
  });
});
