// Bytes after gzip -9.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { at } from "../paths.js";

export const PEER_SCRIPT = at("node_modules/gchessboard/dist/index.es.js");

/** @param {string} file */
export const gzippedBytes = (file) => execFileSync("gzip", ["-9"], { input: readFileSync(file) }).length;

/** Everything that the explainer asks for as it loads, its font aside. @param {import("@playwright/test").Page} page @param {string} url */
export async function pageBytes(page, url) {
  // A headless browser does not ask for the icon, but a reader's would.
  const files = new Set(["icon.svg"]);
  page.on("request", (request) => request.resourceType() === "font" || files.add(request.url().slice(url.length)));
  await page.goto(`${url}index.html`, { waitUntil: "networkidle" });
  return [...files].reduce((sum, file) => sum + gzippedBytes(at("dist", file)), 0);
}

/** @param {import("./main.js").Rig} rig */
export async function weight({ browser, site }) {
  const page = await browser.newPage();
  const wholePage = await pageBytes(page, site.url);
  await page.close();
  return [
    ["Bytes, gzip -9", "Ours", "Goal", "Peer"],
    ["`coin-puzzle.js`", gzippedBytes(at("dist/coin-puzzle.js")), 31000, gzippedBytes(PEER_SCRIPT)],
    ["`coin-explainer.js`", gzippedBytes(at("dist/coin-explainer.js")), 85000, ""],
    ["All that `index.html` loads", wholePage, 135000, ""],
  ];
}
