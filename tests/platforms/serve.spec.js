// `npx serve`, which redirects each page to a clean address and drops the query, unless serve.json says not to.

import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { at } from "../../scripts/lib/paths.js";
import { expectFitted, iframe, inside } from "../browser/embedding/frames.js";
import { test as base, expect } from "../browser/embedding/support.js";
import { expectReadouts } from "../browser/support/widget.js";
import { fromNpm } from "./install.js";

const QUERY = "?target=5&squares=16&board=0x0208";
const POSITION = { target: 5, parity: 10, flip: 15 };

const test = base.extend({
  /** Serves a folder, and returns its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  npxServe: async ({}, use) => {
    const program = join(fromNpm("serve-14.2.5", "serve@14.2.5"), ".bin/serve");
    const port = await findFreePort("127.0.0.1");
    const url = `http://127.0.0.1:${port}/`;
    let server;
    await use(async (cwd) => {
      const env = { ...process.env, NO_UPDATE_CHECK: "1" };
      server = spawn(program, ["--no-clipboard", "--listen", `tcp://127.0.0.1:${port}`], { cwd, env, stdio: "ignore" });
      await expect(() => fetch(url)).toPass({ timeout: 60_000 });
      return url;
    });
    server?.kill();
  },
});

test("with dist as its root, every link keeps its position", async ({ page, npxServe }) => {
  const url = await npxServe(at("dist"));
  for (const path of ["", "index.html", "embed.html"]) {
    await page.goto(url + path + QUERY);
    await expectReadouts(page.locator("coin-puzzle").first(), POSITION);
    await expect(page.locator("#link-fault")).toHaveText("");
  }
});

test("with dist in a folder, a frame says that its link was dropped, and a clean address works", async ({
  page,
  blog,
  npxServe,
}, info) => {
  cpSync(at("dist"), info.outputPath("root/coins"), { recursive: true });
  const coins = `${await npxServe(info.outputPath("root"))}coins/`;
  const frames = ["embed.html", "embed"].map((name) => iframe(coins + name + QUERY));
  await page.goto(blog.publish(`${frames.join("")}<script src="${coins}coin-frame.js"></script>`));
  const [dropped, clean] = await page.locator("iframe").all();
  await expect(dropped.contentFrame().locator("#link-fault")).toContainText("server drops the end of a link");
  await expectFitted(dropped);
  await expectReadouts(inside(clean), POSITION);
  await expect(clean.contentFrame().locator("#link-fault")).toHaveText("");
  await expectFitted(clean);
});
