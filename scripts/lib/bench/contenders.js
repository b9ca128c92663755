// Our widget and the peer, each in a post.

import { readFileSync } from "node:fs";
import { PEER_SCRIPT } from "./weight.js";

/** @typedef {{ tag: string, script: string, markup: string, clicks: string[], state: string }} Contender */

const PEER_BOARD = '<g-chess-board interactive fen="start" animation-duration="0" style="width:335px"></g-chess-board>';

/** Each series of clicks changes `state` halfway, and ends where it began. @type {Record<string, Contender>} */
export const CONTENDERS = {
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

/** @param {Pick<Contender, "script" | "markup">} contender */
export const post = ({ script, markup }) => `<!doctype html><link rel="icon" href="data:,">
<body style="font-family:system-ui"><h1>A post</h1><p>Its first paragraph.</p>${markup}${script}<main></main>`;

/** Serves ours.html and peer.html. @param {import("./main.js").Rig["site"]} site */
export function publishPosts(site) {
  site.pages.set("/peer.js", { body: readFileSync(PEER_SCRIPT) });
  for (const [name, contender] of Object.entries(CONTENDERS))
    site.pages.set(`/${name}.html`, { body: post(contender) });
}

/** Opens a page, and returns the time at which the first frame with a working `tag` ended. @param {import("@playwright/test").Page} page @param {string} url @param {string} tag */
export async function untilUsable(page, url, tag) {
  await page.addInitScript(`usable = customElements.whenDefined("${tag}").then(() => new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now())))))`);
  await page.goto(url, { waitUntil: "commit" });
  return Number(await page.evaluate("usable"));
}
