// The build's one entry: `site` is Trunk's hook, `package` needs no Trunk, and `types` serves the type checker.

import { copyFile } from "node:fs/promises";
import { writeCatalogue } from "./catalogue.js";
import { writeChoices } from "./choices.js";
import { writePackage } from "./package.js";
import { at } from "./paths.js";
import { Failure } from "./run.js";
import { writeSite } from "./site.js";
import { compile } from "./wasm.js";
import { buildWidgets } from "./widgets.js";

const [job, staging] = [process.argv[2], process.env.TRUNK_STAGING_DIR];

try {
  if (job === "site" && staging) {
    const release = process.env.TRUNK_PROFILE === "release";
    const widgets = await buildWidgets({ release });
    await Promise.all([writeSite(staging, widgets), release && writePackage(widgets)]);
  } else if (job === "package") {
    await writePackage(await buildWidgets({ release: true }));
  } else if (job === "types") {
    const [{ types }] = await Promise.all([compile("explainer", { release: false }), writeCatalogue()]);
    // www/tsconfig.json names these two files as `#wasm` and `#choices`.
    await Promise.all([copyFile(types, at("target/wasm.d.ts")), writeChoices()]);
  } else throw new Failure("this file is run by Trunk and by scripts/build");
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  // A trace of our stack would push the compiler's message off the screen.
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
