// What every browser test gets: the release build on loopback, and a console that must stay clean.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/server.js";
import { WIDGETS } from "./examples.js";

export { expect };

export function blogPost(body, { script = "coin-explainer.js", head = "" } = {}) {
  const tag = script ? `<script src="${script}"></script>` : "";
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
<meta name="viewport" content="width=device-width">${head}<main><h1>A post</h1>${body}</main>${tag}</html>`;
}

/** Writes each file under `folder`, by its relative path. */
export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

/** Keeps these requests waiting, and returns the function that lets them go. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Starts another server, for as long as the test lasts. */
  host: async ({ context }, use) => {
    const servers = [];
    await use(async (options) => {
      servers.push(await serve(options));
      return servers.at(-1);
    });
    // A page that is still loading would complain of its server's end.
    await Promise.all(context.pages().map((page) => page.goto("about:blank")));
    for (const server of servers) server.close();
  },

  /** Console complaints, exceptions and foreign requests. A test that expects some takes them out. */
  problems: [
    async ({ page }, use) => {
      const problems = [];
      page.on("pageerror", (error) => problems.push(`exception: ${error.message}`));
      page.on("console", (line) => ["error", "warning"].includes(line.type()) && problems.push(line.text()));
      page.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        const isLocal = !protocol.startsWith("http") || ["127.0.0.1", "localhost"].includes(hostname);
        if (!isLocal) problems.push(`request: ${request.url()}`);
      });
      await use(problems);
      // Chromium on Linux cannot share, and says so of an iframe that allows it.
      expect(problems.filter((line) => line !== "Unrecognized feature: 'web-share'.")).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page of the site and waits for its elements. */
  visit: async ({ page, site }, use) => {
    await use(async (path = "") => {
      await page.goto(site.url + path);
      await page.evaluate(() => globalThis.CoinPuzzle?.ready);
    });
  },

  /** Opens a blog post with this markup, and returns its first widget. */
  post: async ({ page, site, visit }, use, { testId }) => {
    await use(async (body, options = {}) => {
      site.pages.set(`/${testId}.html`, { body: blogPost(body, options), headers: options.headers });
      await visit(`${testId}.html`);
      return page.locator(WIDGETS).first();
    });
  },
});
