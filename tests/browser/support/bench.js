// Checks that the ledger fits one phone screen and holds still.

import { expect } from "@playwright/test";
import { button, expectAccessible, expectNoSidewaysScroll, square } from "./widget.js";

const WIDTHS = [328, 430, 600, 720];
const PHONE = { widest: 430, tallest: 620 };

/** Runs in the page. What is too small, spills out of its box, or has moved the rows. */
function inspect(element) {
  const bench = element.shadowRoot.querySelector(".bench");
  const card = element.shadowRoot.querySelector(".card").getBoundingClientRect();
  const faults = [];
  for (const one of bench.querySelectorAll("*")) {
    const box = one.getBoundingClientRect();
    if (box.width <= 1 || one.closest(".unseen, option")) continue;
    const name = `${one.className.baseVal ?? one.className} “${one.textContent.slice(0, 30)}”`;
    if (one.matches("button, select, [role=gridcell]") && Math.min(box.width, box.height) < 23.99) {
      faults.push(`too small: ${name}`);
    }
    const isTooLargeToFit = one.querySelector("[data-square='64']");
    if (one.matches(".fit > .board") && !isTooLargeToFit && one.scrollWidth > box.width + 1) {
      faults.push(`cut off: ${name}`);
    }
    if (one.matches(".side") && one.scrollHeight > box.height + 2) faults.push(`overfull: ${name}`);
    if (one.childElementCount || !one.textContent.trim()) continue;
    if (Number.parseFloat(getComputedStyle(one).fontSize) < 12) faults.push(`small print: ${name}`);
    if (!one.closest(".board") && box.right > card.right - 8) faults.push(`outside: ${name}`);
    if (one.matches("button") && box.height > 42) faults.push(`wrapped: ${name}`);
  }
  const rows = [...bench.children].map((row) => Math.round(row.getBoundingClientRect().top - card.top));
  const spare = bench.offsetHeight - Math.round(Number.parseFloat(getComputedStyle(bench).minHeight));
  return { faults, rows, spare, height: Math.round(card.height) };
}

/**
 * Makes each move at several widths, and expects one height with every row in its place.
 * A move is a button's name, a coin's number, or a function.
 */
export async function expectSteady(figure, moves) {
  for (const width of WIDTHS) {
    await figure.evaluate((element, width) => element.style.setProperty("width", `${width}px`), width);
    await button(figure, "Reset").click();
    const start = await figure.evaluate(inspect);
    expect(start, `at ${width} px`).toMatchObject({ faults: [], spare: 0 });
    if (width <= PHONE.widest) expect(start.height).toBeLessThanOrEqual(PHONE.tallest);
    for (const move of moves) {
      if (typeof move === "function") await move();
      else await (typeof move === "number" ? square(figure, move) : button(figure, move)).dispatchEvent("click");
      expect(await figure.evaluate(inspect), `at ${width} px, after ${move}`).toEqual(start);
    }
  }
}

export async function expectAccessibleOnNarrowPhone(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.locator("coin-figure").evaluateAll((figures) => figures.map((one) => one.removeAttribute("style")));
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
