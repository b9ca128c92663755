// Builds what the site and the npm package share: the two scripts, the language packs, the manifest and the notices.

import { classicScript } from "./bundle.js";
import { writeCatalogue } from "./catalogue.js";
import { languageFiles } from "./languages.js";
import { manifest } from "./manifest.js";
import { notices } from "./notices.js";
import { compile } from "./wasm.js";

/** @typedef {Awaited<ReturnType<typeof buildWidgets>>} Widgets */

/** @param {{ release: boolean }} options */
export async function buildWidgets(options) {
  /** @param {import("./wasm.js").Flavour} flavour */
  async function widget(flavour) {
    const core = await compile(flavour, options);
    return { core, script: await classicScript(core, options) };
  }

  async function descriptions() {
    await writeCatalogue();
    return { ...(await languageFiles()), "custom-elements.json": `${JSON.stringify(manifest(), null, 2)}\n` };
  }

  // The largest goes first, so that it is shrunk while Cargo compiles the others.
  const [explainer, puzzle, described] = await Promise.all([widget("explainer"), widget("puzzle"), descriptions()]);
  const scripts = { "coin-puzzle.js": puzzle.script, "coin-explainer.js": explainer.script };
  return {
    puzzle: puzzle.core,
    explainer: explainer.core,
    files: { ...scripts, ...described, "NOTICES.txt": await notices() },
  };
}
