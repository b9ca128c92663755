// Installs the package as a user would, in a folder outside the checkout.

import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { at } from "../../scripts/lib/paths.js";
import { test as base } from "../browser/support/fixtures.js";

/** Runs a command and returns what it printed. Builds share our target/, so that little is compiled twice. */
export async function run(cwd, [command, ...options], variables = {}) {
  const env = { CARGO_TARGET_DIR: at("target"), ...process.env, ...variables };
  try {
    return (await promisify(execFile)(command, options, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout ?? ""}`);
  }
}

/** Commits the working tree to a repository of its own, and returns its URL. */
async function snapshot() {
  // One path and one date, so that cargo's store of git dependencies does not grow with every run.
  const [folder, date] = [at("target/snapshot"), "2000-01-01T00:00:00Z"];
  rmSync(folder, { recursive: true, force: true });
  const files = await run(at(), ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) if (file && existsSync(at(file))) cpSync(at(file), join(folder, file));
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
  for (const step of ["init", "add --all", "commit --message=Snapshot"]) {
    await run(folder, [...git, ...step.split(" ")], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  }
  return pathToFileURL(folder).href;
}

/** Copies the sample app to `folder`, and installs the package in it from `source`. */
async function install(folder, source) {
  cpSync(at("tests/package/app"), folder, { recursive: true });
  await run(folder, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  return folder;
}

/** Cargo goes by file times, and could take what it built from the snapshot for the working tree. */
async function forgetSnapshotBuild() {
  const clean = "cargo clean --package coin-puzzle --package coin-widgets --release --target wasm32-unknown-unknown";
  await run(at(), clean.split(" "));
}

const once = (make) => [make, { scope: "worker", timeout: 900_000 }];

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  outside: once(async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "coin-puzzle-")));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  }),
  // biome-ignore lint/correctness/noEmptyPattern: As above.
  repository: once(async ({}, use) => use(await snapshot())),
  tarball: once(async ({ outside }, use) => {
    const folder = join(outside, "tarball");
    mkdirSync(folder);
    await run(at(), ["npm", "pack", "--pack-destination", folder]);
    await use(join(folder, readdirSync(folder)[0]));
  }),
  /** An app with the package installed from `npm pack`. */
  packed: once(async ({ outside, tarball }, use) => use(await install(join(outside, "packed"), tarball))),
  /** An app with the package installed from a git URL, and so built by `prepare`. */
  cloned: once(async ({ outside, repository }, use) => {
    await use(await install(join(outside, "git"), `git+${repository}`).finally(forgetSnapshotBuild));
  }),
});

/** Runs an ES module in Node, with `app`'s packages. */
export const runModule = (app, source) => run(app, [process.execPath, "--input-type=module", "--eval", source]);
