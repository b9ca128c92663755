// React and Vue write a prop as a property once the element is defined, and as an attribute until then.

import { build } from "esbuild";
import { compileScript, parse } from "vue/compiler-sfc";
import { at } from "../../scripts/lib/paths.js";
import { KINDS } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { playRecipe, REACT_RECIPES, VUE_RECIPE } from "./support/recipes.js";
import { expectReadouts, part, square, squaresWith } from "./support/widget.js";

/** Each defines `show(widgets)`, which renders `[tag, props]` pairs, and notes each `change` in `heard`. */
const APPS = {
  React: `
    import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.getElementById("app"));
    const onChange = (event) => heard.push(event.nativeEvent.detail.parity);
    globalThis.show = (widgets) => flushSync(() =>
      root.render(widgets.map(([tag, props], key) => createElement(tag, { key, ...props, onChange }))));`,
  Vue: `
    import { createApp, nextTick, shallowRef } from "vue";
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
const SIZES = { "two-squares": 2, "four-squares": 4, cube: 2, "any-size": 6, hamming: 64, hats: 3, practice: 16 };

const inReact = (recipe) => `${recipe.replace("export default", "const App =")};
  import { createRoot } from "react-dom/client";
  createRoot(document.getElementById("app")).render(<App />);`;

function inVue(recipe) {
  const compilerOptions = { isCustomElement: (tag) => tag.startsWith("coin-") };
  const { descriptor } = parse(recipe, { templateParseOptions: compilerOptions });
  const options = { id: "app", genDefaultAs: "App", inlineTemplate: true, templateOptions: { compilerOptions } };
  return `${compileScript(descriptor, options).content}; import { createApp } from "vue"; createApp(App).mount("#app");`;
}

const RECIPES = {
  React: Object.entries(REACT_RECIPES).map(([name, recipe]) => [name, inReact(recipe)]),
  Vue: [["controlled", inVue(VUE_RECIPE)]],
};

/** The tests load our script themselves, early or late. */
async function bundled(source) {
  const stdin = { contents: source.replace('import "coin-puzzle/explainer";', ""), resolveDir: at(), loader: "tsx" };
  const options = { jsx: "automatic", alias: { vue: at("node_modules/vue/dist/vue.esm-browser.prod.js") } };
  const { outputFiles } = await build({ stdin, ...options, bundle: true, write: false });
  return outputFiles[0].text;
}

for (const [framework, source] of Object.entries(APPS)) {
  for (const order of ["before", "after"]) {
    test.describe(`${framework}, with our script loaded ${order} it renders`, () => {
      let show;
      /** Renders, with our script loaded in this order, and returns the first widget. */
      let start;
      const open = (...widgets) => start(source, () => show(...widgets));

      test.beforeEach(async ({ page, post }) => {
        await post('<div id="app"></div><script>var heard = []</script>', { script: "" });
        const load = async () => {
          await page.addScriptTag({ url: "coin-explainer.js" });
          await page.evaluate(() => CoinPuzzle.ready);
        };
        show = (...widgets) => page.evaluate((widgets) => globalThis.show(widgets), widgets);
        start = async (app, render) => {
          if (order === "before") await load();
          await page.addScriptTag({ content: await bundled(app) });
          await render?.();
          const first = page.locator("#app > *").first();
          await first.waitFor({ state: "attached" });
          if (order === "after") await load();
          return first;
        };
      });

      for (const [name, app] of RECIPES[framework]) {
        test(`the ${name} recipe works as printed`, async ({ page }) => {
          await start(app);
          await playRecipe(page, name);
        });
      }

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
        // This one never was an attribute.
        await show(["coin-puzzle", { target: 3, squares: 4 }]);
        await expect(part(puzzle, "square")).toHaveCount(8);
        await show(["coin-puzzle", { target: 3 }]);
        await expect(part(puzzle, "square")).toHaveCount(128);
      });

      test("a render applies whole or not at all, and what a smaller board drops comes back", async () => {
        const render = (heads, target, squares) => show(["coin-puzzle", { heads, target, squares }]);
        const puzzle = await open(["coin-puzzle", { heads: "1", target: 3, squares: 16 }]);
        await render("1,40", 50, 64);
        await square(puzzle, 2).click();
        for (const squares of [16, 64]) await render("1,40", 50, squares);
        await expectReadouts(puzzle, { target: 50, parity: 43 });
        await render("4", 51, 16);
        await expect(part(puzzle, "error")).toHaveText(/^target: square 51/);
        await expectReadouts(puzzle, { target: 50, parity: 43 });
        await render("4", "", 16);
        // Vue takes "" for a number as no value at all.
        await expect(part(puzzle, "error")).toHaveText(framework === "Vue" ? "" : "target: “” is not one square");
        await render("4", 5, 16);
        await expectReadouts(puzzle, { target: 5, parity: 4 });
        await expect(part(puzzle, "square")).toHaveCount(32);
      });

      test("a BigInt or an array is the board that it was, and so is text that looks the same", async ({ page }) => {
        const given = [{ board: 17n }, { board: "17" }, { board: [0, 1], squares: 2 }, { board: "0,1", squares: 2 }];
        await open(...[...given, { board: [] }, { heads: 6n }].map((props) => ["coin-puzzle", props]));
        const shown = await page.locator("coin-puzzle").evaluateAll((all) => all.map(({ heads }) => heads));
        expect(shown).toEqual([[0, 4], [17], [0, 1], [1], [], [1, 2]]);
      });
    });
  }
}
