// Our widget against two gchessboard elements, turn and turn about.

import { readFileSync } from "node:fs";
import { medianOf } from "./median.js";
import { PEER_SCRIPT } from "./weight.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {{ tag: string, script: string, markup: string, clicks: string[], state: string }} Contender */

/** A cold load swings the most from one run to the next, and is quick to repeat. */
const [ROUNDS, COLD_ROUNDS] = [15, 45];
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const PEER_BOARD = '<g-chess-board interactive fen="start" animation-duration="0" style="width:335px"></g-chess-board>';

/** Each series of clicks changes `state` halfway, and ends where it began. @type {Record<string, Contender>} */
const CONTENDERS = {
  ours: {
    tag: "coin-puzzle",
    script: '<script async src="coin-puzzle.js"></script>',
    markup: "<coin-puzzle></coin-puzzle>",
    clicks: [62, 45, 45, 62].map((square) => `[part="coin-board"] [data-square="${square}"]`),
    state: "board",
  },
  peer: {
    tag: "g-chess-board",
    script: '<script async type="module" src="peer.js"></script>',
    markup: `<div style="display:flex;gap:24px">${PEER_BOARD}${PEER_BOARD}</div>`,
    clicks: ["g1", "f3", "f3", "g1"].map((square) => `[data-square="${square}"]`),
    state: "fen",
  },
};

/** @param {Contender} contender */
const post = ({ tag, script, markup }) => `<!doctype html><link rel="icon" href="data:,">
<body style="font-family:system-ui"><h1>A post</h1><p>Its first paragraph.</p>${markup}${script}<main></main>
<script>usable = customElements.whenDefined("${tag}").then(() => new Promise((done) =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now())))))</script>`;

/** Navigation to the end of the first frame with working boards, on a slow phone. @param {Page} page @param {string} url */
async function coldLoad(page, url) {
  // Starting the tab's process is no part of either widget. The cache stays empty.
  await page.goto(new URL("blank.html", url).href);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  return { load: Number(await page.evaluate("usable")) };
}

/** The mean of 200 clicks, each with its layout. @param {Page} page @param {string} url @param {Contender} contender */
async function click(page, url, contender) {
  await page.goto(url);
  await page.evaluate("usable");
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
  async (/** @type {Page} */ page, /** @type {string} */ url, /** @type {Contender} */ { markup }) => {
    // The browser's heap figures leave out wasm memory, so keep hold of it.
    await page.addInitScript(`WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) { super(...parts); globalThis.memory = Object.values(this.exports).find((it) => it.buffer); } }`);
    await page.goto(url);
    await page.evaluate("usable");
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
  site.pages.set("/blank.html", { body: "<!doctype html>" });
  site.pages.set("/peer.js", { body: readFileSync(PEER_SCRIPT) });
  /** @type {Map<string, number[]>} */
  const samples = new Map();
  for (let round = 0; round < COLD_ROUNDS; round++) {
    for (const measure of round < ROUNDS ? [coldLoad, click, mount(10), mount(100)] : [coldLoad]) {
      for (const [name, contender] of Object.entries(CONTENDERS)) {
        site.pages.set(`/${name}.html`, { body: post(contender) });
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
    [`Median of ${ROUNDS}, or ${COLD_ROUNDS} cold loads`, "Ours", "Peer", "Ratio", "Goal"],
    row("Cold load to usable boards, ms", "ratio ≤ 0.8", (name) => median(`${name} load`)),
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
