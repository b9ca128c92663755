// What every <coin-figure> has: a kind, and a link to a <coin-puzzle>.

import { figureOf, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, part, setAttributes, square, squaresWith } from "./support/widget.js";

test("for= shows and edits a puzzle that comes later, and neither Reset nor a new kind deals on it", async ({
  page,
  post,
}) => {
  const regions = await post(
    `${figureOf("regions", 'for="mine"')}${figureOf("ledger", 'for="mine"')}<coin-puzzle id="mine" ${POSITION}></coin-puzzle>`,
  );
  const [ledger, puzzle] = [page.locator("[kind=ledger]"), page.locator("#mine")];
  const parityOn = (widget) => widget.evaluate(({ parity }) => parity);
  expect(await parityOn(regions)).toBe(57);
  await square(ledger, 1).click();
  await button(regions, "Reset").click();
  for (const widget of [regions, puzzle]) expect(await parityOn(widget)).toBe(56);
  await puzzle.evaluate((element) => Object.assign(element, { squares: 256, heads: [200] }));
  await setAttributes(regions, { kind: "ledger" });
  for (const widget of [regions, ledger.last(), puzzle]) expect(await squaresWith(widget, "heads")).toEqual([200]);
});

test("a bad kind, size, step or link is named, and mending it works", async ({ post }) => {
  for (const [attributes, message] of [
    ['kind="<b>dice"', "kind: “<b>dice” is not one of two-squares, four-squares"],
    ["", "kind: “” is not one of"],
    ['kind="four-squares" squares="8"', "squares: this figure has only 4 squares"],
    ['kind="any-size" squares="65"', "squares: “65” is not a number from 2 to 64"],
    ['kind="cube" squares="8"', "squares: “8” is not a size for this figure; use 2, 3 or 4"],
    ['kind="strategies" squares="128"', "“128” is not a size for this figure; use 2, 4, 8, 16, 32 or 64"],
    ['kind="hamming" squares="16"', "squares: “16” is not 7, 8, 63 or 64"],
    ['kind="hats" squares="8"', "squares: “8” is not 3, 7, 15 or 31"],
    ['kind="regions" step="nine"', "step: “nine” is not one of wire, count, choose, double"],
    ['kind="ledger" for="nobody"', "for: no <coin-puzzle> has the id “nobody”"],
    ['kind="hats" for="nobody"', "for: only regions and ledger"],
  ]) {
    const figure = await post(`<coin-figure ${attributes}></coin-figure>`);
    await expect(part(figure, "error")).toContainText(message);
    await figure.evaluate((element) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      element.setAttribute("kind", "ledger");
    });
    await expect(part(figure, "error")).toBeHidden();
    await expect(part(figure, "square")).toHaveCount(64);
  }
});

test("randomize() and clear() on a figure with no position say so", async ({ post }) => {
  const cube = await post(figureOf("cube"));
  for (const method of ["randomize", "clear"]) {
    await expect(cube.evaluate((element, method) => element[method](), method)).rejects.toThrow(
      '<coin-figure kind="cube"> has no position for a script to change',
    );
  }
});
