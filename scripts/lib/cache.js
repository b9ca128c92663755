// Keeps the slow steps of the build from running again on the same inputs.

import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";

/**
 * Runs `make`, unless it last wrote `file` from the same inputs, and returns what the file holds.
 * @param {string} file
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<unknown>} make
 */
export async function cached(file, inputs, make) {
  const stamp = `${file}.sha256`;
  const fingerprint = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  if (fingerprint !== (await readFile(stamp, "utf8").catch(() => ""))) {
    await rm(stamp, { force: true });
    await make();
    await writeFile(stamp, fingerprint);
  }
  return readFile(file);
}
