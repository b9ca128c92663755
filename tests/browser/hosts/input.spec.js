// Keys and touches that the host wants too.

import { figureOf, PUZZLE, SMALL } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectReadouts, square, squaresWith } from "../support/widget.js";

/** Like a slide deck, it takes every key but Tab, on the way down or up. */
const DECK = `<script>
  var heard = [];
  for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, (event) => {
    if (event.key !== "Control") heard.push(type + " " + event.key);
    if (event.key !== "Tab") event.preventDefault();
  });
</script>`;
const heardBy = (page) => page.evaluate(() => heard.splice(0));

test("keys that the grid handles go no further", async ({ page, post }) => {
  const widget = await post(PUZZLE + DECK, SMALL);
  await square(widget, 0).focus();
  const moves = "ArrowLeft ArrowUp End Home PageDown PageUp Control+End Control+Home ArrowRight ArrowDown".split(" ");
  for (const key of [...moves, "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await squaresWith(widget, "heads")).toEqual([9, 10, 17, 21, 38, 44, 55]);
  expect(await heardBy(page)).toEqual([]);
});

test("other keys reach the host", async ({ page, post }) => {
  const widget = await post(PUZZLE + DECK, SMALL);
  for (const [control, key] of [
    [square(widget, 0), "Escape"],
    [square(widget, 0), "s"],
    [square(widget, 0), "Control+ArrowRight"],
    [button(widget, "Clear"), "ArrowRight"],
  ]) {
    await control.press(key);
    expect(await heardBy(page)).toEqual(["keydown", "keyup"].map((type) => `${type} ${key.split("+").pop()}`));
  }
});

test("Space and Enter press a button, and do not turn the slide", async ({ page, post }) => {
  const widget = await post(PUZZLE + DECK, SMALL);
  await button(widget, "Clear").press("Space");
  await expectReadouts(widget, { parity: 0 });
  await button(widget, "Undo").press("Enter");
  await expectReadouts(widget, { parity: 57 });
  expect(await heardBy(page)).toEqual([]);
});

test("a figure's fields keep the keys that edit them", async ({ page, post }) => {
  const figures = ["any-size", "strategies", "hats"].map((kind) => figureOf(kind));
  await post(`${figures.join("")}<coin-game></coin-game>${DECK}`);
  const fields = await page.locator("input:visible, select:visible").all();
  expect(fields.length).toBeGreaterThan(0);
  for (const field of fields) for (const key of ["ArrowLeft", "Backspace", "4"]) await field.press(key);
  expect(await heardBy(page)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a swipe that starts on a board scrolls the page, and a tap flips once", async ({ page, post }) => {
    const widget = await post(`${PUZZLE}<div style="height: 3000px"></div>`, SMALL);
    await square(widget, 50).tap();
    await expectReadouts(widget, { parity: 11 });
    const devtools = await page.context().newCDPSession(page);
    for (const board of ["target-board", "coin-board"]) {
      await square(widget, 12, board).scrollIntoViewIfNeeded();
      const { x, y } = await square(widget, 12, board).boundingBox();
      const top = await page.evaluate(() => scrollY);
      const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: x + 10, y: y + 10 });
      for (const rise of [20, 40, 60, 80, 80, 80]) await touch("touchMove", { x: x + 10, y: y + 10 - rise });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 40);
      await touch("touchEnd");
    }
    await expectReadouts(widget, { target: 11, parity: 11 });
  });
});
