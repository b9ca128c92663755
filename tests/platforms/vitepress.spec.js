// A real VitePress site under a base path, made by following the panel and the docs.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { at } from "../../scripts/lib/paths.js";
import { choose, expect, openPanel, playExample, printed, test, written } from "../browser/embedding/support.js";
import { writeFiles } from "../browser/support/fixtures.js";
import { button, squaresWith } from "../browser/support/widget.js";
import { fromNpm } from "./install.js";

test("the snippets work in VitePress, on a first visit and after its router moves", async ({
  page,
  visit,
  host,
}, info) => {
  const modules = fromNpm("vitepress", "vitepress@1.6.4");
  await visit();
  await openPanel(page, { platform: "vitepress", lang: "de" });
  await page.getByLabel("Address of the folder").fill("/blog/");
  const boards = await written(page);
  await choose(page, { widget: "regions", lang: "" });
  const figure = await written(page);

  const folder = info.outputPath("site");
  mkdirSync(join(folder, ".vitepress"), { recursive: true });
  symlinkSync(modules, join(folder, "node_modules"));
  for (const name of ["coin-puzzle.js", "coin-explainer.js", "lang/de.boards.js"]) {
    cpSync(at("dist", name), join(folder, "public", name));
  }
  writeFiles(folder, {
    ".vitepress/config.mjs": 'export default { base: "/blog/" };',
    "index.md": `[Onward](./more)\n\n${boards}\n\nAnd *read* on.\n`,
    "more.md": `${figure}\n\n${printed("vue", "v-pre").replace('src="/', 'src="/blog/')}`,
  });
  execFileSync(join(modules, ".bin/vitepress"), ["build"], { cwd: folder, stdio: "pipe" });

  const blog = await host({ folder: join(folder, ".vitepress/dist"), base: "/blog/" });
  await page.goto(blog.url);
  await playExample(page.locator("coin-puzzle"));
  await expect(button(page, "Zufall")).toBeVisible();
  await expect(page.getByText("And read on.")).toBeVisible();
  await page.getByRole("link", { name: "Onward" }).click();
  await expect.poll(() => squaresWith(page.locator("coin-figure"), "heads")).toEqual([17, 21, 38, 44, 55]);
  await playExample(page.locator("coin-puzzle"));
});
