// The licences that must travel with the scripts: ours, and those of the crates that they are built from.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { at } from "./paths.js";

/** @typedef {{ package_name: string, package_version: string, licenses: { license: string, text: string }[] }} Crate */

/** @type {{ version: string }} */
export const { version } = JSON.parse(await readFile(at("package.json"), "utf8"));
const ours = await readFile(at("LICENSE"), "utf8");

/** Minifiers keep a comment that starts with `!`. */
export const BANNER = `/*! coin-puzzle ${version} | MIT | ${ours.match(/^Copyright (.*)/m)?.[1]} | See NOTICES.txt */`;

/** The package of the site's one font. */
export const FONT = "node_modules/@fontsource/alegreya";

/** Rust ships no file with its own name in the MIT text. */
const RUST = ours.replace(/^Copyright.*/m, "Copyright (c) The Rust Project Contributors");

/** Where a crate offers a choice, we take the MIT licence. @returns {Promise<Crate[]>} */
async function crates() {
  const options = ["--format=json", "--prefer=MIT", "--features=standalone,explainer"];
  const { stdout } = await promisify(execFile)("cargo-bundle-licenses", options, { cwd: at("src/widgets") });
  return JSON.parse(stdout).third_party_libraries;
}

/** The text of NOTICES.txt. */
export async function notices() {
  /** Who uses each text. */
  const users = new Map([
    [ours, ["64 Coins"]],
    [RUST, ["Rust's core and alloc libraries"]],
    [await readFile(at(FONT, "LICENSE"), "utf8"), ["Alegreya, the face of the site's headings"]],
  ]);
  for (const { package_name, package_version, licenses } of await crates()) {
    const text = licenses.map(({ license, text }) => text.replace(/^NOT FOUND$/, `Under ${license}.`)).join("\n");
    users.set(text, [...(users.get(text) ?? []), `${package_name} ${package_version}`]);
  }
  const rule = "=".repeat(78);
  const sections = [...users].map(([text, names]) => `${rule}\n${names.join("\n")}\n${rule}\n\n${text.trim()}\n`);
  return ["The 64 Coins scripts are built from this software, under these licences.\n", ...sections].join("\n");
}
