// Trunk's hook: packs the wasm that Trunk has compiled into scripts, and adds the styles and the other pages.

import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, classicScript } from "./bundle.js";
import { writeCatalogue } from "./catalogue.js";
import { writeChoices } from "./choices.js";
import { withPackTemplates, writeLanguages } from "./languages.js";
import { BANNER, notices } from "./notices.js";
import { writeOffline } from "./offline.js";
import { at } from "./paths.js";
import { writePreviews } from "./previews.js";
import { writeSiteZip } from "./site-zip.js";
import { coreFrom } from "./wasm.js";
import { writePlugin } from "./wordpress.js";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this file; use scripts/build");
const options = { release: process.env.TRUNK_PROFILE === "release" };
const cores = join(staging, "cores");

const catalogued = writeCatalogue().then(writeChoices);
await Promise.all(
  /** @type {const} */ (["puzzle", "explainer"]).map(async (flavour) => {
    const script = await classicScript(await coreFrom(cores, flavour, options), options);
    await writeFile(join(staging, `coin-${flavour}.js`), script);
  }),
);
await rm(cores, { recursive: true });

await catalogued;
for (const name of await readdir(at("www/entries"))) {
  await writeFile(join(staging, name), `${BANNER}\n${await bundle(`www/entries/${name}`)}`);
}

for (const name of await readdir(at("www"))) {
  if (/\.(html|svg)$/.test(name) && name !== "index.html") await copyFile(at("www", name), join(staging, name));
}

const embedPage = join(staging, "embed.html");
await writeFile(embedPage, withPackTemplates(await readFile(embedPage, "utf8")));
await writeLanguages(staging);
// Without this, `npx serve` redirects each page to a clean address and drops the position from its link.
const serveSettings = { cleanUrls: false, rewrites: [{ source: "/", destination: "/index.html" }] };
await writeFile(join(staging, "serve.json"), JSON.stringify(serveSettings));
await writeFile(join(staging, "NOTICES.txt"), await notices());

// Each of these packs up files that were written before it.
await writePlugin(staging);
await writeOffline(staging);
await writePreviews(staging, process.env.COIN_PUZZLE_URL);
await writeSiteZip(staging);
