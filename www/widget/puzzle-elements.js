// The element in coin-puzzle.js.

import { Bridge } from "./bridge.js";
import { define } from "./element.js";

export const tags = ["coin-puzzle"];

/** The small wasm starts quickly, so the boards need not wait. */
export function afterStarting() {}

export function defineAll() {
  define("coin-puzzle", Bridge);
}
