// What people have stored keeps opening: links to headings, and snippets that name a figure or a scene.

import { expect, test } from "./support/fixtures.js";
import { part } from "./support/widget.js";

const HEADINGS = {
  "index.html": `recipe boards embed rules warden try two-squares four-squares regions one-coin escape contents binary xor
    doubling ledger proof questions deeper cube strategies any-size hamming hats reading`,
  "deeper.html": "cube strategies any-size hamming hats",
  "play.html": "plan paper lesson crib class",
};

for (const [path, headings] of Object.entries(HEADINGS)) {
  test(`each heading link of ${path} lands on its subject, wherever it now lives`, async ({ page, site }) => {
    for (const id of headings.split(/\s+/)) {
      await page.goto("about:blank");
      await page.goto(`${site.url}${path}#${id}`, { waitUntil: "commit" });
      await expect(page.locator(`[id="${id}"]:not(a)`), id).toBeInViewport();
    }
  });
}

const STEPS = {
  'coin-figure kind="two-squares"': ["coins", "binary"],
  'coin-figure kind="four-squares"': ["spell", "mend"],
  'coin-figure kind="regions"': ["count", "choose", "double"],
  "coin-game": ["watch", "guess", "escape"],
};
const KINDS = ["ledger", "cube", "strategies", "any-size", "hamming", "hats"];

test("each kind and step of a snippet opens a figure of its own", async ({ post, page }) => {
  const tags = [
    ...Object.entries(STEPS).flatMap(([tag, steps]) =>
      steps.map((step) => `${tag} step="${step}" heads="1" target="0"`),
    ),
    ...KINDS.map((kind) => `coin-figure kind="${kind}"`),
  ];
  await post(tags.map((tag) => `<${tag}></${tag.split(" ")[0]}>`).join(""));
  const titles = new Map();
  for (const [index, tag] of tags.entries()) {
    const widget = page.locator("coin-figure, coin-game").nth(index);
    await expect(widget.locator("button, [data-square]").first(), tag).toBeAttached();
    await expect(part(widget, "error"), tag).toBeHidden();
    const words = await widget.ariaSnapshot();
    expect(titles.get(words), tag).toBeUndefined();
    titles.set(words, tag);
  }
});
