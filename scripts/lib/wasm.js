// Makes the crate into a small wasm module and the JavaScript that binds it.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "./cache.js";
import { renameInGlue } from "./glue.js";
import { at, cargoFolder } from "./paths.js";
import { cargo, run } from "./run.js";

/** @typedef {"puzzle" | "explainer"} Flavour The two boards alone, or with the figures and the game. */
/** @typedef {{ flavour: Flavour, wasm: Buffer, glue: string, types: string }} Core `glue` and `types` are paths. */

const TARGET = "wasm32-unknown-unknown";
/** wasm-bindgen would read it only to throw it away. */
const NO_DEBUG_INFO = "--config=profile.dev.debug=false";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
/** The lowest kilobyte is the far end of a megabyte of stack. */
const SHRINK = ["--low-memory-unused", "--zero-filled-memory", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** @param {string[]} options */
function optimise(...options) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return run(process.execPath, at("node_modules/binaryen/bin/wasm-opt"), ...features, ...options);
}

/**
 * @param {Flavour} flavour
 * @param {{ release: boolean }} options Without `release`, it is quick to build, and a panic prints its message.
 * @returns {Promise<Core>}
 */
export async function compile(flavour, { release }) {
  const [name, profile] = [`${flavour}-core`, release ? "release" : "debug"];
  const features = flavour === "puzzle" ? "standalone" : "standalone,explainer";
  const build = ["--target", TARGET, "--target-dir", cargoFolder, release ? "--release" : NO_DEBUG_INFO];
  await cargo("build", ...build, "--bin", name, "--no-default-features", "--features", features);

  const linked = join(cargoFolder, TARGET, profile, `${name}.wasm`);
  const folder = join(cargoFolder, "cores", profile);
  const [bound, glue] = [join(folder, `${name}_bg.wasm`), join(folder, `${name}.js`)];
  const inputs = await Promise.all([readFile(linked), readFile(at("scripts/lib/wasm.js"))]);
  const wasm = await cached(bound, inputs, async () => {
    await run("wasm-bindgen", "--target", "web", "--out-dir", folder, linked);
    if (!release) return;
    await optimise(...SHRINK, ...STRIP, bound, "-o", bound);
    const long = await namesIn(bound);
    await optimise("--minify-imports-and-exports-and-modules", bound, "-o", bound);
    await writeFile(glue, renameInGlue(await readFile(glue, "utf8"), long, await namesIn(bound)));
  });
  return { flavour, wasm, glue, types: join(folder, `${name}.d.ts`) };
}

/** @param {string} file @returns {Promise<import("./glue.js").Names>} */
async function namesIn(file) {
  const module = await WebAssembly.compile(await readFile(file));
  const imports = WebAssembly.Module.imports(module);
  return {
    modules: [...new Set(imports.map((one) => one.module))],
    imports: imports.map(({ name }) => name),
    exports: WebAssembly.Module.exports(module).map(({ name }) => name),
  };
}
