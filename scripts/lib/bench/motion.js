// What the story's scenes cost a slow phone: the longest task after a press, and work once they are still.

import { medianOf } from "./median.js";

/** @import { Locator, Page } from "@playwright/test" */

const PRESSES = 8;
/** Long enough for a coin to turn, the lamps to switch and the ring to glide. */
const MOTION_MS = 1200;
const SCENES = "#puzzle, #boards ~ .chapter:not(.contents ~ *) > :is(coin-figure, coin-game)";

/** Taps a square or a button, and returns the longest task that follows, in ms. @param {Page} page @param {Locator} control */
async function longestTask(page, control) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(MOTION_MS);
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid} ${tid}`));
  return Math.max(...tasks.map(({ dur = 0 }) => dur / 1000));
}

/** @param {import("./main.js").Rig} rig */
export async function motion({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  await page.goto(`${site.url}index.html`, { waitUntil: "networkidle" });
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
        await longestTask(page, controls.nth((await controls.count()) - 1 - ((press * 5) % (await controls.count())))),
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
  const heading = [`Longest task after each of ${PRESSES} taps`, "Median, ms", "Worst, ms", "Animations left running"];
  return [heading, ...rows, ["Goal", "", 50, 0]];
}
