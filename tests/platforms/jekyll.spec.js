// A real Jekyll blog under a base path, made by following the panel.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { download, expect, openPanel, playExample, test, written } from "../browser/embedding/support.js";
import { writeFiles } from "../browser/support/fixtures.js";
import { fromDebian } from "./install.js";

test("the panel's steps work in a Jekyll post under a base path", async ({ page, visit, host }, { outputDir }) => {
  fromDebian("jekyll", "jekyll-theme-minima");
  await visit();
  await openPanel(page, { platform: "jekyll" });
  const script = await download(page, "Download coin-puzzle.js");
  writeFiles(outputDir, {
    [script.name]: script.bytes,
    "_config.yml": "title: A blog\ntheme: minima\nbaseurl: /blog\npermalink: /posts/:title/",
    "_posts/2020-01-01-coins.md": `---\nlayout: post\n---\nTry it.\n\n${await written(page)}\n\nAnd *read* on.\n`,
  });
  execFileSync("jekyll", ["build", "--quiet"], { cwd: outputDir });

  const blog = await host({ folder: join(outputDir, "_site"), base: "/blog/" });
  await page.goto(`${blog.url}posts/coins/`);
  await playExample(page.locator("coin-puzzle"));
  const card = await page.locator("coin-puzzle .card").boundingBox();
  const prose = await page.getByText("And read on.").boundingBox();
  expect(prose.y - card.y - card.height).toBeGreaterThan(12);
});
