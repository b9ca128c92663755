// Completes the site around the index.html that Trunk has assembled.

import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { writeChoices } from "./choices.js";
import { withPackTemplates } from "./languages.js";
import { BANNER } from "./notices.js";
import { writeOffline } from "./offline.js";
import { at } from "./paths.js";
import { writePreviews } from "./previews.js";
import { writeSiteZip } from "./site-zip.js";
import { writePlugin } from "./wordpress.js";
import { writeFiles } from "./zip.js";

/** Without this, `npx serve` redirects each page to a clean address and drops the position from its link. */
const SERVE_SETTINGS = { cleanUrls: false, rewrites: [{ source: "/", destination: "/index.html" }] };

/** @param {string} folder @param {import("./widgets.js").Widgets} widgets */
export async function writeSite(folder, { files }) {
  await writeFiles(folder, { ...files, "serve.json": JSON.stringify(SERVE_SETTINGS) });
  await writeChoices();
  for (const name of await readdir(at("www/entries"))) {
    await writeFile(join(folder, name), `${BANNER}\n${await bundle(`www/entries/${name}`)}`);
  }
  for (const name of await readdir(at("www"))) {
    if (/\.(html|svg)$/.test(name) && name !== "index.html") await copyFile(at("www", name), join(folder, name));
  }
  const embedPage = join(folder, "embed.html");
  await writeFile(embedPage, withPackTemplates(await readFile(embedPage, "utf8")));

  // Each of these packs up files that were written before it.
  await writePlugin(folder);
  await writeOffline(folder);
  await writePreviews(folder, process.env.COIN_PUZZLE_URL);
  await writeSiteZip(folder);
}
