// What the widgets cost a page, in the measures that do not depend on the machine's speed.

import { changesPerFlip, idleWork } from "../../scripts/lib/bench/calm.js";
import { gzippedBytes, pageBytes } from "../../scripts/lib/bench/weight.js";
import { at } from "../../scripts/lib/paths.js";
import { SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";

/** Just above what each weighs. Raise one only for something that readers will be glad of. */
const CEILINGS = { "coin-puzzle.js": 47_800, "coin-explainer.js": 110_500, page: 181_000 };

test("the scripts and the page stay under their byte ceilings", async ({ page, site }) => {
  for (const script of ["coin-puzzle.js", "coin-explainer.js"]) {
    expect(gzippedBytes(at("dist", script)), script).toBeLessThanOrEqual(CEILINGS[script]);
  }
  expect(await pageBytes(page, site.url)).toBeLessThanOrEqual(CEILINGS.page);
});

test("a flip makes the same few DOM changes on any size of board", async ({ page, post }) => {
  await post("", SMALL);
  const changes = await Promise.all([16, 64, 256].map((squares) => changesPerFlip(page, squares)));
  expect(new Set(changes).size).toBe(1);
  expect(changes[0]).toBeGreaterThan(0);
  expect(changes[0]).toBeLessThan(25);
});

for (const path of ["index.html", "play.html"]) {
  test(`${path} asks for no timer or frame while idle`, async ({ page, site }) => {
    expect(await idleWork(page, site.url + path)).toBe(0);
  });
}
