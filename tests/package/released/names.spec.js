// Holds the names that were released. The crate's are in tests/native/released.

import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { at } from "../../../scripts/lib/paths.js";
import { expect } from "../../browser/support/fixtures.js";
import { part } from "../../browser/support/widget.js";
import { run, runModule, test } from "../support.js";
import * as released from "./names.js";

const { modules } = JSON.parse(readFileSync(at("dist/custom-elements.json"), "utf8"));
const declared = Object.fromEntries(modules.flatMap((module) => module.declarations).map((one) => [one.tagName, one]));

const namesOf = (items = []) => items.map(({ name }) => name);
const attributeOf = (tag, name) => declared[tag].attributes.find((one) => one.name === name);
const expectAll = (found, names, what) =>
  expect
    .soft(
      names.filter((name) => !found.includes(name)),
      `missing ${what}`,
    )
    .toEqual([]);

/** Each released attribute of an element, with the words that it takes. */
const choicesOf = (tag) =>
  released.ELEMENTS[tag].attributes.map((entry) => entry.split(/[=|]/)).map(([name, ...choices]) => [name, choices]);

test("the site has its files", () => {
  expectAll(readdirSync(at("dist")), [...released.SITE_FILES, ...released.PAGE_FILES], "files");
});

test("the npm package has its files, exports, functions and types", async ({ packed }) => {
  expectAll(readdirSync(join(packed, "node_modules/coin-puzzle/target/npm")), released.PACKAGE_FILES, "files");
  for (const path of released.PACKAGE_EXPORTS) {
    const url = await runModule(packed, `console.log(import.meta.resolve("coin-puzzle${path.slice(1)}"))`);
    expect(existsSync(new URL(url)), path).toBe(true);
  }
  await runModule(packed, `import { ${released.FUNCTIONS} } from "coin-puzzle"`);
  const file = join(packed, "released.d.mts");
  const lines = Object.entries(released.TYPES).map(
    ([module, types], index) =>
      `export type { ${types.map((type) => `${type} as ${type}${index}`)} } from "${module}";`,
  );
  writeFileSync(file, lines.join("\n"));
  await run(packed, [at("node_modules/.bin/tsc"), "--ignoreConfig", "--noEmit", "--module", "nodenext", file]);
});

test("the commands take their words, and the crate its features", async () => {
  for (const [name, words] of Object.entries(released.COMMANDS)) {
    accessSync(at("scripts", name), constants.X_OK);
    if (words.length === 0) continue;
    // Given a word that it does not know, each lists those that it does.
    const { stderr } = spawnSync(at("scripts", name), ["nonesuch"], { encoding: "utf8" });
    expectAll(stderr.match(/(?<=(choose from|usage):.*)\w+/g) ?? [], words, `words of scripts/${name}`);
  }
  const { packages } = JSON.parse(await run(at(), ["cargo", "metadata", "--no-deps", "--format-version=1"]));
  expectAll(Object.keys(packages[0].features), released.CRATE_FEATURES, "features");
});

for (const [script, tags, colours] of [
  ["coin-puzzle.js", ["coin-puzzle"], []],
  ["coin-explainer.js", Object.keys(released.ELEMENTS), released.BIT_COLOURS],
]) {
  test(`${script} has its functions, elements, members and custom properties`, async ({ post, page }) => {
    const widget = await post("<coin-puzzle></coin-puzzle>", { script });
    expectAll(await page.evaluate(() => Object.keys(CoinPuzzle)), ["ready", ...released.FUNCTIONS], "functions");
    for (const tag of tags) {
      const missing = await page.evaluate(
        ([tag, names]) => names.filter((name) => !(name in customElements.get(tag).prototype)),
        [tag, ["shadowRoot", ...released.ELEMENTS[tag].members]],
      );
      expect(missing, tag).toEqual([]);
    }
    const css = await widget.evaluate(({ shadowRoot }) =>
      shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join(),
    );
    expectAll(css.match(/(?<=var\()[\w-]+/g), [...released.CUSTOM_PROPERTIES, ...colours], "custom properties");
  });
}

for (const [tag, { attributes: _, ...lists }] of Object.entries(released.ELEMENTS)) {
  test(`the manifest lists all that <${tag}> had`, () => {
    for (const [list, names] of Object.entries({ ...lists, cssProperties: released.CUSTOM_PROPERTIES })) {
      expectAll(namesOf(declared[tag][list]), names, list);
    }
    for (const [name, choices] of choicesOf(tag)) {
      expect(attributeOf(tag, name), name).toBeDefined();
      expectAll(attributeOf(tag, name).type.text.match(/[\w-]+/g), choices, `values of ${name}`);
    }
  });

  test(`<${tag}> opens with each word that its attributes took`, async ({ post, page }) => {
    const kindFor = (name) =>
      tag !== "coin-figure" || name === "kind" ? "" : `kind="${name === "rule" ? "any-size" : "regions"}"`;
    const markups = choicesOf(tag).flatMap(([name, choices]) =>
      choices.map((choice) => `<${tag} ${kindFor(name)} ${name}="${choice}"></${tag}>`),
    );
    await post(markups.join(""));
    for (const [index, markup] of markups.entries()) await expectOpen(page.locator(tag).nth(index), markup);
  });
}

async function expectOpen(widget, what) {
  await expect(widget.locator("button, [data-square]").first(), what).toBeAttached();
  await expect(part(widget, "error"), what).toBeHidden();
}

for (const [kind, steps] of Object.entries(released.STEPS)) {
  test(`${kind} has its steps`, async ({ post, page }) => {
    await post(
      steps.map((step) => `<coin-figure kind="${kind}" step="${step}" heads="1" target="1"></coin-figure>`).join(""),
    );
    const shown = new Set();
    for (const [index, step] of steps.entries()) {
      const figure = page.locator("coin-figure").nth(index);
      await expectOpen(figure, step);
      shown.add(await figure.evaluate(({ shadowRoot }) => shadowRoot.textContent));
    }
    expect(shown.size).toBe(steps.length);
  });
}

for (const [owner, entries] of Object.entries(released.PHRASES)) {
  const [tag, kind] = owner in released.ELEMENTS ? [owner] : ["coin-figure", owner];
  const phrases = entries.map((entry) => entry.split(/(?=\{)/)).map(([key, ...slots]) => [`text-${key}`, slots]);

  test(`${owner} keeps each text-* key with its slots, or marks it deprecated`, () => {
    for (const [name, slots] of phrases) {
      const attribute = attributeOf(tag, name);
      expect(attribute, name).toBeDefined();
      if (attribute.deprecated) continue;
      const phrase =
        attribute.phrases.find(({ kinds }) => !kind || kinds?.includes(kind)) ??
        attribute.phrases.find(({ kinds }) => !kinds);
      expect(phrase, name).toBeDefined();
      if (!phrase.deprecated) expectAll(phrase.default, slots, `slots of ${name}`);
    }
  });

  // A complaint in the console fails this too.
  test(`${owner} takes each text-* key without complaint`, async ({ post }) => {
    const written = phrases.map(([name, slots]) => `${name}="ж ${slots.join(" ")}"`).join(" ");
    const widget = await post(
      `<${tag} ${tag === "coin-figure" ? `kind="${kind ?? "ledger"}"` : ""} ${written}></${tag}>`,
    );
    await expectOpen(widget, owner);
    const shown = await widget.evaluate(({ shadowRoot }) => shadowRoot.textContent);
    expect(shown).toContain("ж");
    expect(shown).not.toMatch(/\{\w+\}/);
  });
}

for (const [path, anchors] of Object.entries(released.ANCHORS)) {
  test(`each anchor of ${path} lands on something, wherever it now lives`, async ({ page, site }) => {
    for (const anchor of anchors) {
      await page.goto("about:blank");
      await page.goto(`${site.url}${path}#${anchor}`, { waitUntil: "commit" });
      await expect(async () => {
        const { pathname, hash } = new URL(page.url());
        // A chapter that became a page of its own needs no anchor there.
        const place = page.locator(!hash && pathname === `/${anchor}.html` ? "h1" : `[id="${hash.slice(1)}"]`);
        await expect(place, anchor).toBeVisible({ timeout: 1000 });
        await expect(place, anchor).toBeInViewport({ timeout: 1000 });
      }).toPass({ timeout: 15_000 });
    }
  });
}
