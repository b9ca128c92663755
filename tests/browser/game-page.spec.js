// play.html itself: how it loads, and what it prints.

import { layoutShift } from "../../scripts/lib/bench/calm.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import { lettersOf, print } from "./support/pdf.js";
import { expectAccessible, expectNoSidewaysScroll, part } from "./support/widget.js";

/** Expects one sheet for each of these phrases, which it carries. */
async function expectSheets(page, ...phrases) {
  for (const format of ["A4", "Letter"]) {
    const sheets = (await print(page, { format })).map(({ letters }) => letters);
    expect(sheets, format).toEqual(phrases.map((phrase) => expect.stringContaining(lettersOf(phrase))));
  }
}

for (const width of [360, 1280]) {
  for (const link of ["", "#game=v1-second-64-0084104000220000-f61291fe"]) {
    test(`nothing shifts as play.html${link} loads at ${width} px`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 900 });
      // The headings' letters settle by a few pixels as their face arrives.
      expect(await layoutShift(page, `${site.url}play.html${link}`)).toBeLessThan(0.001);
    });
  }
}

test("on a phone, the page opens with the whole game in sight", async ({ page, visit }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit("play.html");
  await expect(page.locator("#game")).toBeInViewport({ ratio: 1 });
});

test("the crib is right, and prints on one page", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await visit("play.html#crib");
  const board = page.locator("#crib-board svg");
  const heads = (await board.getAttribute("aria-label")).split("Heads: ")[1].split(", ").map(Number);
  const flip = flipFor(heads, 41);
  await expect(page.locator("#crib-working")).toContainText("Columns 3, 6, 7 are odd, and XOR to 2. Rows 2, 4, 5 are");
  await expect(page.locator("#crib-working")).toContainText(`row 3 XOR 5 = ${flip >> 3}, column 2 XOR 1 = ${flip & 7}`);
  // A reader who leaves out the heads of row 0 or of column 0 gets another answer.
  for (const isKept of [(head) => head >> 3, (head) => head & 7])
    expect(flipFor(heads.filter(isKept), 41)).not.toBe(flip);
  await expect(page.locator(".crib")).toContainText("But their coins still count");
  const table = Array.from({ length: 64 }, (_, cell) => `${parityOf([Math.floor(cell / 8), cell % 8])}`);
  await expect(page.locator("#crib-table td")).toHaveText(table);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await expectSheets(page, "But their coins still count");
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
    await expect(page.locator(".paper.answers td:last-child")).toHaveText(
      questions.map(({ heads, target }) => (target ? `Flip ${flipFor(heads, +target)}` : `Square ${parityOf(heads)}`)),
    );
    await expect(page.locator(".working").last().locator("td")).toHaveCount(3 * Math.log2(squares));
    await expect(page.locator(".questions").first()).not.toContainText("column");
    await expect(page.locator(".paper.answers")).toBeHidden();
    await expectSheets(page, ...Array(boards / 6).fill("The key is at"), "as its Set");
    await page.getByLabel("Show the answers on screen").check();
    await expect(page.locator(".paper.answers")).toBeVisible();
    await expectNoSidewaysScroll(page);
    if (boards === 6) await expectAccessible(page);
  });
}

const questionsOn = (page) =>
  page
    .locator(".boards > li")
    .evaluateAll((items) =>
      items.map((item) => `${item.firstChild.ariaLabel}; ${item.lastChild.lastChild.textContent}`),
    );

test("a printed set opens the same for ever, and a damaged one says so", async ({ page, visit }) => {
  await visit("play.html#class=7678-16-6-both");
  await expect(page.locator("#sheet-form")).toBeInViewport();
  expect((await questionsOn(page)).slice(2, 4)).toEqual([
    "16 squares. Heads: 2, 4, 5, 6, 7, 8, 10, 11, 15; The board points to",
    "16 squares. Heads: 0, 1, 2, 3, 4, 10, 13, 15; The key is at 1. Flip",
  ]);
  await visit("play.html#class=7678-16-6-bo");
  await expect(page.getByText("so these are not its boards")).toBeVisible();
});

test("no question repeats, even on four squares", async ({ page, visit }) => {
  for (const [player, count] of Object.entries({ both: 24, first: 24, second: 16 })) {
    await visit(`play.html#class=7678-4-24-${player}`);
    await expect(page.locator(".boards > li")).toHaveCount(count);
    await expect(page.locator("select[name=player]")).toHaveValue(player);
    expect(new Set(await questionsOn(page)).size).toBe(count);
  }
  await expect(page.getByText("only 16 different boards")).toBeVisible();
});

test("the lesson fills 45 minutes and one page, and its links keep their answers back", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await visit("play.html#lesson");
  const times = await page.locator(".timetable td:first-child").allTextContents();
  expect(times.join(" ")).toMatch(/^0–(?:(\d+) \1–)+45$/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await expectSheets(page, "With time to spare");
  const links = await page.locator('#lesson a[href*="?"]').evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(9);
  for (const link of links) {
    await page.goto(link);
    const widget = page.locator("coin-puzzle, coin-figure, coin-game").first();
    await expect(part(widget, "square").first(), link).toBeVisible();
    await expect(part(widget, "error"), link).toBeHidden();
    await expect(part(widget, "is-flip"), link).toHaveCount(0);
    await expect(page.locator("#link-fault:visible"), link).toHaveCount(0);
  }
});

test("without WebAssembly, the page says so and keeps its crib", async ({ page, site, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(`${site.url}play.html#crib`);
  await expect(page.getByText("cannot open a link to a game")).toBeVisible();
  await expect(page.getByText("Both of you: read the board")).toBeVisible();
  await expect(page.getByRole("link", { name: "Story", exact: true })).toHaveAttribute("href", "index.html");
  expect(problems.splice(0)).toHaveLength(1);
});
