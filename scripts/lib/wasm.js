// Makes the crate into a small wasm module and the JavaScript that binds it.

import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { cacheFolder, cargoFolder, unlessFresh } from "./cache.js";
import { renameInGlue } from "./glue.js";
import { at } from "./paths.js";

/** @typedef {"puzzle" | "explainer"} Flavour The two boards alone, or with the figures and the game. */
/** @typedef {{ flavour: Flavour, wasm: Buffer, glue: string }} Core `glue` is a file's path. */

const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
/** The lowest kilobyte is left empty by src/build.rs, or on an older Rust is the far end of a megabyte of stack. */
const SHRINK = ["--low-memory-unused", "--zero-filled-memory", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** @param {string} command @param {string[]} options */
export async function run(command, ...options) {
  try {
    return (await promisify(execFile)(command, options, { cwd: at(), maxBuffer: 2 ** 26 })).stdout;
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
 * Compiles a core as Trunk does from www/index.html, for the npm package, which is built without Trunk.
 * @param {Flavour} flavour
 * @param {{ release: boolean }} options Without `release`, it is quick to build, and a panic prints its message.
 * @returns {Promise<Core>}
 */
export async function compile(flavour, { release }) {
  const [name, folder] = [`${flavour}-core`, cacheFolder(flavour)];
  const features = flavour === "puzzle" ? "standalone" : "standalone,explainer";
  const build = ["--locked", "--target", TARGET, "--target-dir", cargoFolder(), ...(release ? ["--release"] : [])];
  await run("cargo", "build", ...build, "--bin", name, "--no-default-features", "--features", features);
  const linked = `${cargoFolder()}/${TARGET}/${release ? "release" : "debug"}/${name}.wasm`;
  await run("wasm-bindgen", "--target", "web", "--out-dir", folder, linked);
  // www/tsconfig.json finds the types of `#wasm` under this name.
  await copyFile(`${folder}/${name}.d.ts`, `${folder}/bound.d.ts`);
  return coreFrom(folder, flavour, { release });
}

/**
 * Takes what wasm-bindgen wrote to `source`, and for a release shrinks it.
 * @param {string} source
 * @param {Flavour} flavour
 * @param {{ release: boolean }} options
 * @returns {Promise<Core>}
 */
export async function coreFrom(source, flavour, { release }) {
  const [wasm, glue] = [`${source}/${flavour}-core_bg.wasm`, `${source}/${flavour}-core.js`];
  if (!release) return { flavour, wasm: await readFile(wasm), glue };

  const folder = cacheFolder(flavour);
  await mkdir(folder, { recursive: true });
  const inputs = await Promise.all([readFile(wasm), readFile(at("scripts/lib/wasm.js"))]);
  const [long, short] = [`${folder}/optimised.wasm`, `${folder}/small.wasm`];
  await unlessFresh(`${folder}/small.sha256`, inputs, async () => {
    await optimise(...SHRINK, ...STRIP, wasm, "-o", long);
    await optimise("--minify-imports-and-exports-and-modules", long, "-o", short);
  });
  const renamed = renameInGlue(await readFile(glue, "utf8"), await namesIn(long), await namesIn(short));
  await writeFile(`${folder}/small.js`, renamed);
  return { flavour, wasm: await readFile(short), glue: `${folder}/small.js` };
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
