// What editors, authors and translators do to the text.

import { PUZZLE, SMALL } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import {
  announcement,
  boards,
  button,
  expectReadouts,
  expectStatus,
  part,
  square,
  squaresWith,
} from "../support/widget.js";
import { expectWorks } from "./support.js";

const MARKUP = "<img src=x><b>bold</b>";

test("a value in curled quotes is read without them", async ({ page, post }) => {
  const quotes = ["””", "“”", "‘’", "„“", "”″"];
  await post(
    quotes
      .map(([open, close]) => `<coin-puzzle target=${open}11${close} heads=${open}17,21${close}></coin-puzzle>`)
      .join(""),
    SMALL,
  );
  await expect(part(page, "flip")).toHaveText(quotes.map(() => "15"));
  await expect(part(page, "error")).toHaveText(quotes.map(() => ""));
});

for (const id of ["p", "”p”"]) {
  test(`a figure with for=”p” follows the puzzle with id=${id}`, async ({ page, post }) => {
    const figure = "<coin-figure kind=”regions” for=”p”></coin-figure>";
    await square(await post(`<coin-puzzle id=${id} heads=”17”></coin-puzzle>${figure}`), 21).click();
    expect(await squaresWith(page.locator("coin-figure"), "heads")).toEqual([17, 21]);
  });
}

test("markup in a phrase is shown as text", async ({ post }) => {
  const widget = await post(`<coin-puzzle text-clear="${MARKUP}" text-cleared="${MARKUP}"></coin-puzzle>`, SMALL);
  await button(widget, MARKUP).click();
  await expect(announcement(widget)).toContainText(MARKUP);
  await expect(widget.locator("img, b")).toHaveCount(0);
});

test("markup in an attribute or a query is shown as text", async ({ page, post, visit }) => {
  const names = ["squares", "board", "heads", "target", "labels"];
  await post(names.map((name) => `<coin-puzzle ${name}="<u>"></coin-puzzle>`).join(""), SMALL);
  await expect(part(page, "error")).toHaveText(names.map((name) => new RegExp(`${name}.*<`)));
  await expect(page.locator("u")).toHaveCount(0);
  await visit("?target=%3Cu%3E");
  await expect(part(boards(page), "error")).toContainText("target: unknown symbol “<u>”");
  await expect(page.locator("u")).toHaveCount(0);
});

test("markup in pasted text is shown as text", async ({ page, visit }) => {
  await visit();
  await page.locator("#board-text-drawer > summary").click();
  await page.locator("#board-text").fill(MARKUP);
  await button(page, "Use this board").click();
  await expect(page.locator("#board-note")).toContainText("<");
  await expect(page.locator("#board-form").locator("img, b")).toHaveCount(0);
});

/** As Chrome does: each text node is replaced by a new one inside two `font` elements. */
function translate(widget) {
  return widget.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ parentElement }) => parentElement.translate)) {
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.textContent = node.data.toUpperCase();
      outer.append(inner);
      node.replaceWith(outer);
    }
  });
}

test("a translated widget keeps its numbers, keeps updating, and keeps the translation of what has not changed", async ({
  post,
}) => {
  const widget = await post(PUZZLE, SMALL);
  for (const name of ["target", "parity", "flip"].flatMap((name) => [name, `${name}-bits`])) {
    await expect(part(widget, name)).toHaveAttribute("translate", "no");
  }
  await translate(widget);
  await expectWorks(widget);
  await expectStatus(widget, "points to 60");
  await translate(widget);
  await button(widget, "CLEAR").locator("font").last().click();
  await expectReadouts(widget, { parity: 0, flip: 11, "flip-bits": "001011" });
  await expectStatus(widget, "points to 0");
  await expect(button(widget, "RANDOM")).toBeVisible();
});
