// The classic script: unpacks its own wasm, sets `CoinPuzzle`, and defines the elements.

import { afterStarting } from "#elements";
import * as wasm from "#wasm";
import { startSoon } from "./core.js";
import { packsArrived } from "./late-packs.js";
import packed from "./payload.js";
import { giveUp, register } from "./register.js";

const functions = { parity: wasm.parity, coinToFlip: wasm.coinToFlip, flip: wasm.flip, randomBoard: wasm.randomBoard };

async function start() {
  const stream = /** @type {ReadableStream} */ (new Response(packed()).body);
  const bytes = await new Response(stream.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
  await startSoon(bytes);
  Object.assign(api, functions);
  // For our own page's paste box. Only the explainer's wasm has it.
  if (wasm.readPasted) Reflect.set(api, Symbol.for("coin-puzzle.readPasted"), wasm.readPasted);
  await afterStarting();
  await packsArrived();
  await register();
}

// An element with id="CoinPuzzle" is a global too, but an inherited one.
const api = (Object.hasOwn(globalThis, "CoinPuzzle") && CoinPuzzle) || /** @type {typeof CoinPuzzle} */ ({});
// Another copy of either script may have come first.
const earlier = api.ready;
api.ready = Promise.all([earlier, start()]).then(() => {});
// Callers who await `ready` see the failure; those who do not are spared an unhandled rejection.
api.ready.catch((cause) => giveUp(cause, Boolean(earlier)));
globalThis.CoinPuzzle = api;
