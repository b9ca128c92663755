// The licences that must travel with the scripts: ours, and those of the crates compiled into them.

import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { at } from "./paths.js";
import { run } from "./run.js";

/** @typedef {{ name: string, version: string, license: string, manifest_path: string }} Crate */

/** @type {{ version: string }} */
export const { version } = JSON.parse(await readFile(at("package.json"), "utf8"));
const ours = await readFile(at("LICENSE"), "utf8");

/** Minifiers keep a comment that starts with `!`. */
export const BANNER = `/*! coin-puzzle ${version} | MIT | ${ours.match(/^Copyright (.*)/m)?.[1]} | See NOTICES.txt */`;

/** The package of the site's one font. */
export const FONT = "node_modules/@fontsource/alegreya";

/** Rust ships no file with its own name in the MIT text. */
const RUST = ours.replace(/^Copyright.*/m, "Copyright (c) The Rust Project Contributors");

/** The crates that are linked into either core. Macros only run in the compiler. @returns {Promise<Crate[]>} */
async function linkedCrates() {
  const [target, options] = ["wasm32-unknown-unknown", ["--locked", "--all-features"]];
  const tree = await run(
    "cargo",
    "tree",
    "-pcoin-widgets",
    ...options,
    "--target",
    target,
    "-e=normal,no-proc-macro",
    "--prefix=none",
  );
  const [, ...lines] = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  const metadata = await run("cargo", "metadata", ...options, "--filter-platform", target, "--format-version=1");
  /** @type {Crate[]} */
  const crates = JSON.parse(metadata).packages;
  return crates.filter(({ name, version }) => name !== "coin-puzzle" && lines.includes(`${name} v${version}`));
}

/** Where a crate offers a choice, we take the MIT licence. @param {Crate} crate */
async function licenceOf({ name, license, manifest_path }) {
  const folder = dirname(manifest_path);
  const isDeclined = (/** @type {string} */ file) => /apache/i.test(file) && /MIT OR|OR MIT/.test(license);
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying)/i.test(file) && !isDeclined(file));
  if (!files.length) throw new Error(`The crate ${name} has no licence file to put in NOTICES.txt`);
  return (await Promise.all(files.sort().map((file) => readFile(join(folder, file), "utf8")))).join("\n");
}

/** The text of NOTICES.txt. */
export async function notices() {
  /** Who uses each text. */
  const users = new Map([
    [ours, [`coin-puzzle ${version}`]],
    [RUST, ["Rust's core and alloc libraries"]],
    [await readFile(at(FONT, "LICENSE"), "utf8"), ["Alegreya, the face of the site's headings"]],
  ]);
  for (const crate of await linkedCrates()) {
    const text = await licenceOf(crate);
    users.set(text, [...(users.get(text) ?? []), `${crate.name} ${crate.version}`]);
  }
  const rule = "=".repeat(78);
  const sections = [...users].map(([text, names]) => `${rule}\n${names.join("\n")}\n${rule}\n\n${text.trim()}\n`);
  return ["The 64 Coins scripts contain this software, under these licences.\n", ...sections].join("\n");
}
