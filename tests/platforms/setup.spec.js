// What a newcomer meets: the first checks, and scripts/serve.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { at } from "../../scripts/lib/paths.js";
import { expect, test } from "../browser/support/fixtures.js";
import { expectReadouts } from "../browser/support/widget.js";
import { copyCheckout } from "./checkout.js";

for (const command of ["serve", "build", "build package", "test", "bench"]) {
  test(`scripts/${command} names a Rust that is too old, and installs nothing`, () => {
    const bin = test.info().outputPath("bin");
    mkdirSync(bin);
    for (const name of ["bash", "dirname", "sed", "node"]) {
      symlinkSync(execFileSync("bash", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name));
    }
    const standIn = (name, line) => writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
    standIn("rustc", "echo 'rustc 1.63.0'");
    for (const name of ["npm", "cargo", "rustup"]) standIn(name, `echo ran ${name} >&2`);

    const [script, ...options] = command.split(" ");
    const env = { PATH: bin, COIN_PUZZLE_TOOLS: test.info().outputPath("tools") };
    const { status, stderr } = spawnSync(at("scripts", script), options, { env, encoding: "utf8" });
    const [, oldest] = readFileSync(at("Cargo.toml"), "utf8").match(/^rust-version = "(.*)"/m);
    expect(stderr).toMatch(new RegExp(`^error: Rust ${oldest} or later is needed; this is 1.63\\..*\\n$`));
    expect(status).toBe(1);
  });
}

/** Runs scripts/serve in `folder`, and calls `use` with its address and a way to read what it has printed. */
async function whileServing(folder, words, variables, use) {
  const port = await findFreePort("127.0.0.1");
  const env = { ...process.env, CARGO_TARGET_DIR: undefined, ...variables };
  const server = spawn(join(folder, "scripts/serve"), [...words, "--port", port], {
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(server, "close");
  let printed = "";
  try {
    await new Promise((resolve, reject) => {
      closed.then(() => reject(new Error(`scripts/serve stopped:\n${printed}`)));
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (text) => {
          printed += text;
          if (printed.includes("server listening")) resolve();
        });
      }
    });
    expect(printed).not.toMatch(/WARN|ERROR|warning/);
    await use(`http://127.0.0.1:${port}/`, () => printed);
  } finally {
    server.kill();
    await closed;
  }
}

test("scripts/serve dev compiles the crate, survives a mistake, follows a change, and prints a panic", async ({
  page,
  problems,
}) => {
  const folder = copyCheckout("served");
  await whileServing(folder, ["dev"], { NO_COLOR: undefined, FORCE_COLOR: "1" }, async (url, printed) => {
    expect(printed()).toMatch(/Compiling.* coin-puzzle/);
    await page.goto(url);
    await expectReadouts(page.locator("#puzzle"), { parity: 57, flip: 50 });
    expect(problems).toEqual([]);
    expect(existsSync(join(folder, "dist")), "nothing heavy is left for a blogger to upload").toBe(false);
    await page.waitForTimeout(3000);
    expect(printed().match(/starting build/g), "the files that a build writes start no other").toHaveLength(1);

    const file = join(folder, "src/puzzle/strategy.rs");
    const source = readFileSync(file, "utf8");
    async function addToParity(statement) {
      // Trunk ignores changes made in the second after a build.
      await page.waitForTimeout(1500);
      writeFileSync(file, source.replace(/^pub fn parity\(.*\{$/m, `$&${statement}`));
    }

    await addToParity("bent_coin();");
    await expect.poll(printed, { timeout: 300_000 }).toContain("ERROR");
    expect(printed()).toMatch(/cannot find function `bent_coin`.*\n.*src\/puzzle\/strategy.rs/);
    expect(printed(), "no trace of the hook's own stack").not.toContain("scripts/lib/run.js");

    const reloaded = page.waitForEvent("load", { timeout: 180_000 });
    // Not on the build's own machine, which draws the stills with it.
    await addToParity('assert!(!cfg!(target_arch = "wasm32"), "bent coin on {} squares", board.size());');
    await reloaded;
    await expect.poll(() => problems.join()).toMatch(/panicked at src\/puzzle\/strategy.rs.*\nbent coin on 64 squares/);
    await page.close();
    problems.length = 0;
  });
});

test("scripts/serve hands out the release, and prints no colour with NO_COLOR=1", async ({ page }) => {
  await whileServing(copyCheckout("served"), [], { NO_COLOR: "1", FORCE_COLOR: undefined }, async (url, printed) => {
    await page.goto(url);
    await expectReadouts(page.locator("#puzzle"), { parity: 57, flip: 50 });
    const served = await (await fetch(`${url}coin-puzzle.js`)).text();
    expect(served.length / readFileSync(at("dist/coin-puzzle.js"), "utf8").length).toBeCloseTo(1, 1);
    expect(printed()).not.toContain("\x1b[");
    await page.close();
  });
});
