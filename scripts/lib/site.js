// Completes the site round the index.html that Trunk has staged.

import { readFileSync } from "node:fs";
import { copyFile, cp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { readPieces } from "./catalogue.js";
import { writeChoices } from "./choices.js";
import { editPage, parsePage } from "./html.js";
import { packTemplates } from "./languages.js";
import { BANNER, FONT } from "./notices.js";
import { offlinePage } from "./offline.js";
import { at } from "./paths.js";
import { addPreview } from "./previews.js";
import { drawStills } from "./stills.js";
import { writePlugin } from "./wordpress.js";
import { filesIn, writeFiles, writeZip } from "./zip.js";

/** Without this, `npx serve` redirects each page to a clean address and drops the position from its link. */
const SERVE_SETTINGS = { cleanUrls: false, rewrites: [{ source: "/", destination: "/index.html" }] };

/** @param {string} folder @param {import("./widgets.js").Widgets} widgets */
export async function writeSite(folder, { files }) {
  await writeFiles(folder, { ...files, "serve.json": JSON.stringify(SERVE_SETTINGS) });
  await writeChoices();
  for (const name of (await readdir(at("www/entries"))).filter((name) => name !== "head.js")) {
    await writeFile(join(folder, name), `${BANNER}\n${await bundle(`www/entries/${name}`)}`);
  }
  for (const name of await readdir(at("www"))) {
    if (/\.(html|svg)$/.test(name) && name !== "index.html") await copyFile(at("www", name), join(folder, name));
  }
  await editPage(join(folder, "embed.html"), ($) => $("body").append(...packTemplates()));
  await copyFile(at(FONT, "files/alegreya-latin-700-normal.woff2"), join(folder, "alegreya.woff2"));
  await cp(at("www/previews"), join(folder, "previews"), { recursive: true });
  for (const name of (await readdir(folder)).filter((name) => name.endsWith(".html"))) {
    await editPage(join(folder, name), ($) => completePage($, name));
  }

  // Each of these packs up files that were written before it.
  await writePlugin(folder);
  await writeFile(join(folder, "offline.html"), await offlinePage(await filesIn(folder)));
  await writeSiteZip(folder);
}

/** @param {import("cheerio").CheerioAPI} $ @param {string} name */
async function completePage($, name) {
  $("link[data-part]").replaceWith((_, part) => readFileSync(at("www", `${part.attribs.href}`), "utf8"));
  $(`.bar nav > [href="${name}"]`).attr({ "aria-current": "page", href: "#top" });
  const pieces = readPieces();
  for (const place of $("[data-piece]")) $(place).html(`${pieces.get(`${place.attribs["data-piece"]}`)}`);
  addPreview($, process.env.COIN_PUZZLE_URL);
  if ($("[data-inline]").length)
    $("[data-inline]").replaceWith($("<style>").text(await bundle("www/entries/site.css")));
  await drawStills($);
  if ($("[shadowrootmode]").length) $("link[rel=icon]").after($("<script>").text(await bundle("www/entries/head.js")));
}

/** The whole site as one download. @param {string} folder */
async function writeSiteZip(folder) {
  const files = await filesIn(folder);
  // The zip cannot hold itself, so its front page does not offer it.
  const $ = parsePage(`${files["index.html"]}`);
  $("li:has(> a[href='coin-puzzle-site.zip'])").remove();
  await writeZip(join(folder, "coin-puzzle-site.zip"), "coins", { ...files, "index.html": $.html() });
}
