// However the host serves and loads the script.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { at } from "../../../scripts/lib/paths.js";
import { POSITION, PUZZLE, SMALL } from "../support/examples.js";
import { blogPost, expect, test } from "../support/fixtures.js";
import { expectReadouts, square, squaresWith } from "../support/widget.js";
import { expectWorks } from "./support.js";

const SCRIPTS = ["coin-puzzle.js", "coin-explainer.js"];
const source = (name) => readFileSync(at("dist", name), "utf8");
const tag = (name, how = "") => `<script ${how} src="${name}"></script>`;

for (const script of SCRIPTS) {
  test(`${script} is the only request, in any language, so no server can mislabel the wasm`, async ({ page, post }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url().split("/").pop()));
    await expectWorks(await post(`<div lang="ru">${PUZZLE}</div>`, { script }));
    expect(requests.filter((name) => !/\.(html|ico)$/.test(name))).toEqual([script]);
  });

  test(`${script} works when read as another character set`, async ({ post, site }) => {
    const headers = { "content-type": "application/octet-stream; charset=shift_jis" };
    site.pages.set(`/legacy-${script}`, { body: source(script), headers });
    await expectWorks(await post(PUZZLE, { script: `legacy-${script}` }));
    expect(source(script)).toMatch(/^[\n -~]+$/);
  });

  test(`${script} has no string that a caching plugin's minifier would cut`, () => {
    const lengths = source(script)
      .split(/["'`]/)
      .map(({ length }) => length);
    expect(Math.max(...lengths)).toBeLessThan(65_535);
  });

  test(`${script} does nothing when imported during server rendering`, () => {
    const program = `
      await import(${JSON.stringify(pathToFileURL(at("dist", script)))});
      await CoinPuzzle.ready;
      console.log(CoinPuzzle.parity([17, 21, 38, 44, 55]), typeof customElements);`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" });
    expect(printed.replace(/\p{Cc}\[\d+m/gu, "")).toBe("57 undefined\n");
  });
}

test("a post works from file://, with the script renamed", async ({ page }) => {
  copyFileSync(at("dist/coin-puzzle.js"), test.info().outputPath("upload (1).js"));
  const file = test.info().outputPath("post.html");
  writeFileSync(file, blogPost(PUZZLE, { script: "upload (1).js" }));
  await page.goto(pathToFileURL(file).href);
  await expectWorks(page.locator("coin-puzzle"));
});

test("the script works from another origin with no CORS, storage, history or clipboard", async ({
  page,
  post,
  host,
}) => {
  await page.addInitScript(() => {
    const refuse = (name) => ({ get: () => console.error(`${name} was used`) });
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "history"]) {
      Object.defineProperty(window, name, refuse(name));
    }
    Object.defineProperty(navigator, "clipboard", refuse("clipboard"));
    for (const name of ["cookie", "currentScript"]) Object.defineProperty(document, name, refuse(name));
  });
  const cdn = await host();
  await expectWorks(await post(PUZZLE, { script: `${cdn.url}coin-puzzle.js` }));
});

for (const [name, ending] of Object.entries({ "no semicolon": "", "a comment": " // the end" })) {
  test(`the script works when joined after one that ends in ${name}`, async ({ page, post, site }) => {
    const script = `joined-${ending.length}.js`;
    const before = `var a = 1, e = 2, t = 3, n = 4; var first = () => 5${ending}`;
    // A stray "use strict" would break the script that comes after.
    const after = "sloppy = [a, e, t, n, first()]";
    site.pages.set(`/${script}`, { body: [before, source("coin-puzzle.js"), after].join("") });
    await expectWorks(await post(PUZZLE, { script }));
    expect(await page.evaluate(() => sloppy)).toEqual([1, 2, 3, 4, 5]);
  });
}

for (const how of ["", "async", "defer", 'type="module"']) {
  test(`the script works in the head ${how}`, async ({ post }) => {
    await expectWorks(await post(PUZZLE, { script: "", head: tag("coin-puzzle.js", how) }));
  });
}

test("an element that is parsed after it is defined reads its attributes", async ({ page, post }) => {
  await post("", SMALL);
  await page.evaluate((markup) => {
    document.open();
    document.write(`<!doctype html>${markup}`);
    document.close();
  }, PUZZLE);
  await expectReadouts(page.locator("coin-puzzle"), { target: 11, parity: 57 });
  await expectWorks(page.locator("coin-puzzle"));
});

test("the script works when injected after load, and sets one global", async ({ page, post }) => {
  const widget = await post(PUZZLE, { script: "" });
  const before = await page.evaluate(() => Object.keys(window));
  await page.addScriptTag({ content: source("coin-puzzle.js") });
  await page.evaluate(() => CoinPuzzle.ready);
  const after = await page.evaluate(() => Object.keys(window));
  expect(after.filter((name) => !before.includes(name))).toEqual(["CoinPuzzle"]);
  await expectWorks(widget);
});

test("a script loaded twice serves many widgets, each with its own state", async ({ page, post }) => {
  await post(`${tag("coin-puzzle.js")}${PUZZLE}`.repeat(2) + PUZZLE.repeat(10), SMALL);
  const widgets = await page.locator("coin-puzzle").all();
  await expectWorks(widgets[1]);
  await square(widgets[11], 3, "target-board").click();
  const states = await page.locator("coin-puzzle").evaluateAll((all) => all.map((one) => [one.target, one.parity]));
  expect(states).toEqual([[11, 57], [11, 60], ...Array(9).fill([11, 57]), [3, 57]]);
});

for (const order of [SCRIPTS, SCRIPTS.toReversed()]) {
  test(`${order.join(" then ")} share a page`, async ({ page, post }) => {
    const body = `<coin-puzzle id="p" ${POSITION}></coin-puzzle><coin-figure kind="regions" for="p"></coin-figure>
      <coin-game player="second"></coin-game>${tag(order[0])}<script>first = CoinPuzzle</script>`;
    const puzzle = await post(body, { script: order[1] });
    expect(await page.evaluate(() => [first === CoinPuzzle, first.parity([17, 21])])).toEqual([true, 4]);
    await expect(page.locator(":not(:defined)")).toHaveCount(0);
    await expectWorks(puzzle);
    await square(page.locator("coin-figure"), 17).click();
    expect(await squaresWith(puzzle, "heads")).toEqual([5, 21, 38, 44, 55]);
  });
}

for (const [name, markup] of Object.entries({
  heading: '<h2 id="CoinPuzzle">Coin puzzle</h2>',
  form: '<form id="CoinPuzzle"><input name="ready" aria-label="Ready"></form>',
})) {
  test(`a ${name} with id="CoinPuzzle" is left alone`, async ({ page, post }) => {
    await expectWorks(await post(markup + PUZZLE, SMALL));
    expect(await page.evaluate(() => CoinPuzzle.coinToFlip([17, 21, 38, 44, 55], 11))).toBe(50);
    expect(await page.evaluate(() => "parity" in document.getElementById("CoinPuzzle"))).toBe(false);
  });
}
