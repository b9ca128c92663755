// Cold loads on a slow phone, turn and turn about with the peer.

import { post, publishPosts, untilUsable } from "./contenders.js";
import { medianOf } from "./median.js";

const ROUNDS = 21;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const LOADS = [
  { title: "The peer in a post", path: "peer.html", tag: "g-chess-board", goal: "" },
  { title: "The widget in a post", path: "ours.html", tag: "coin-puzzle", goal: 0.8 },
  { title: "The front page’s boards are on screen", path: "index.html", tag: "", goal: 0.8 },
  { title: "The front page’s boards answer a press", path: "index.html", tag: "coin-puzzle", goal: 1.35 },
  { title: "A post with one trivial script", path: "trivial.html", tag: "no-work", goal: "" },
];

/** Returns the time at which the first frame with both stills ended. @param {import("@playwright/test").Page} page @param {string} url */
async function untilSeen(page, url) {
  await page.addInitScript(`seen = new Promise((done) => requestAnimationFrame(function look() {
    const isDrawn = document.getElementById("puzzle")?.shadowRoot?.querySelector(".notes");
    isDrawn ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
  }))`);
  await page.goto(url, { waitUntil: "commit" });
  return Number(await page.evaluate("seen"));
}

/** @param {import("./main.js").Rig} rig */
export async function loading({ browser, site }) {
  publishPosts(site);
  site.pages.set("/blank.html", { body: "<!doctype html>" });
  site.pages.set("/trivial.js", { body: 'customElements.define("no-work", class extends HTMLElement {})' });
  site.pages.set("/trivial.html", { body: post({ markup: "", script: '<script async src="trivial.js"></script>' }) });

  /** @param {{ path: string, tag: string }} load */
  async function coldLoad({ path, tag }) {
    const page = await browser.newPage();
    // Starting the tab's process is no part of any page. The cache stays empty.
    await page.goto(`${site.url}blank.html`);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return (tag ? untilUsable : untilSeen)(page, site.url + path, tag).finally(() => page.close());
  }

  const loads = LOADS.map((load) => ({ ...load, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) for (const load of loads) load.times.push(await coldLoad(load));
  const peer = medianOf(loads[0]?.times ?? []);
  return [
    [`Cold load, median of ${ROUNDS}`, "ms", "Of the peer’s", "Goal"],
    ...loads.map(({ title, times, goal }) => [
      title,
      Math.round(medianOf(times)),
      (medianOf(times) / peer).toFixed(2),
      goal,
    ]),
  ];
}
