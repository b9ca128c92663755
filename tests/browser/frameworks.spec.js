// React and Vue write a prop as a property once the element is defined, and as an attribute until then.

import { build } from "esbuild";
import { at } from "../../scripts/lib/paths.js";
import { KINDS } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { expectReadouts, part, square, squaresWith } from "./support/widget.js";

/** Each defines `show(widgets)`, which renders `[tag, props]` pairs, and notes each `change` in `heard`. */
const APPS = {
  React: `
    import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.getElementById("app"));
    const onchange = (event) => heard.push(event.detail.parity);
    globalThis.show = (widgets) => flushSync(() =>
      root.render(widgets.map(([tag, props], key) => createElement(tag, { key, ...props, onchange }))));`,
  Vue: `
    import { createApp, nextTick, shallowRef } from "vue/dist/vue.esm-browser.js";
    const widgets = shallowRef([]);
    const template = ["coin-puzzle", "coin-figure", "coin-game"].map((tag) =>
      \`<\${tag} v-if="tag === '\${tag}'" v-bind="props" @change="hear" />\`).join("");
    const app = createApp({
      setup: () => ({ widgets, hear: (event) => heard.push(event.detail.parity) }),
      template: \`<template v-for="[tag, props] in widgets">\${template}</template>\`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("coin-");
    app.mount("#app");
    globalThis.show = (next) => nextTick(void (widgets.value = next));`,
};

/** For each kind, a size other than its usual one where it has a choice. */
const SIZES = { "two-squares": 2, "four-squares": 4, cube: 2, "any-size": 6, hamming: 64, hats: 3 };

async function bundled(contents) {
  const { outputFiles } = await build({ stdin: { contents, resolveDir: at() }, bundle: true, write: false });
  return outputFiles[0].text;
}

for (const [framework, source] of Object.entries(APPS)) {
  for (const order of ["before", "after"]) {
    test.describe(`${framework}, with our script loaded ${order} it renders`, () => {
      let show;
      /** Opens the app on these widgets, and returns the first. */
      let open;

      test.beforeEach(async ({ page, post }) => {
        await post('<div id="app"></div><script>var heard = []</script>', { script: "" });
        await page.addScriptTag({ content: await bundled(source) });
        const load = async () => {
          await page.addScriptTag({ url: "coin-explainer.js" });
          await page.evaluate(() => CoinPuzzle.ready);
        };
        show = (...widgets) => page.evaluate((widgets) => globalThis.show(widgets), widgets);
        open = async (...widgets) => {
          if (order === "before") await load();
          await show(...widgets);
          if (order === "after") await load();
          return page.locator("#app > *").first();
        };
      });

      test("the game and every figure take their props", async ({ page }) => {
        const figures = KINDS.map((kind) => ["coin-figure", { squares: SIZES[kind] ?? 8, kind }]);
        const game = await open(["coin-game", { player: "second", squares: "16" }], ...figures);
        await expect(part(part(game, "coin-board"), "square")).toHaveCount(16);
        await expect(page.locator('[part="error"][hidden]')).toHaveCount(1 + KINDS.length);
        await expect(part(page.locator("[kind=cube]"), "corners").getByRole("gridcell")).toHaveCount(4);
        expect(await page.locator("[kind=ledger]").evaluate(({ squares }) => squares)).toBe(8);

        await show(["coin-game", { player: "second", squares: 4 }]);
        await expect(part(part(game, "coin-board"), "square")).toHaveCount(4);
        await show(["coin-game", { player: "second" }]);
        await expect(part(part(game, "coin-board"), "square")).toHaveCount(64);
      });

      test("props come in any order, change, go, and are heard of", async ({ page }) => {
        const puzzle = await open(["coin-puzzle", { target: 100, heads: [70, 1], board: undefined, squares: 128 }]);
        await expectReadouts(puzzle, { target: 100, parity: 71 });
        await square(puzzle, 2).click();
        expect(await page.evaluate(() => heard)).toEqual([69]);

        await show(["coin-puzzle", { target: 3, heads: [4, 1], squares: 128 }]);
        await expectReadouts(puzzle, { target: 3, parity: 5 });
        await show(["coin-puzzle", { target: 3, board: "0x40", heads: undefined }]);
        await expect(part(puzzle, "square")).toHaveCount(128);
        expect(await squaresWith(puzzle, "heads")).toEqual([6]);
        await expect(part(puzzle, "error")).toBeHidden();
      });

      test("a prop that came late can go again", async () => {
        const puzzle = await open(["coin-puzzle", {}]);
        // Vue removes only the attribute, so the recipe has it write one: `^` is `.attr`.
        await show(["coin-puzzle", { [framework === "Vue" ? "^squares" : "squares"]: 4 }]);
        await expect(part(puzzle, "square")).toHaveCount(8);
        await show(["coin-puzzle", {}]);
        await expect(part(puzzle, "square")).toHaveCount(128);
      });

      test("a bad prop is named, and the next render mends it", async () => {
        const puzzle = await open(["coin-puzzle", { heads: "1", target: 99 }]);
        await expect(part(puzzle, "error")).toHaveText(/^target: square 99/);
        await show(["coin-puzzle", { heads: "1", target: 9 }]);
        await expect(part(puzzle, "error")).toBeHidden();
        await expectReadouts(puzzle, { target: 9, parity: 1 });
      });
    });
  }
}
