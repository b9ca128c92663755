// Makes the crate into a small wasm module and the JavaScript that binds it.

import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";
import { at, cargoFolder } from "./paths.js";
import { cargo, Failure, run } from "./run.js";

/** @typedef {"puzzle" | "explainer"} Flavour The two boards alone, or with the figures and the game. */
/** @typedef {{ flavour: Flavour, wasm: Buffer, glue: string, types: string }} Core `glue` and `types` are paths. */

const TARGET = "wasm32-unknown-unknown";
/** wasm-bindgen would read it only to throw it away. */
const NO_DEBUG_INFO = "--config=profile.dev.debug=false";
const WASM_OPT = at("node_modules/binaryen/bin/wasm-opt");
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/**
 * Shrinks the wasm, and shortens the names that it shares with its glue. Both files are rewritten.
 * @param {string} wasm
 * @param {string} glue
 */
async function shrink(wasm, glue) {
  const passes = [
    ...FEATURES.map((name) => `--enable-${name}`),
    "-Oz",
    ...STRIP,
    "--minify-imports-and-exports-and-modules",
  ];
  /** @type {{ imports: string[][], exports: string[][] }} */
  const { imports, exports } = JSON.parse(await run(process.execPath, WASM_OPT, ...passes, wasm, "-o", wasm));
  // wasm-opt calls every module "a", and does not print that.
  const mangleCache = Object.fromEntries([
    ...imports.flatMap(([module, ...names]) => [[module, "a"], names]),
    ...exports,
  ]);
  const names = Object.keys(mangleCache).join("|");
  const source = await readFile(glue, "utf8");
  const clash = source.match(`(?<!\\bwasm)\\.(${names})\\b`)?.[1];
  if (clash)
    throw new Failure(`the wasm exports \`${clash}\`, and imports a property of that name. Rename one of them.`);
  const { code } = await transform(source, {
    mangleProps: new RegExp(`^(${names})$`),
    mangleQuoted: true,
    mangleCache,
  });
  await writeFile(glue, code);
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
  const base = join(folder, name);
  const [wasm, glue, stamp] = [`${base}_bg.wasm`, `${base}.js`, `${base}.sha256`];
  // The rest is slow, and is skipped unless the wasm or this recipe has changed.
  const hash = createHash("sha256")
    .update(await readFile(linked))
    .update(await readFile(new URL(import.meta.url)))
    .digest("hex");
  if (hash !== (await readFile(stamp, "utf8").catch(() => ""))) {
    await rm(stamp, { force: true });
    await run("wasm-bindgen", "--target", "web", "--out-dir", folder, linked);
    if (release) await shrink(wasm, glue);
    await writeFile(stamp, hash);
  }
  return { flavour, wasm: await readFile(wasm), glue, types: `${base}.d.ts` };
}
