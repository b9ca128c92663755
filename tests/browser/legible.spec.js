// Nothing that must be read is lost: labels on coins, and the words in menus.

import { openPanel } from "./embedding/support.js";
import { ATTRIBUTES, SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";

/** Runs in the page: the heads whose label, which is dark in both themes, reaches past the brass. */
function labelsOffTheirCoins({ shadowRoot }) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const isOff = (cell) => {
    const [label, coin] = ["::after", "::before"].map((pseudo) => getComputedStyle(cell, pseudo));
    const lines = cell.dataset.label.split("\n");
    pen.font = `${label.fontWeight} ${label.fontSize} ${label.fontFamily}`;
    const ink = pen.measureText(lines.at(-1));
    const height = ink.actualBoundingBoxAscent + (lines.length - 1) * Number.parseFloat(label.fontSize);
    return (
      Math.hypot(ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight, height) > Number.parseFloat(coin.width) + 2
    );
  };
  const heads = [...shadowRoot.querySelectorAll("[part~=heads][data-label]")];
  return { count: heads.length, off: heads.filter(isOff).map(({ dataset }) => dataset.label) };
}

test("a label on heads lies on the brass, at every size", async ({ page, post }) => {
  const styles = ATTRIBUTES.find(({ name }) => name === "labels").choices.filter((style) => style !== "none");
  const puzzles = [16, 32, 64, 128, 256].flatMap((squares) =>
    styles.map(
      (style) => `<coin-puzzle squares="${squares}" heads="0, ${squares - 2}" labels="${style}"></coin-puzzle>`,
    ),
  );
  await post(puzzles.join(""), SMALL);
  for (const width of [320, 600, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    for (const [index, markup] of puzzles.entries()) {
      const found = await page.locator("coin-puzzle").nth(index).evaluate(labelsOffTheirCoins);
      expect.soft(found, `${markup} at ${width} px`).toEqual({ count: 2, off: [] });
    }
  }
});

/** Runs in the page: the choices that need more room than their menu has. */
const cutChoices = (menus) =>
  menus.flatMap((menu) =>
    [...menu.options].flatMap(({ text }) => {
      const { width } = menu.getBoundingClientRect();
      const ruler = menu.cloneNode();
      ruler.add(new Option(text));
      ruler.style.cssText = "position: absolute; width: auto; min-width: 0; max-width: none";
      menu.after(ruler);
      const lacking = ruler.getBoundingClientRect().width - width;
      ruler.remove();
      return lacking > 0.5 ? `${text} lacks ${lacking} px` : [];
    }),
  );

async function expectWholeMenus(page, least) {
  const menus = page.locator("select:visible");
  expect(await menus.count()).toBeGreaterThanOrEqual(least);
  expect.soft(await menus.evaluateAll(cutChoices)).toEqual([]);
}

test.describe("at 320 px no menu is cut", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test("on the pages", async ({ page, visit }) => {
    await visit();
    await openPanel(page);
    await page.locator("#embed details").evaluateAll((all) => all.map((details) => (details.open = true)));
    await expectWholeMenus(page, 7);
    await visit("play.html#class");
    await expectWholeMenus(page, 4);
  });

  for (const language of ["en", "ru"]) {
    test(`in a post in ${language}`, async ({ page, post }) => {
      const widgets = "<coin-game></coin-game>";
      const head = '<script src="lang/ru.js"></script><style>body { margin: 20px }</style>';
      await post(`<div lang="${language}">${widgets}</div>`, { head });
      await expectWholeMenus(page, 1);
    });
  }
});
