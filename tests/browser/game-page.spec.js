// play.html itself: how it loads, and what it prints.

import { layoutShift } from "../../scripts/lib/bench/calm.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import { expectAccessible, expectNoSidewaysScroll } from "./support/widget.js";

async function expectPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

for (const width of [360, 1280]) {
  for (const link of ["", "#game=v1-second-64-0084104000220000-f61291fe"]) {
    test(`nothing shifts as play.html${link} loads at ${width} px`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 900 });
      expect(await layoutShift(page, `${site.url}play.html${link}`)).toBe(0);
    });
  }
}

test("the crib is right, and prints on one page", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await visit("play.html#crib");
  await expect(page.locator("#crib-working")).toContainText("row 7 XOR 1 = 6, column 1 XOR 3 = 2");
  const table = Array.from({ length: 64 }, (_, cell) => `${parityOf([Math.floor(cell / 8), cell % 8])}`);
  await expect(page.locator("#crib-table td")).toHaveText(table);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await expectPages(page, 1);
});

for (const [squares, boards] of [
  [4, 6],
  [16, 12],
  [64, 24],
]) {
  test(`a sheet of ${boards} boards of ${squares} has true answers, on their own page`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    await visit("play.html#class");
    await page.locator("select[name=squares]").selectOption(`${squares}`);
    await page.locator("select[name=boards]").selectOption(`${boards}`);
    const questions = await page.locator(".boards > li").evaluateAll((items) =>
      items.map((item) => ({
        heads: [...item.querySelectorAll("circle + text, circle + .target + text")].map((text) => +text.textContent),
        target: item.querySelector(".target + text")?.textContent,
      })),
    );
    expect(questions.filter(({ target }) => target)).toHaveLength(boards / 2);
    await expect(page.locator(".answers td:last-child")).toHaveText(
      questions.map(({ heads, target }) => (target ? `Flip ${flipFor(heads, +target)}` : `Square ${parityOf(heads)}`)),
    );
    await expect(page.locator(".answers")).toBeHidden();
    await expectPages(page, boards / 6 + 1);
    await page.getByLabel("Show the answers on screen").check();
    await expect(page.locator(".answers")).toBeVisible();
    await expectNoSidewaysScroll(page);
    if (boards === 6) await expectAccessible(page);
  });
}

test("without WebAssembly, the page says so and keeps its crib", async ({ page, site, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(`${site.url}play.html#crib`);
  await expect(page.getByText("The game needs JavaScript and WebAssembly.")).toBeVisible();
  await expect(page.getByText("Both of you: read the board")).toBeVisible();
  await expect(page.getByRole("link", { name: "64 Coins: why it works" })).toHaveAttribute("href", "index.html");
  expect(problems.splice(0)).toHaveLength(1);
});
