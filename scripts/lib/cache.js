// Keeps the slow steps of the build from running twice.

import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { at } from "./paths.js";

/** Where one core is shrunk. Checkouts share their work by setting COIN_PUZZLE_CACHE. @param {string} flavour */
export const cacheFolder = (flavour) => at(process.env.COIN_PUZZLE_CACHE ?? "target", flavour);

/** Where the cores are compiled. Unless it is shared, this is where Trunk compiles them too. */
export const cargoFolder = () => at(process.env.COIN_PUZZLE_CACHE ?? process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Runs `make`, unless the file `stamp` shows that it last ran on the same inputs.
 * @param {string} stamp
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<void>} make
 */
export async function unlessFresh(stamp, inputs, make) {
  const fingerprint = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  if (fingerprint === (await readFile(stamp, "utf8").catch(() => ""))) return;
  await rm(stamp, { force: true });
  await make();
  await writeFile(stamp, fingerprint);
}
