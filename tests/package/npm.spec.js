// The npm package, installed from a tarball and from git alike.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { build, createServer } from "vite";
import { at } from "../../scripts/lib/paths.js";
import { filesIn } from "../../scripts/lib/zip.js";
import { expectWorks } from "../browser/hosts/support.js";
import { expect } from "../browser/support/fixtures.js";
import { flipFor } from "../browser/support/oracle.js";
import { REACT_RECIPES } from "../browser/support/recipes.js";
import { part, square, squaresWith } from "../browser/support/widget.js";
import { run, runModule, test } from "./support.js";

const installed = (app, ...parts) => join(app, "node_modules/coin-puzzle", ...parts);

async function expectAppWorks(page, url) {
  await page.goto(url);
  await expectWorks(page.locator("coin-puzzle"));
  await expect(page.locator("output")).toHaveText(`Flip ${flipFor([5, 17, 21, 38, 44, 55], 11)}`);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await expect(page.getByRole("button", { name: "Zufall" })).toBeVisible();
  await page.goto(`${url}explainer.html`);
  await square(page.locator("coin-figure"), 3).click();
  expect(await squaresWith(page.locator("coin-puzzle"), "heads")).toEqual([3, 17, 21]);
  await expect(part(page.locator("coin-game"), "coin-board")).toBeVisible();
}

test("it computes in Node, where the elements do nothing", async ({ packed: app }) => {
  const program = `
      import assert from "node:assert/strict";
      const globals = Object.keys(globalThis);
      await import("coin-puzzle/element");
      await import("coin-puzzle/explainer");
      await import("coin-puzzle/lang/ru");
      await import("coin-puzzle/lang/de.js");
      const { coinToFlip, flip, parity, randomBoard, ...others } = await import("coin-puzzle");
      assert.deepEqual([Object.keys(globalThis), others], [globals, {}]);
      assert.throws(() => parity([64]), { name: "Error", message: /64/ });
      const heads = [17, 21, 38, 44, 55];
      const results = [parity(heads), coinToFlip(heads, 11), flip(heads, 50), parity("0101", { squares: 4 })];
      console.log(JSON.stringify([...results, randomBoard()]));`;
  const expected = [57, 50, "0x0084104000220000", 2, expect.stringMatching(/^0x[0-9a-f]{16}$/)];
  expect(JSON.parse(await runModule(app, program))).toEqual(expected);
});

test("it type-checks for Node and for bundlers", async ({ packed: app }) => {
  for (const name of ["node_modules/@types/react", "node_modules/csstype"]) {
    cpSync(at(name), join(app, name), { recursive: true });
  }
  for (const [name, recipe] of Object.entries(REACT_RECIPES)) writeFileSync(join(app, `${name}.tsx`), recipe);
  for (const options of [[], ["--module", "preserve", "--moduleResolution", "bundler"]]) {
    expect(await run(app, [at("node_modules/.bin/tsc"), ...options])).toBe("");
  }
});

test("it shows the widgets in a Vite app", async ({ packed: app, page, host }) => {
  await build({ root: app, logLevel: "error" });
  const site = await host({ folder: join(app, "dist") });
  await expectAppWorks(page, site.url);
});

test("it carries the classic scripts and the manifest, and no source", async ({ packed: app }) => {
  expect(readdirSync(installed(app)).sort()).toEqual(["LICENSE", "README.md", "package.json", "target"]);
  for (const name of ["coin-puzzle.js", "coin-explainer.js", "custom-elements.json"]) {
    const url = await runModule(app, `console.log(import.meta.resolve("coin-puzzle/${name}"))`);
    expect(readFileSync(new URL(url)).equals(readFileSync(at("dist", name))), `${name} is as in dist/`).toBe(true);
  }
});

test("from git, it has the same files as from npm pack", async ({ packed, cloned }) => {
  const [fromPack, fromGit] = await Promise.all([packed, cloned].map((app) => filesIn(installed(app))));
  expect(Object.keys(fromGit).sort()).toEqual(Object.keys(fromPack).sort());
  expect(Object.keys(fromPack).filter((name) => !fromPack[name].equals(fromGit[name]))).toEqual([]);
});

test("a tool can follow package.json to the manifest, and that to each module", async ({ packed }) => {
  const program = `
    const json = async (path) => (await import(\`coin-puzzle/\${path}\`, { with: { type: "json" } })).default;
    const { modules } = await json((await json("package.json")).customElements);
    for (const { path } of modules) await import(\`coin-puzzle/\${path}\`);
    console.log(String(modules.length));`;
  expect(Number(await runModule(packed, program))).toBe(2);
});

test("it works under Vite's development server", async ({ packed, page }) => {
  const server = await createServer({ root: packed, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await expectAppWorks(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("the functions and the element share one copy of the wasm", async ({ packed }) => {
  const input = join(packed, "main.ts");
  const options = { write: false, rollupOptions: { input } };
  const { output } = await build({ root: packed, configFile: false, logLevel: "error", build: options });
  const code = output.map((chunk) => chunk.code).join("");
  expect(code.split(btoa("\0asm\x01\0"))).toHaveLength(2);
});

test("publint has nothing to say", async ({ tarball }) => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer }, strict: true });
  expect(messages).toEqual([]);
});
