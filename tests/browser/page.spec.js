// index.html round the two boards: its first screen, and the tools.

import { PHONE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import {
  boards,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectReadouts,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

test("a laptop's first screen has the worked example, readouts and all", async ({ page, visit }) => {
  await visit();
  await expectReadouts(boards(page), { parity: 57, target: 11, flip: 50 });
  await expect(boards(page)).toBeInViewport({ ratio: 1 });
  expect(new URL(page.url()).search).toBe("");
});

for (const path of ["index.html", "deeper.html"]) {
  test(`the whole of ${path} passes axe, and fits 320 px`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await visit(path);
    await page.locator("details").evaluateAll((drawers) => drawers.map((drawer) => drawer.setAttribute("open", "")));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first screen has the title, the hook, both boards and every readout", async ({ page, visit }) => {
    await visit();
    const parts = ["target-board", "coin-board", "target-bits", "parity-bits", "flip-bits"];
    for (const seen of [
      page.locator("h1"),
      page.getByText("Learn the trick"),
      button(page, "Random").first(),
      button(page, "Clear").first(),
      ...parts.map((name) => part(boards(page), name)),
    ]) {
      await expect(seen).toBeInViewport({ ratio: 1 });
    }
  });
});

test("fewer squares say what was dropped, and more squares or Undo restore it", async ({ page, visit }) => {
  await visit("?target=41&heads=3,17,21,38");
  const note = page.locator("#loss-note");
  await page.locator("#size").selectOption("128");
  await expect(note).toHaveText("");
  await page.locator("#size").selectOption("64");
  await page.locator("#size").selectOption("32");
  await expect(note).toHaveText("The smaller board dropped 1 head. The target moved from 41 to 0.");
  await page.locator("#size").selectOption("16");
  await page.locator("#size").selectOption("64");
  await expect(note).toHaveText("");
  await page.locator("#size").selectOption("16");
  await expect(note).toContainText("dropped 3 heads");
  await page.locator("#undo-loss").click();
  await expectReadouts(boards(page), { target: 41 });
  expect(await squaresWith(boards(page), "heads")).toEqual([3, 17, 21, 38]);
  await expect(note).toHaveText("");
  await expect(page.locator("#size")).toBeFocused();
});

for (const squares of [16, 64, 256]) {
  test(`Full screen fills a projector with ${squares} squares, whole`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await visit(`?squares=${squares}&heads=1&target=2`);
    await button(page, "Full screen").click();
    await expect.poll(async () => (await boards(page).locator(".card").boundingBox()).height).toBeGreaterThan(720);
    await expect(boards(page).locator(".card")).toBeInViewport({ ratio: 1 });
    await square(boards(page), 3).click();
    await button(page, "Leave full screen").click();
    await expect(button(page, "Leave full screen")).toBeHidden();
    await expectReadouts(boards(page), { parity: 2 });
  });
}
