// Posts made by real site generators.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { at } from "../../../scripts/lib/paths.js";
import { writeFiles } from "../support/fixtures.js";
import { button } from "../support/widget.js";
import { blocksIn, choose, expect, expectDrawn, openPanel, playExample, printed, test, written } from "./support.js";

test("Markdown passes the README's snippet through, and the widget works", async ({ page, blog }) => {
  const [snippet] = blocksIn("README.md", "html");
  const html = new MarkdownIt({ html: true, typographer: true, linkify: true, breaks: true }).render(
    `Try "it" *here*:\n\n${snippet}\nAnd *read* on.`,
  );
  expect(html).toContain(`</p>\n${snippet}<p>And <em>read</em> on.</p>`);
  await page.goto(blog.publish(html));
  await playExample(page.locator("main > div > coin-puzzle"));
});

test("the panel and the docs print the same Hugo shortcode", async ({ page, visit }) => {
  await visit();
  await openPanel(page, { platform: "hugo" });
  await expect(page.locator("#embed-shortcode")).toBeVisible();
  expect(await written(page, "shortcode")).toBe(printed("go-html-template"));
});

test("Hugo builds a post with our shortcode, and its widgets work", async ({ page, visit, host }, { outputDir }) => {
  const hasHugo = !spawnSync("hugo", ["version"]).error;
  test.skip(!hasHugo && !process.env.CI, "hugo is not on PATH");
  expect(hasHugo, "CI must have hugo on PATH").toBe(true);

  await visit();
  await openPanel(page, { platform: "hugo" });
  const fromPanel = [await written(page)];
  for (const widget of ["regions", "scene/guess"]) {
    await choose(page, { widget });
    fromPanel.push(await written(page));
  }
  await choose(page, { widget: "puzzle", lang: "de" });
  await expect(page.locator("#embed-snippet")).toHaveValue(/Brett/);
  const german = await written(page);
  const translated = '{{< coin-puzzle text-random="<b>\\"Zufall\\" & Co" />}}';
  const post = [
    '+++\ntitle = "Coins"\n+++',
    printed("markdown"),
    ...fromPanel,
    translated,
    "{{< coin-puzzle />}}",
    german,
  ];
  const files = {
    "hugo.toml": 'baseURL = "/blog/"\ndisableKinds = ["home", "section", "taxonomy", "term"]',
    "layouts/_default/single.html": '<!doctype html><html lang="en"><title>{{ .Title }}</title>{{ .Content }}</html>',
    "layouts/shortcodes/coin-puzzle.html": printed("go-html-template"),
    "content/posts/coins.md": post.join("\n\n"),
    "static/lang/de.js": readFileSync(at("dist/lang/de.js")),
    "static/coin-puzzle.js": readFileSync(at("dist/coin-puzzle.js")),
    "static/coin-explainer.js": readFileSync(at("dist/coin-explainer.js")),
  };
  writeFiles(outputDir, files);
  execFileSync("hugo", ["--minify", "--source", outputDir, "--cacheDir", join(outputDir, "cache")]);

  const blog = await host({ folder: join(outputDir, "public"), base: "/blog/" });
  await page.goto(`${blog.url}posts/coins/`);
  const puzzles = page.locator("body > div > coin-puzzle");
  await playExample(puzzles.nth(0));
  await playExample(puzzles.nth(1));
  await expect(button(puzzles.nth(2), '<b>"Zufall" & Co')).toBeVisible();
  await expectDrawn(puzzles.nth(3));
  await expect(button(puzzles.nth(4), "Zufall")).toBeVisible();
  await expectDrawn(page.locator('coin-figure[kind="regions"]'));
  await expectDrawn(page.locator('coin-game[step="guess"]'));

  await page.route("**/coin-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  const drawn = (await puzzles.nth(1).boundingBox()).height;
  await page.reload();
  expect((await puzzles.nth(1).locator("canvas").boundingBox()).height).toBe(drawn);
});
