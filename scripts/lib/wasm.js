// Compiles the crate to a small wasm module and the JavaScript that binds it.

import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import binaryen from "binaryen";
import { cacheFolder, unlessFresh } from "./cache.js";
import { at } from "./paths.js";

/** @typedef {"puzzle" | "explainer"} Flavour The two boards alone, or with the figures and the game. */
/** @typedef {{ flavour: Flavour, wasm: Buffer, glue: string }} Core `glue` is a file's path. */

const TARGET = "wasm32-unknown-unknown";
/** Constants at low addresses take fewer bytes to point to. */
const LINKER = ["-Clink-arg=--no-stack-first", "-Clink-arg=--global-base=1024", "-Clink-arg=-zstack-size=131072"];
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
const SHRINK = ["--low-memory-unused", "--zero-filled-memory", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
/** Describing js-sys to wasm-bindgen puts these in the function table, where no optimiser can tell that they are dead. */
const CLOSURE_SHIM = /^(wasm_bindgen::convert::closures|js_sys::futures::jspi::task_waker)::/;

/** @param {string} command @param {string[]} options */
async function run(command, ...options) {
  try {
    await promisify(execFile)(command, options, { cwd: at(), maxBuffer: 2 ** 26 });
  } catch (error) {
    const { code, stderr } = /** @type {{ code: unknown, stderr: string }} */ (error);
    throw new Error(code === "ENOENT" ? `${command} is not on PATH; scripts/build installs it` : stderr);
  }
}

/** @param {string[]} options */
function optimise(...options) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return run(process.execPath, at("node_modules/binaryen/bin/wasm-opt"), ...features, ...options);
}

/**
 * @param {Flavour} flavour
 * @param {{ release: boolean }} options Without `release`, skip the slow shrinking.
 * @returns {Promise<Core>}
 */
export async function compile(flavour, { release }) {
  const folder = cacheFolder(flavour);
  const features = flavour === "puzzle" ? "standalone" : "standalone,explainer";
  const build = ["--release", "--locked", "--target", TARGET, "--target-dir", folder, "--crate-type", "cdylib"];
  await run("cargo", "rustc", ...build, "--no-default-features", "--features", features, "--", ...LINKER);
  const linked = `${folder}/${TARGET}/release/coin_puzzle.wasm`;
  await run("wasm-bindgen", "--target", "web", "--out-dir", folder, "--out-name", "bound", linked);
  const bound = await readFile(`${folder}/bound_bg.wasm`);
  if (!release) return { flavour, wasm: bound, glue: `${folder}/bound.js` };

  const recipe = await readFile(at("scripts/lib/wasm.js"));
  await unlessFresh(`${folder}/small.sha256`, [bound, recipe], () => shrink(folder));
  return { flavour, wasm: await readFile(`${folder}/small.wasm`), glue: `${folder}/small.js` };
}

/** @template T @param {number} length @param {(index: number) => T} item */
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/** Empties the closure shims. wasm-bindgen exports any that JavaScript calls, and those stay. @param {Buffer} wasm */
function withoutClosureShims(wasm) {
  const module = binaryen.readBinary(wasm);
  const exported = listOf(
    module.getNumExports(),
    (index) => binaryen.getExportInfo(module.getExportByIndex(index)).value,
  );
  const functions = listOf(module.getNumFunctions(), (index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  for (const { name, params, results } of functions) {
    if (!CLOSURE_SHIM.test(name) || exported.includes(name)) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module.emitBinary();
}

/** Optimises the module, and shortens the hashed names that it shares with its glue. @param {string} folder */
async function shrink(folder) {
  await writeFile(`${folder}/pruned.wasm`, withoutClosureShims(await readFile(`${folder}/bound_bg.wasm`)));
  await optimise(...SHRINK, ...STRIP, `${folder}/pruned.wasm`, "-o", `${folder}/optimised.wasm`);
  await optimise("--minify-imports-and-exports-and-modules", `${folder}/optimised.wasm`, "-o", `${folder}/small.wasm`);
  const [long, short] = await Promise.all([names(`${folder}/optimised.wasm`), names(`${folder}/small.wasm`)]);
  /** @param {"imports" | "exports"} kind @param {string} name */
  const shorten = (kind, name) => short[kind][long[kind].indexOf(name)] ?? name;
  const glue = (await readFile(`${folder}/bound.js`, "utf8"))
    .replace(/\b__wb\w+(?=: function)/g, (name) => shorten("imports", name))
    .replace(/(?<=\bwasm\.)\w+/g, (name) => shorten("exports", name))
    .replace(`"./bound_bg.js":`, "a:");
  await writeFile(`${folder}/small.js`, glue);
}

/** @param {string} file */
async function names(file) {
  const module = await WebAssembly.compile(await readFile(file));
  return {
    imports: WebAssembly.Module.imports(module).map(({ name }) => name),
    exports: WebAssembly.Module.exports(module).map(({ name }) => name),
  };
}
