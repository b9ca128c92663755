// What the story's scenes cost a slow phone: the time from a tap to the next paint, and work once they are still.

import { medianOf } from "./median.js";

/** @import { Locator, Page } from "@playwright/test" */

const PRESSES = 6;
/** Long enough for a coin to turn, the lamps to switch and the ring to glide. */
const MOTION_MS = 1200;
const SCENES = "#puzzle, .has-scene > :is(coin-figure, coin-game)";

/** Taps a square or a button, and returns the browser's own measure of it, in ms. It reports none under 16. @param {Page} page @param {Locator} control */
async function untilPainted(page, control) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  await page.evaluate("longest = 16");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(MOTION_MS);
  return Number(await page.evaluate("longest"));
}

/** @param {import("./main.js").Rig} rig */
export async function motion({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  await page.goto(`${site.url}index.html`, { waitUntil: "networkidle" });
  await page.evaluate(`new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) if (interactionId) longest = Math.max(longest, duration);
  }).observe({ type: "event", durationThreshold: 16 })`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const rows = [];
  for (const scene of await page.locator(SCENES).all()) {
    await scene.evaluate((element) => element.scrollIntoView({ block: "center" }));
    // Drawing a scene as it scrolls into sight is no part of a press.
    await page.waitForTimeout(MOTION_MS);
    const times = [];
    for (let press = 0; press < PRESSES; press++) {
      const [squares, buttons] = ["[role=gridcell]", "button:not(.quiet, [aria-disabled])"].map((selector) =>
        scene.locator(`${selector}:visible`),
      );
      const controls = /** @type {Locator} */ (press % 2 && (await buttons?.count()) ? buttons : squares);
      times.push(
        await untilPainted(page, controls.nth((await controls.count()) - 1 - ((press * 5) % (await controls.count())))),
      );
    }
    await page.evaluate(() => scrollTo(0, 1e6));
    await page.waitForTimeout(3 * MOTION_MS);
    const moving = await scene.evaluate(
      ({ shadowRoot }) => shadowRoot?.getAnimations().filter(({ playState }) => playState === "running").length ?? 0,
    );
    rows.push([
      `\`#${await scene.getAttribute("id")}\``,
      Math.round(medianOf(times)),
      Math.round(Math.max(...times)),
      moving,
    ]);
  }
  const heading = [`From input to paint, over ${PRESSES} taps`, "Median, ms", "Worst, ms", "Animations left running"];
  return [heading, ...rows, ["Goal", "", 100, 0]];
}
