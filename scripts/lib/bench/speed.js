// Our widget against two gchessboard elements once both are loaded, turn and turn about.

import { CONTENDERS, publishPosts, untilUsable } from "./contenders.js";
import { medianOf } from "./median.js";

/** @import { Page } from "@playwright/test" */
/** @import { Contender } from "./contenders.js" */

const ROUNDS = 15;

/** The mean of 200 clicks, each with its layout. @param {Page} page @param {string} url @param {Contender} contender */
async function click(page, url, contender) {
  await untilUsable(page, url, contender.tag);
  const milliseconds = await page.evaluate(async ({ tag, clicks, state }) => {
    const widget = /** @type {HTMLElement} */ (document.querySelector(tag));
    const steps = clicks.map((selector) => {
      const cell = /** @type {HTMLElement} */ (widget.shadowRoot?.querySelector(selector));
      const { x, y } = cell.getBoundingClientRect();
      return { cell, options: { bubbles: true, composed: true, isPrimary: true, clientX: x + 9, clientY: y + 9 } };
    });
    const states = new Set();
    const start = performance.now();
    for (let round = 0; round < 50; round++) {
      for (const { cell, options } of steps) {
        for (const type of ["pointerdown", "pointerup", "click"]) cell.dispatchEvent(new PointerEvent(type, options));
        await Promise.resolve();
        cell.getBoundingClientRect();
        if (round === 0) states.add(Reflect.get(widget, state));
      }
    }
    if (states.size < 2) throw new Error(`the clicks did nothing to ${tag}`);
    return (performance.now() - start) / 200;
  }, contender);
  return { click: milliseconds };
}

/** Time and memory to add `count` widgets. @param {number} count */
const mount =
  (count) =>
  async (/** @type {Page} */ page, /** @type {string} */ url, /** @type {Contender} */ { tag, markup }) => {
    // The browser's heap figures leave out wasm memory, so keep hold of it.
    await page.addInitScript(`WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) { super(...parts); globalThis.memory = Object.values(this.exports).find((it) => it.buffer); } }`);
    await untilUsable(page, url, tag);
    const session = await page.context().newCDPSession(page);
    async function kilobytes() {
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
      return (
        (usedSize + embedderHeapUsedSize + Number(await page.evaluate("globalThis.memory?.buffer.byteLength ?? 0"))) /
        1000
      );
    }
    const before = await kilobytes();
    const milliseconds = await page.evaluate(async (html) => {
      const main = /** @type {HTMLElement} */ (document.querySelector("main"));
      const start = performance.now();
      main.innerHTML = html;
      await Promise.resolve();
      main.getBoundingClientRect();
      return performance.now() - start;
    }, markup.repeat(count));
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    return { [`mount${count}`]: milliseconds, [`memory${count}`]: (await kilobytes()) - before };
  };

/** @param {import("./main.js").Rig} rig */
export async function speed({ browser, site }) {
  publishPosts(site);
  /** @type {Map<string, number[]>} */
  const samples = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    for (const measure of [click, mount(10), mount(100)]) {
      for (const [name, contender] of Object.entries(CONTENDERS)) {
        const page = await browser.newPage();
        for (const [key, value] of Object.entries(await measure(page, `${site.url}${name}.html`, contender))) {
          samples.set(`${name} ${key}`, [...(samples.get(`${name} ${key}`) ?? []), value]);
        }
        await page.close();
      }
    }
  }

  /** @param {string} key */
  const median = (key) => medianOf(samples.get(key) ?? []);
  /** @param {string} title @param {string} goal @param {(name: string) => number} figure */
  function row(title, goal, figure) {
    const [ours, peer] = [figure("ours"), figure("peer")];
    return [title, Number(ours.toPrecision(3)), Number(peer.toPrecision(3)), (ours / peer).toFixed(2), goal];
  }
  return [
    [`Median of ${ROUNDS}`, "Ours", "Peer", "Ratio", "Goal"],
    row("Click to updated layout, ms", "ratio ≤ 1", (name) => median(`${name} click`)),
    row("Mounting 10 widgets, ms", "ratio ≤ 1", (name) => median(`${name} mount10`)),
    row("Memory per widget, kB", "ratio ≤ 1", (name) => median(`${name} memory100`) / 100),
    row("100 widgets against 10, time", "ours ≤ 12", (name) => median(`${name} mount100`) / median(`${name} mount10`)),
    row(
      "100 widgets against 10, memory",
      "ours ≤ 12",
      (name) => median(`${name} memory100`) / median(`${name} memory10`),
    ),
  ];
}
