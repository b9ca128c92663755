// The host's own styles and layout.

import { nextFrames } from "../../../scripts/lib/bench/calm.js";
import { PUZZLE, SMALL } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { expectAccessible, expectNoSidewaysScroll, expectScheme, part } from "../support/widget.js";
import { expectWorks } from "./support.js";

const styled = (css) => ({ ...SMALL, head: `<style>${css}</style>` });
const sizeOf = (widget) => widget.locator(".card").evaluate((card) => [card.offsetWidth, card.offsetHeight]);

for (const css of [
  "html { font-size: 62.5% }",
  "main, coin-puzzle { line-height: 3; font: italic 28px/3 cursive }",
  "main { letter-spacing: 0.4em; word-spacing: 1em; text-indent: 3em; text-transform: uppercase }",
  "main { white-space: pre; text-align: right; --line: 4px; --columns: 3; --paper: 0 }",
  "* { box-sizing: border-box; transition: none !important } div, button { all: unset !important }",
]) {
  test(`${css} changes nothing`, async ({ post }) => {
    const usual = await sizeOf(await post(PUZZLE, SMALL));
    const widget = await post(PUZZLE, styled(css));
    expect(await sizeOf(widget)).toEqual(usual);
    await expectWorks(widget);
  });
}

test("on a right-to-left page, square 0 is top left and bits read left to right", async ({ post }) => {
  const widget = await post(`<div dir="rtl">${PUZZLE}</div>`, SMALL);
  const lefts = await part(widget, "parity-bits").evaluate(({ firstChild }) =>
    [...firstChild.data].map((_, index) => {
      const range = new Range();
      range.setStart(firstChild, index);
      range.setEnd(firstChild, index + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toHaveLength(6);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await expectWorks(widget);
});

for (const [name, css] of Object.entries({
  "a 280 px column": "main { width: 280px }",
  "a shrinking flex row": "main { display: flex; width: 420px } h1 { flex: 0 0 120px }",
  "a centred flex column": "main { display: flex; flex-direction: column; align-items: center; width: 300px }",
  "a grid": "main { display: grid; grid-template-columns: 120px 1fr; width: 420px }",
  "a float": "main { float: left }",
  "a table cell": "main { display: table-cell }",
})) {
  test(`the widget fits ${name}`, async ({ page, post }) => {
    const widget = await post(PUZZLE, styled(css));
    await expectWorks(widget);
    const [inner, outer] = [await widget.locator(".card").boundingBox(), await page.locator("main").boundingBox()];
    expect(inner.x).toBeGreaterThanOrEqual(outer.x);
    expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
    await expectNoSidewaysScroll(page);
  });
}

for (const [scheme, color, background] of [
  ["light", "#222", "#fff"],
  ["dark", "#ddd", "#111"],
]) {
  test(`the widget is legible on a ${scheme} blog whatever the system prefers`, async ({ page, post }) => {
    await page.emulateMedia({ colorScheme: scheme === "light" ? "dark" : "light" });
    const widget = await post(PUZZLE, styled(`body { color: ${color}; background: ${background} }`));
    await expectScheme(widget, scheme);
    await expectAccessible(page);
  });
}

test("the widget follows the page's theme in every notation for colour", async ({ post }) => {
  const widget = await post(PUZZLE, SMALL);
  for (const [light, dark] of [
    ["rgb(230 230 230 / 0.9)", "rgb(0 0 0 / 0.87)"],
    ["oklch(0.9 0.02 250)", "oklch(0.2 0.02 250)"],
    ["lab(90 -5 5)", "lch(20 5 250)"],
    ["color(display-p3 0.9 0.9 0.9)", "color(rec2020 0.1 0.1 0.1)"],
    ["color(a98-rgb 0.9 0.9 0.9)", "color(xyz-d65 0.02 0.02 0.02)"],
  ]) {
    for (const [color, scheme] of [
      [light, "dark"],
      [dark, "light"],
    ]) {
      await widget.evaluate((_, color) => document.body.style.setProperty("color", color), color);
      await expectScheme(widget, scheme);
    }
  }
});

for (const [when, state] of Object.entries({ "from the start": "hidden", later: "" })) {
  test(`a widget hidden ${when} works when it is shown, and catches up with a change of theme`, async ({
    page,
    post,
  }) => {
    const widget = await post(`<div id="tab" ${state}>${PUZZLE}</div>`, SMALL);
    const hide = (isHidden) => page.locator("#tab").evaluate((tab, on) => tab.toggleAttribute("hidden", on), isHidden);
    await nextFrames(page);
    await hide(true);
    await nextFrames(page);
    await page.addStyleTag({ content: "body { color: #ddd; background: #111 }" });
    await hide(false);
    await expectScheme(widget, "dark");
    await expectWorks(widget);
  });
}
