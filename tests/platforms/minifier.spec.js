// The minifier inside many of WordPress's caching plugins.

import { execFileSync } from "node:child_process";
import { at } from "../../scripts/lib/paths.js";
import { expectWorks } from "../browser/hosts/support.js";
import { PUZZLE } from "../browser/support/examples.js";
import { expect, test } from "../browser/support/fixtures.js";
import { button } from "../browser/support/widget.js";
import { fromDebian } from "./install.js";

const MINIFY = `require "MatthiasMullie/Minify/autoload.php";
echo (new MatthiasMullie\\Minify\\JS(array_slice($argv, 1)))->minify();`;

for (const script of ["coin-puzzle.js", "coin-explainer.js"]) {
  test(`${script} works once matthiasmullie/minify has joined it to a pack`, async ({ post, site }) => {
    fromDebian("php-cli", "php-matthiasmullie-minify");
    const body = execFileSync("php", ["-r", MINIFY, at("dist/lang/de.js"), at("dist", script)]);
    site.pages.set("/cached.js", { body });
    const widget = await post(`<div lang="de">${PUZZLE}</div>`, { script: "cached.js" });
    await expectWorks(widget);
    await expect(button(widget, "Zufall")).toBeVisible();
  });
}
