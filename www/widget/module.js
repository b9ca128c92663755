// `coin-puzzle` on npm: the functions. The wasm starts on first use, so importing them never fails or waits.

import * as wasm from "#wasm";
import { css, startNow } from "./core.js";
import bytes from "./payload.js";

/**
 * @template {unknown[]} Inputs, Result
 * @param {(...inputs: Inputs) => Result} call
 * @returns {(...inputs: Inputs) => Result}
 */
function started(call) {
  return (...inputs) => {
    if (!css) startNow(bytes());
    return call(...inputs);
  };
}

export const parity = started(wasm.parity);
export const coinToFlip = started(wasm.coinToFlip);
export const flip = started(wasm.flip);
export const randomBoard = started(wasm.randomBoard);
