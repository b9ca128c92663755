// Lighthouse's mobile scores for each page.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromiumFlags, chromiumPath } from "../chromium.js";
import { medianOf } from "./median.js";

const PAGES = ["index.html", "play.html", "embed.html", "offline.html"];
const CATEGORIES = ["performance", "accessibility", "best-practices"];
const RUNS = 5;

/** @param {string} url @returns {Promise<Record<string, { score: number }>>} */
async function audit(url) {
  const flags = ["--headless=new", ...chromiumFlags()].join(" ");
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--only-categories=${CATEGORIES}`];
  const { stdout } = await promisify(execFile)(
    String(process.env.LIGHTHOUSE),
    [url, ...options, `--chrome-flags=${flags}`],
    {
      env: { ...process.env, CHROME_PATH: chromiumPath() },
      maxBuffer: 2 ** 27,
    },
  );
  return JSON.parse(stdout).categories;
}

/** @param {import("./main.js").Rig} rig */
export async function lighthouse({ site }) {
  /** @type {import("./main.js").Table} */
  const table = [
    [`Lighthouse, mobile, median of ${RUNS}`, "Performance", "Its range", "Accessibility", "Best practices"],
  ];
  for (const page of PAGES) {
    /** @type {Awaited<ReturnType<typeof audit>>[]} */
    const runs = [];
    while (runs.length < RUNS) runs.push(await audit(site.url + page));
    const [speeds = [], ...others] = CATEGORIES.map((name) =>
      runs.map((run) => Math.round(100 * Number(run[name]?.score))),
    );
    const range = `${Math.min(...speeds)} to ${Math.max(...speeds)}`;
    table.push([`\`${page}\``, medianOf(speeds), range, ...others.map(medianOf)]);
  }
  return [...table, ["Goal", 98, "", 100, 100]];
}
