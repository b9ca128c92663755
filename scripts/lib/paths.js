// Where things are.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** A path from the top of the checkout. @param {string[]} parts */
export const at = (...parts) => resolve(root, ...parts);

/** Where Cargo compiles. The cores are finished there too, so checkouts that share it share all the slow work. */
export const cargoFolder = at(process.env.CARGO_TARGET_DIR ?? "target");
