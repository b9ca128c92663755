// Writes the npm package's files to target/npm/.

import { cp, rm } from "node:fs/promises";
import { writeModules } from "./bundle.js";
import { jsxTypes } from "./jsx-types.js";
import { at } from "./paths.js";
import { writeFiles } from "./zip.js";

/** @param {import("./widgets.js").Widgets} widgets */
export async function writePackage({ puzzle, explainer, files }) {
  const folder = at("target/npm");
  await rm(folder, { recursive: true, force: true });
  await cp(at("www/package"), folder, { recursive: true });
  await writeFiles(folder, { ...files, "react.d.ts": jsxTypes() });
  await writeModules({ index: "www/widget/module.js", element: "www/widget/module-elements.js" }, puzzle, folder);
  await writeModules({ explainer: "www/widget/module-elements.js" }, explainer, folder);
}
