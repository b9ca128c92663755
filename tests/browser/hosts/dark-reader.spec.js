// Dark Reader darkens the page, and the widgets follow with their own dark theme.

import { figureOf, KINDS, PUZZLE } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { expectAccessible } from "../support/widget.js";
import { expectWorks, library } from "./support.js";

const WIDGETS = [PUZZLE, ...KINDS.map((kind) => figureOf(kind)), "<coin-game></coin-game>"].join("");

/** Every colour that the widgets paint, once they are still and in this scheme. */
async function colours(page, scheme) {
  const cards = page.locator(".card");
  for (const card of await cards.all()) await expect(card).toHaveCSS("color-scheme", scheme);
  return cards.evaluateAll(async (cards) => {
    const motions = cards.flatMap((card) => card.getAnimations({ subtree: true }));
    await Promise.allSettled(motions.map(({ finished }) => finished));
    return cards
      .flatMap((card) => [card, ...card.querySelectorAll("*")])
      .flatMap((element) => [null, "::before"].map((pseudo) => getComputedStyle(element, pseudo)))
      .map(({ color, background, borderColor, boxShadow, fill, stroke }) =>
        [color, background, borderColor, boxShadow, fill, stroke].join(" "),
      );
  });
}

async function enable(page) {
  await page.addScriptTag(library("darkreader/darkreader.js"));
  await page.evaluate(() => DarkReader.enable({}));
}

test("Dark Reader gives every widget exactly its dark theme, and takes it back", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await post(WIDGETS);
  const light = await colours(page, "light");
  await page.evaluate(() => document.body.style.setProperty("color", "#eee"));
  const dark = await colours(page, "dark");
  await page.evaluate(() => document.body.style.removeProperty("color"));
  await colours(page, "light");
  await enable(page);
  expect(await colours(page, "dark")).toEqual(dark);
  await page.evaluate(() => DarkReader.disable());
  expect(await colours(page, "light")).toEqual(light);
});

test("a widget that arrives under Dark Reader is legible and works", async ({ page, post }) => {
  const widget = await post(PUZZLE, { script: "" });
  await enable(page);
  await page.addScriptTag({ url: "coin-puzzle.js" });
  await expectWorks(widget);
  await expect(widget.locator(".card")).toHaveCSS("background-color", "rgb(35, 33, 29)");
  await expectAccessible(page);
});
