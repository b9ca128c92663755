// What the site hands out: its downloads, their licences, and the previews of its links.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import JSZip from "jszip";
import { parsePage } from "../../../scripts/lib/html.js";
import { at } from "../../../scripts/lib/paths.js";
import { addPreview, siteAddress } from "../../../scripts/lib/previews.js";
import { filesIn } from "../../../scripts/lib/zip.js";
import { writeFiles } from "../support/fixtures.js";
import { expect, playExample, test } from "./support.js";

const unzip = (name) => JSZip.loadAsync(readFileSync(at("dist", name)));
const PAGES = ["index", "deeper", "play", "dare", "embed"].map((name) => `${name}.html`);

test("the front page offers each download", async ({ page, visit }) => {
  await visit("#downloads");
  const names = [];
  for (const link of await page.locator("#downloads a[download]").all()) {
    const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
    names.push(file.suggestedFilename());
    expect(readFileSync(await file.path()).equals(readFileSync(at("dist", names.at(-1))))).toBe(true);
  }
  expect(names.sort().join(" ")).toBe(
    "coin-explainer.js coin-puzzle-site.zip coin-puzzle-wordpress.zip coin-puzzle.js offline.html",
  );
});

test("the whole site works once unzipped, and offers only what it holds", async ({ page }, { outputDir }) => {
  const { files } = await unzip("coin-puzzle-site.zip");
  for (const [name, file] of Object.entries(files)) writeFiles(outputDir, { [name]: await file.async("nodebuffer") });
  await page.goto(`${pathToFileURL(join(outputDir, "coins/index.html"))}`);
  await playExample(page.locator("#puzzle"));
  const links = await page.locator("#downloads a").evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(links).toHaveLength(5);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...links, ...PAGES].map((name) => `coins/${name}`)));
});

test("every script has a banner, and the notices go wherever the scripts do", async () => {
  const notices = readFileSync(at("dist/NOTICES.txt"), "utf8");
  for (const name of ["The 64 Coins authors", "talc", "wasm-bindgen", "getrandom", "fastrand", "Rust Project"]) {
    expect(notices).toContain(name);
  }
  const plugin = await unzip("coin-puzzle-wordpress.zip");
  expect(await plugin.file("coin-puzzle/NOTICES.txt").async("string")).toBe(notices);
  expect(readFileSync(at("target/npm/NOTICES.txt"), "utf8")).toBe(notices);
  expect(readFileSync(at("dist/offline.html"), "utf8").includes(notices)).toBe(true);
  for (const folder of ["dist", "target/npm"]) {
    const scripts = Object.entries(await filesIn(at(folder))).filter(([name]) => name.endsWith(".js"));
    const bare = scripts.filter(([, code]) => !/^\/\*! coin-puzzle .* MIT .*\*\/$/m.test(`${code}`.slice(0, 200)));
    expect(bare.map(([name]) => name)).toEqual([]);
  }
});

test.describe("to a chat app, which runs no script", () => {
  test.use({ javaScriptEnabled: false });

  for (const name of PAGES) {
    test(`${name} has a title, a description and a picture`, async ({ page, site }) => {
      await page.goto(site.url + name);
      const property = (key) => page.locator(`meta[property="og:${key}"]`).getAttribute("content");
      expect(await property("title")).toBe(await page.title());
      expect((await property("description")).length).toBeGreaterThan(40);
      const png = readFileSync(at("dist", (await property("image")).match(/previews\/.*/)[0]));
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
      expect([await property("image:width"), await property("image:height")]).toEqual(["1200", "630"]);
      // It would take the place of a link's position.
      await expect(page.locator('meta[property="og:url"]')).toHaveCount(0);
    });
  }
});

test("the site's address makes a preview's picture absolute, and a bad one stops the build", () => {
  function pictureAt(address) {
    const $ = parsePage(readFileSync(at("www/play.html")));
    addPreview($, siteAddress(address));
    return $("meta[property='og:image']").attr("content");
  }
  for (const end of ["", "/", "/index.html"]) {
    expect(pictureAt(`https://blog.example/a${end}`)).toBe("https://blog.example/a/previews/play.png");
  }
  for (const address of ["blog.example", "/coins/", "https://blog.example/?a"]) {
    expect(() => pictureAt(address)).toThrow("COIN_PUZZLE_URL must be a full address");
  }
});
