import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { announcement, button, expectStatus, part, square, squaresWith } from "./support/widget.js";

const cube = (attributes) => figureOf("cube", attributes);
const corner = (figure, number) => square(figure, number, "corners");

test("a reader paints two squares until the warden gives up", async ({ post }) => {
  const figure = await post(cube('squares="2"'));
  await corner(figure, 0).click();
  await corner(figure, 1).click();
  await expect(part(figure, "score")).toHaveText("The prisoners win 4 of 8 cases.");
  await button(figure, "Ask the warden").click();
  await expectStatus(figure, "lays out TH, marked “!”, and names target 1");
  expect(await squaresWith(figure, "beaten", "corners")).toEqual([2]);
  expect(await squaresWith(figure, "heads")).toEqual([1]);

  await button(figure, "colour 1").click();
  await corner(figure, 2).click();
  await corner(figure, 3).click();
  await expect(announcement(figure)).toContainText(/Perfect.*8 of 8/);
  expect(await squaresWith(figure, "served", "corners")).toEqual([0, 1, 2, 3]);
  await button(figure, "Search").click();
  await expectStatus(figure, "Of all 16 colourings, 4 are perfect.");
  await button(figure, "Reset").click();
  await expect(part(figure, "score")).toContainText("win 0 of 8");
});

test("three squares: the search stops at 20, and the proof says why", async ({ post }) => {
  const figure = await post(cube());
  await button(figure, "Search").click();
  await expectStatus(figure, "Of all 6561 colourings, none is perfect. The best win 20 of 24.");
  await button(figure, "Why not 24?").click();
  for (const [words, nearZero] of [
    ["serves just its 3 neighbours", 3],
    ["at most 6 of the 8", 6],
    ["3 colours need 9 corners, and there are only 8", 6],
  ]) {
    await button(figure, "Next step").press("Enter");
    await expect(announcement(figure)).toContainText(words);
    await expect(figure.locator(".near-zero")).toHaveCount(nearZero);
    // A tick means every colour, here as everywhere, and no corner of the proof has them all.
    await expect(part(figure, "served")).toHaveCount(0);
  }
  await expect(button(figure, "Finish")).toBeFocused();
  await button(figure, "Finish").click();
  await expect(part(figure, "score")).toContainText("20 of 24");
  await button(figure, "Undo").click();
  await expect(part(figure, "score")).toContainText("win 0 of 24");
});

test("four squares: XOR is perfect, and a corner shows its board", async ({ post }) => {
  const figure = await post(cube());
  await button(figure, "4").click();
  await button(figure, "Paint by XOR").click();
  await button(figure, "Look").click();
  await corner(figure, 10).click();
  await expect(part(figure, "score")).toContainText("64 of 64");
  await expect(corner(figure, 10)).toHaveAccessibleName("Board THTH: colour 2. Every colour is one flip away.");
  expect(await squaresWith(figure, "heads")).toEqual([1, 3]);
  await expect(square(figure, 3)).toHaveAccessibleName("3, heads, flip leads to colour 1");
  await square(figure, 3).click();
  await expect(corner(figure, 2)).toHaveAttribute("aria-selected", "true");
  await button(figure, "Search").click();
  await expectStatus(figure, "576");
});

test("the arrow keys go the way they point, and Space paints", async ({ page, post }) => {
  const figure = await post(cube('squares="4"'));
  await button(figure, "Look").focus();
  await page.keyboard.press("Tab");
  for (const [key, axis] of [
    ["ArrowRight", "x"],
    ["ArrowDown", "y"],
  ]) {
    for (let step = 0; step < 3; step++) {
      const before = await figure.locator(":focus").boundingBox();
      await page.keyboard.press(key);
      expect((await figure.locator(":focus").boundingBox())[axis]).toBeGreaterThan(before[axis]);
    }
  }
  await page.keyboard.press("Space");
  await expect(announcement(figure)).toHaveText(
    "Board HHHH: colour 0. Out of reach: 0, 1, 2, 3. The prisoners win 4 of 64 cases.",
  );
  await page.keyboard.press("Tab");
  await expect(square(figure, 0)).toBeFocused();
});

test("on a phone the sixteen corners are large and apart, and nothing moves", async ({ page, post }) => {
  const figure = await post(cube('squares="4" style="width:328px"'));
  const boxes = await part(part(figure, "corners"), "square").evaluateAll((cells) =>
    cells.map((cell) => cell.getBoundingClientRect().toJSON()),
  );
  expect(boxes).toHaveLength(16);
  for (const [index, box] of boxes.entries()) {
    expect(box.width).toBeGreaterThanOrEqual(40);
    for (const other of boxes.slice(0, index)) {
      expect(Math.hypot(box.x - other.x, box.y - other.y)).toBeGreaterThan(box.width + 6);
    }
  }
  const proof = ["3", "Why not 24?", "Next step", "Next step", "Next step", "Search", "2", "Search", "4"];
  await expectSteady(figure, ["Ask the warden", "Search", ...proof, "Paint by XOR", "Ask the warden"]);
  await corner(figure, 5).click();
  await button(figure, "Ask the warden").click();
  await expectAccessibleOnNarrowPhone(page);
});
