// Hosts that cancel presses: fast-tap scripts and carousels.

import { figureOf, PHONE, PUZZLE, SMALL } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectReadouts, square, squaresWith } from "../support/widget.js";
import { library, ONE_OF_EACH } from "./support.js";

const onTouchEnd = (code) => `<script>document.addEventListener("touchend", (event) => { ${code} })</script>`;
const CLICK_AT_FINGER = `const { clientX, clientY } = event.changedTouches[0];
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));`;
const FAST_TAP = onTouchEnd(`event.preventDefault(); ${CLICK_AT_FINGER}`);

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [habit, script] of Object.entries({
    "cancels the touch and clicks": FAST_TAP,
    "clicks and then cancels the touch": onTouchEnd("event.target.click(); event.preventDefault()"),
    "clicks later": onTouchEnd("event.preventDefault(); const { target } = event; setTimeout(() => target.click())"),
    "cancels the touch as it starts": `${onTouchEnd(CLICK_AT_FINGER)}
      <script>addEventListener("touchstart", (event) => event.preventDefault(), { passive: false })</script>`,
    "sees into shadow roots": onTouchEnd("event.preventDefault(); event.composedPath()[0].click()"),
    "clicks and cancels nothing": onTouchEnd(CLICK_AT_FINGER),
  })) {
    test(`one flip per tap when the host ${habit}`, async ({ post }) => {
      const widget = await post(PUZZLE + script, SMALL);
      await square(widget, 50).tap();
      await expectReadouts(widget, { parity: 11 });
      await square(widget, 1).tap();
      await expectReadouts(widget, { parity: 10 });
      await button(widget, "Undo").tap();
      await expectReadouts(widget, { parity: 11 });
      await widget.evaluate((element) => element.click());
      expect(await squaresWith(widget, "heads")).toEqual([17, 21, 38, 44, 50, 55]);
    });
  }

  test("a figure, the game and a field take taps under a fast-tap script", async ({ page, post }) => {
    await post(`${ONE_OF_EACH["a figure"]}<coin-game player="warden"></coin-game>${figureOf("any-size")}${FAST_TAP}`);
    for (const widget of [page.locator("coin-figure").first(), page.locator("coin-game")]) {
      const before = await squaresWith(widget, "heads");
      await square(widget, 1).tap();
      await expect.poll(async () => (await squaresWith(widget, "heads")).includes(1)).toBe(!before.includes(1));
    }
    const field = page.locator("select:visible").last();
    await field.tap();
    await expect(field).toBeFocused();
  });
});

async function inCarousel(page, post, markup) {
  const slides = [markup, "The next slide"].map((slide) => `<div class="swiper-slide">${slide}</div>`).join("");
  const widget = await post(`<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>`);
  await page.addStyleTag(library("swiper/swiper-bundle.min.css"));
  await page.addScriptTag(library("swiper/swiper-bundle.min.js"));
  await page.evaluate(() => void new Swiper(".swiper", { keyboard: true, speed: 0 }));
  return widget;
}
const slideOf = (page) => page.locator(".swiper").evaluate(({ swiper }) => swiper.activeIndex);

for (const [name, markup] of Object.entries(ONE_OF_EACH)) {
  test(`a pressed square of ${name} takes the focus and the arrows from Swiper`, async ({ page, post }) => {
    const widget = await inCarousel(page, post, markup);
    await square(widget, 0).click();
    await expect(square(widget, 0)).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(square(widget, 1)).toBeFocused();
    expect(await slideOf(page)).toBe(0);
    await page.locator("h1").click();
    await page.keyboard.press("ArrowRight");
    expect(await slideOf(page)).toBe(1);
  });
}

test("a field in Swiper takes the focus", async ({ page, post }) => {
  const field = (await inCarousel(page, post, "<coin-game></coin-game>")).locator("select:visible").first();
  await field.click();
  await expect(field).toBeFocused();
});

test("a drag from a square turns Swiper's slide, and no coin", async ({ page, post }) => {
  const widget = await inCarousel(page, post, PUZZLE);
  await square(widget, 7).hover();
  await page.mouse.down();
  await page.mouse.move(20, 200, { steps: 10 });
  await page.mouse.up();
  await expect.poll(() => slideOf(page)).toBe(1);
  await expectReadouts(widget, { target: 11, parity: 57 });
});
