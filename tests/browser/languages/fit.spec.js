// Every shipped language fits a phone 360 px wide.

import { listOffers } from "../../../scripts/lib/choices.js";
import { languageCodes } from "../../../scripts/lib/translations.js";
import { POSITION } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";

test.use({ viewport: { width: 360, height: 664 } });

const headFor = (code) => `<script src="lang/${code}.js"></script><style>body { margin: 16px }</style>`;

/** Runs in the page: presses things in a seeded order, and lists whatever is cut off, broken or of another height than in English. */
function wander(widget, [presses, height]) {
  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen, option");
  function isOnOneLine(node, start = 0, end = node.length ?? node.childNodes.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    const boxes = [...range.getClientRects()].filter(({ width }) => width);
    return boxes.every(({ top }) => boxes.every(({ bottom }) => top < bottom - 4));
  }
  const faults = new Set();
  let seed = 64;
  for (let press = 0; press <= presses; press++) {
    const card = all(".card")[0].getBoundingClientRect();
    if (card.height !== height) faults.add(`${card.height} px high, not ${height}: ${all(".status")[0]?.textContent}`);
    for (const words of all(".words"))
      if (words.scrollHeight > words.clientHeight + 7) faults.add(`too long: ${words.textContent}`);
    for (const one of all(".card *")) {
      const text = one.childElementCount ? "" : one.textContent;
      const words = `${text} ${one.ariaLabel ?? ""}`;
      if (/[{}\ue000-\ue002]/.test(words)) faults.add(`unfilled: ${words}`);
      if (!(text || one.matches(".equation")) || !isShown(one)) continue;
      if (one.matches(".equation") && !isOnOneLine(one)) faults.add(`wrapped: ${one.textContent}`);
      if (!text || one.closest(".board, .rows")) continue;
      const { left, right } = one.getBoundingClientRect();
      const isCut = one.matches("button:not(.won)") && one.scrollWidth > one.clientWidth;
      if (isCut || left < card.left + 4 || right > card.right - 4) faults.add(`cut off: ${text}`);
      for (const { 0: word, index } of text.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]+/gu)) {
        if (!isOnOneLine(one.firstChild, index, index + word.length)) faults.add(`broken: ${word}`);
      }
    }
    seed = (seed * 48271) % 2147483647;
    const controls = all(seed % 3 ? "button:not(.tabs *)" : "[role=gridcell]").filter(isShown);
    controls[(seed >> 4) % controls.length]?.click();
  }
  return [...faults];
}

for (const code of languageCodes()) {
  test(`the two boards fit in ${code}`, async ({ page, post }) => {
    const variants = [
      POSITION,
      'heads="11" target="11"',
      'answer="hidden"',
      'squares="256" target="255"',
      'labels="chess"',
    ];
    const markup = variants.map((attributes) => `<coin-puzzle lang="${code}" ${attributes}></coin-puzzle>`);
    await post(markup.join(""), { script: "coin-puzzle.js", head: headFor(code) });
    for (const widget of await page.locator("coin-puzzle").all()) {
      expect.soft(await widget.evaluate(wander, [12, 620])).toEqual([]);
    }
  });
}

test("on a wide first screen, the warden's bubble is clear of the button in every language", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const folder of ["", ...languageCodes().map((code) => `${code}/`)]) {
    await visit(`${folder}index.html`);
    const [link, bubble] = [
      await page.locator(".hook a").boundingBox(),
      await page.locator(".hook .bubble").boundingBox(),
    ];
    expect(link.y + link.height, folder).toBeLessThan(bubble.y);
  }
});

const WIDGETS = listOffers()
  .slice(1)
  .map(({ tag, attributes }) => [
    tag,
    Object.entries(attributes)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" "),
  ]);
for (const code of languageCodes()) {
  test(`every figure, scene and game fits in ${code}, at the height that it has in English`, async ({ page, post }) => {
    test.slow();
    const both = ([tag, attributes]) =>
      ["en", code].map((lang) => `<${tag} lang="${lang}" link-page="play.html" ${attributes}></${tag}>`).join("");
    await post(WIDGETS.map(both).join(""), { head: headFor(code) });
    for (const [index, name] of WIDGETS.entries()) {
      const [english, widget] = ["en", code].map((lang) => page.locator(`main > [lang=${lang}]`).nth(index));
      const { height } = await english.locator(".card").boundingBox();
      expect.soft(await widget.evaluate(wander, [40, height]), `${name}`).toEqual([]);
    }
  });
}
