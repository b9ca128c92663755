// A copy of the working tree, for a test that changes the source or builds it with other tools.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { at } from "../../scripts/lib/paths.js";

/** Copies the tree to `target/NAME`. That keeps its own `target`, so its dependencies are compiled once. */
export function copyCheckout(name) {
  const folder = at("target", name);
  mkdirSync(folder, { recursive: true });
  for (const old of readdirSync(folder)) if (old !== "target") rmSync(join(folder, old), { recursive: true });
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", list, { cwd: at(), encoding: "utf8" }).split("\0")) {
    if (!file || !existsSync(at(file))) continue;
    // A newer lock file would have the scripts reinstall the node_modules that we share.
    cpSync(at(file), join(folder, file), { preserveTimestamps: file === "package-lock.json" });
  }
  symlinkSync(at("node_modules"), join(folder, "node_modules"));
  return folder;
}
