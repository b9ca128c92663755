// Bundles and minifies JavaScript and CSS.

import { readdir, readFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { bundle as bundleStyles } from "lightningcss";
import { BANNER } from "./notices.js";
import { at } from "./paths.js";

/** @import { BuildOptions, Plugin } from "esbuild" */
/** @import { Core } from "./wasm.js" */

/** The oldest browsers that we support, as Lightning CSS numbers them. */
export const FLOOR = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };
/** Older still, so that a browser below the floor can read far enough to say that it is. */
const BROWSERS = ["chrome93", "firefox92", "safari15.4"];
/** Has Chromium compile a script on another thread as it downloads, and not a function at a time on the main one. */
const COMPILE_EARLY = "//# allFunctionsCalledOnLoad";
/** @type {BuildOptions} */
const USUAL = { bundle: true, minify: true, format: "iife", target: BROWSERS, logLevel: "error" };

/** @param {string} entry A path from the top of the checkout. @param {BuildOptions} [options] */
export async function bundle(entry, options) {
  if (entry.endsWith(".css")) return `${bundleStyles({ filename: at(entry), targets: FLOOR, minify: true }).code}`;
  const { outputFiles } = await build({ ...USUAL, entryPoints: [at(entry)], ...options, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/** The shared styles, and for the explainer those in each figure's folder. @param {Core["flavour"]} flavour */
export async function widgetStyles(flavour) {
  const figures = "src/widgets/figures";
  const names = flavour === "explainer" ? await readdir(at(figures), { recursive: true }) : [];
  const own = names.filter((name) => name.endsWith(".css")).map((name) => `${figures}/${name}`);
  const sheets = await Promise.all([`www/widget/styles/${flavour}.css`, ...own.sort()].map((file) => bundle(file)));
  return sheets.map((sheet) => sheet.trim()).join("");
}

/** The wasm with its widgets' CSS as a custom section, so that the two are packed together. @param {Core} core */
async function withStyles({ flavour, wasm }) {
  const content = Buffer.from(`\x03css${await widgetStyles(flavour)}`);
  // A section is its id, its length in three bytes of LEB128, its name, and its content.
  const length = [(content.length & 127) | 128, ((content.length >> 7) & 127) | 128, content.length >> 14];
  return Buffer.concat([wasm, Buffer.from([0, ...length]), content]);
}

/** In pieces, since the minifier in WordPress's caching plugins cuts a string of more than 65,535 characters. @param {Buffer} bytes */
const inBase64 = (bytes) => `${JSON.stringify(bytes.toString("base64").match(/.{1,60000}/g))}.join("")`;

/** The two halves of wasm-bindgen's own start. Its asynchronous whole would bring code to fetch a file. */
const LINKING = "export { __wbg_get_imports as imports, __wbg_finalize_init as bind };";

/**
 * Supplies the `#` imports of www/widget from one core.
 * @param {Core} core
 * @param {string} payload JavaScript that gives the wasm in base64, as the entry expects to find it.
 * @returns {Plugin}
 */
function corePlugin({ flavour, glue }, payload) {
  /** @type {Record<string, string>} */
  const files = { "#wasm": glue, "#linking": glue, "#elements": at(`www/widget/${flavour}-elements.js`) };
  return {
    name: "core",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#/ }, ({ path }) => (path in files ? { path: files[path] } : { path, namespace: "text" }));
      onLoad({ filter: /./, namespace: "file" }, async ({ path }) =>
        path === glue ? { contents: `${await readFile(glue, "utf8")}\n${LINKING}` } : undefined,
      );
      onLoad({ filter: /./, namespace: "text" }, () => ({ contents: `export default ${payload}` }));
    },
  };
}

/**
 * Writes ES modules that share one copy of a core.
 * @param {Record<string, string>} entries Each module's source, by its name.
 * @param {Core} core
 * @param {string} outdir
 */
export async function writeModules(entries, core, outdir) {
  await build({
    ...USUAL,
    absWorkingDir: at(),
    entryPoints: entries,
    format: "esm",
    splitting: true,
    chunkNames: `${core.flavour}-core`,
    outdir,
    banner: { js: BANNER },
    plugins: [corePlugin(core, inBase64(await withStyles(core)))],
  });
}

/**
 * A classic script with its wasm inside. The wasm is deflated first, because base64 would hide its
 * patterns from a server's gzip.
 * @param {Core} core
 * @param {{ release: boolean }} options
 */
export async function classicScript(core, { release }) {
  const wasm = await withStyles(core);
  const payload = release ? Buffer.from(await zopfli.deflateAsync(wasm, { numiterations: 5 })) : deflateRawSync(wasm);
  const code = await bundle("www/widget/script.js", { plugins: [corePlugin(core, "PAYLOAD")] });
  // A site's pipeline may join on a script in front, which ends in a comment or with no semicolon.
  // The payload comes last, where a compressor can give it a code table of its own.
  return `\n${COMPILE_EARLY}\n${BANNER}\n;(PAYLOAD=>{${code}})(${inBase64(payload)});\n`;
}
