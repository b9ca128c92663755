// Runs the parts of the benchmark, and prints each as a Markdown table.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumFlags, chromiumPath } from "../chromium.js";
import { serve } from "../server.js";
import { calm } from "./calm.js";
import { lighthouse } from "./lighthouse.js";
import { loading } from "./loading.js";
import { motion } from "./motion.js";
import { speed } from "./speed.js";
import { weight } from "./weight.js";

/** @typedef {{ browser: import("@playwright/test").Browser, site: Awaited<ReturnType<typeof serve>> }} Rig */
/** @typedef {(string | number)[][]} Table The first row is the heading. */

/** @type {Record<string, (rig: Rig) => Promise<Table>>} */
const PARTS = { weight, loading, speed, motion, calm, lighthouse };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = names.map((name) => {
  if (PARTS[name]) return PARTS[name];
  console.error(`error: no part is named '${name}'; choose from: ${Object.keys(PARTS).join(" ")}.`);
  return process.exit(1);
});

const site = await serve({ gzip: true });
try {
  for (const [index, part] of parts.entries()) {
    // Each part has a new browser, so that nothing is left running from the one before.
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumFlags() });
    if (index === 0) console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
    const [heading = [], ...rows] = await part({ browser, site }).finally(() => browser.close());
    const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    console.log(`\n${lines.join("\n")}`);
  }
} finally {
  site.close();
}
