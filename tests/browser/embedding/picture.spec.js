// The position as an SVG or a PNG, with its alt text and its link.

import { readFileSync } from "node:fs";
import { at } from "../../../scripts/lib/paths.js";
import { flipFor, parityOf, seeded } from "../support/oracle.js";
import { button, expectReadouts } from "../support/widget.js";
import { download, expect, openPanel, playExample, test, written } from "./support.js";

/** Downloads the SVG, and reads it as strict XML. */
async function readSvg(page) {
  const { bytes } = await download(page, "Download SVG");
  expect(`${bytes}`).not.toMatch(/var\(|light-dark|NaN|undefined|<script|href/);
  return page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml");
    const all = (selector) => [...svg.querySelectorAll(selector)];
    const marked = (name) => all(`.coin-board .${name}`).map((mark) => Number(mark.parentNode.dataset.square));
    return {
      errors: all("parsererror").length,
      squares: all(".coin-board [data-square]").length,
      ...Object.fromEntries(["heads", "target", "parity", "flip"].map((name) => [name, marked(name)])),
      lines: all("svg > text").map((text) => text.textContent),
      description: svg.querySelector("desc").textContent,
    };
  }, `${bytes}`);
}

for (const squares of [2, 8, 64, 256]) {
  test(`the SVG of ${squares} squares has the coins, the marks and the readouts`, async ({ page, visit }) => {
    const below = seeded(squares);
    const heads = Array.from({ length: squares }, (_, square) => square).filter(() => below(2));
    const target = below(squares);
    const marks = { Target: target, Parity: parityOf(heads), Flip: flipFor(heads, target) };
    await visit(`?squares=${squares}&target=${target}&heads=${heads}`);
    await openPanel(page, { platform: "picture" });
    const svg = await readSvg(page);
    expect(svg).toMatchObject({
      errors: 0,
      squares,
      heads,
      target: [target],
      parity: [marks.Parity],
      flip: [marks.Flip],
    });
    for (const [name, square] of Object.entries(marks)) {
      const line = svg.lines.indexOf(`${name} = ${square}`);
      expect(svg.lines[line + 1]).toBe(square.toString(2).padStart(Math.log2(squares), "0"));
    }
    expect(svg.description).toBe(await written(page, "alt"));
    expect(svg.description).toContain(`It points to ${marks.Parity}. Flip coin ${marks.Flip} and`);
  });
}

test("a hidden answer is in neither the picture, the alt text nor the linked page", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "picture", answer: true });
  const svg = await readSvg(page);
  expect(svg).toMatchObject({ heads: [17, 21, 38, 44, 55], target: [11], parity: [], flip: [] });
  expect([...svg.lines, svg.description, await written(page, "alt")].join()).not.toMatch(/57|50|111001|110010/);
  await page.goto(blog.origin + (await written(page, "link")));
  const widget = page.locator("coin-puzzle");
  await expectReadouts(widget, { parity: "?", flip: "?" });
  await button(widget, "Reveal").click();
  await playExample(widget);
});

test("with chess labels, the picture and its alt text give chess names too", async ({ page, visit }) => {
  await visit("?labels=chess");
  await openPanel(page, { platform: "picture" });
  const { lines, description } = await readSvg(page);
  expect(lines).toEqual(expect.arrayContaining(["001011 d7", "111001 b1", "110010 c2"]));
  expect(lines.at(-1)).toContain("Flip 50 (c2)");
  expect(description).toContain(
    "17 (b6), 21 (f6), 38 (g4), 44 (e3) and 55 (h2). It points to 57 (b1). Flip coin 50 (c2)",
  );
});

test("the link opens the live board", async ({ page, visit, blog }) => {
  await visit("?squares=16&target=9&heads=3,5");
  await openPanel(page, { platform: "picture" });
  await page.goto(blog.origin + (await written(page, "link")));
  await expectReadouts(page.locator("#puzzle"), { target: 9, parity: parityOf([3, 5]), flip: flipFor([3, 5], 9) });
});

test("the PNG has brass on just the heads, and is light on a dark system", async ({ page, visit }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit();
  await openPanel(page, { platform: "picture", labels: "none" });
  const { name, bytes } = await download(page, "Download PNG");
  expect([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["coin-puzzle.png", "PNG", 2520]);
  const seen = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const pixel = (x, y) => canvas.getImageData(3 * x, 3 * y, 1, 1).data;
    const heads = Array.from({ length: 64 }, (_, square) => square).filter((square) => {
      const [red, , blue] = pixel(460 + 48 * (square % 8), 72 + 48 * Math.floor(square / 8));
      return red - blue > 100;
    });
    return { heads, darkestOfPaper: Math.min(...pixel(1, 1)) };
  }, bytes.toString("base64"));
  expect(seen.heads).toEqual([17, 21, 38, 44, 55]);
  expect(seen.darkestOfPaper).toBeGreaterThan(230);
});

test("the picture's code is in neither widget script", () => {
  const draws = (name) => readFileSync(at("dist", name), "utf8").includes("image/svg+xml");
  expect(["site.js", "coin-puzzle.js", "coin-explainer.js"].filter(draws)).toEqual(["site.js"]);
});
