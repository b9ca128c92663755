// Writes the npm package's files to target/npm/.

import { copyFile, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { classicScript, writeModules } from "./bundle.js";
import { writeCatalogue } from "./catalogue.js";
import { jsxTypes } from "./jsx-types.js";
import { writeLanguages } from "./languages.js";
import { manifest } from "./manifest.js";
import { notices } from "./notices.js";
import { at } from "./paths.js";
import { compile } from "./wasm.js";

const folder = at("target/npm");
const options = { release: true };
const [puzzle, explainer] = await Promise.all([compile("puzzle", options), compile("explainer", options)]);
await writeCatalogue();

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
await writeModules({ index: "www/widget/module.js", element: "www/widget/module-elements.js" }, puzzle, folder);
await writeModules({ explainer: "www/widget/module-elements.js" }, explainer, folder);
for (const core of [puzzle, explainer]) {
  await writeFile(join(folder, `coin-${core.flavour}.js`), await classicScript(core, options));
}
for (const name of await readdir(at("www/package"))) {
  if (name.endsWith(".d.ts")) await copyFile(at("www/package", name), join(folder, name));
}
await writeLanguages(folder);
await writeFile(join(folder, "NOTICES.txt"), await notices());
await writeFile(join(folder, "react.d.ts"), jsxTypes());
await writeFile(join(folder, "custom-elements.json"), `${JSON.stringify(await manifest(), null, 2)}\n`);
