// How the tests and the benchmark start Chromium.

import { execFileSync } from "node:child_process";
import { at } from "./paths.js";

export const chromiumPath = () => process.env.CHROMIUM ?? wholeChromiumPath();

/** The browser that readers have, where the other tests may be using its headless shell. */
export function wholeChromiumPath() {
  const lookUp = '. scripts/lib/tools.sh && { CHROMIUM="" find_chromium || find_chromium; }';
  return execFileSync("bash", ["-c", lookUp], { cwd: at(), encoding: "utf8" }).trim();
}

/** Keeps the browser off the network, and lets it start as root. */
export function chromiumFlags() {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return [...quiet, "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
}
