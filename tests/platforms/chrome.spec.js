// The oldest Chrome that we support, which compiles no wasm of our size on the page's own thread.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { chromiumFlags } from "../../scripts/lib/chromium.js";
import { at } from "../../scripts/lib/paths.js";
import { expect, expectDrawn, playExample, test } from "../browser/embedding/support.js";
import { expectWorks } from "../browser/hosts/support.js";
import { figureOf, KINDS, POSITION, PUZZLE, WIDGETS } from "../browser/support/examples.js";
import { blogPost } from "../browser/support/fixtures.js";
import { fromNpm } from "./install.js";

const VERSION = 111;

const oldTest = test.extend({
  browser: [
    async ({ playwright }, use) => {
      const modules = fromNpm(`chromium-${VERSION}`, `@sparticuz/chromium@${VERSION}.0.0`);
      const executablePath = join(modules, "@sparticuz/chromium/bin/chromium");
      if (!existsSync(executablePath)) {
        writeFileSync(executablePath, brotliDecompressSync(readFileSync(`${executablePath}.br`)), { mode: 0o755 });
      }
      // This build is from a few days before the release switched color-mix() on.
      const args = [...chromiumFlags(), "--disable-gpu", "--enable-blink-features=CSSColor4"];
      const browser = await playwright.chromium.launch({ executablePath, args });
      expect(browser.version()).toMatch(new RegExp(`^${VERSION}\\.`));
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 900_000 },
  ],
});

oldTest(`the site and both scripts work in Chrome ${VERSION}`, async ({ page, visit, post }) => {
  for (const path of ["index.html", "embed.html?heads=17,21,38,44,55&target=11"]) {
    await visit(path);
    await playExample(page.locator("coin-puzzle").first());
    await page.screenshot({ path: at(`target/screenshots/chrome-${VERSION}-${path.split(".")[0]}.png`) });
  }
  const others = [...KINDS.map((kind) => figureOf(kind)), '<coin-game player="second"></coin-game>'];
  await expectWorks(await post(PUZZLE + others.join("")));
  for (const widget of await page.locator(WIDGETS).all()) await expectDrawn(widget);
  expect(await page.evaluate(() => CoinPuzzle.parity([17, 21]))).toBe(4);
});

oldTest(
  `the npm elements work in Chrome ${VERSION}, and the functions once those are defined`,
  async ({ page, host }) => {
    const site = await host({ folder: at("target/npm") });
    const body = `<coin-puzzle ${POSITION}></coin-puzzle>${figureOf("cube")}<output></output>
    <script type="module">
      import "./element.js";
      import "./explainer.js";
      import { parity } from "./index.js";
      await customElements.whenDefined("coin-puzzle");
      document.querySelector("output").append(parity([17, 21]));
    </script>`;
    site.pages.set("/post.html", { body: blogPost(body, { script: "" }) });
    await page.goto(`${site.url}post.html`);
    await playExample(page.locator("coin-puzzle"));
    await expectDrawn(page.locator("coin-figure"));
    await expect(page.locator("main > output")).toHaveText("4");
  },
);
