// Writes the whole site into the folder that Trunk has staged.

import { existsSync } from "node:fs";
import { appendFile, cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { writeChoices } from "./choices.js";
import { edition, folderOf } from "./editions.js";
import { elementTables } from "./element-tables.js";
import { everyEntry, poFile } from "./english.js";
import { parsePage } from "./html.js";
import { packTemplates } from "./languages.js";
import { BANNER, FONT } from "./notices.js";
import { offlinePage } from "./offline.js";
import { assemble, blankPages, PAGES } from "./pages.js";
import { at } from "./paths.js";
import { addPreview } from "./previews.js";
import { languageCodes, listGaps, nameOf, translationOf } from "./translations.js";
import { writePlugin } from "./wordpress.js";
import { filesIn, writeFiles, writeZip } from "./zip.js";

/** Without this, `npx serve` redirects each page to a clean address and drops the position from its link. */
const SERVE_SETTINGS = { cleanUrls: false, rewrites: [{ source: "/", destination: "/index.html" }] };

/** @param {string} folder @param {import("./widgets.js").Widgets} widgets */
export async function writeSite(folder, { files }) {
  // `trunk serve` has put its script for reloading into the front page, which we are about to write over.
  const reloader = parsePage(await readFile(join(folder, "index.html")))("script:contains(__TRUNK_)").toString();
  await writeChoices();
  await writeFiles(folder, { ...files, ...(await sharedFiles()) });
  await cp(at("www/previews"), join(folder, "previews"), { recursive: true });

  const pages = blankPages();
  const entries = everyEntry(pages);
  await keepUpToDate("www/lang/en.pot", poFile(entries));
  await keepUpToDate("docs/elements.md", elementTables());
  for (const line of listGaps(entries)) console.warn(line);
  const languages = new Map(["en", ...languageCodes()].map((code) => [code, translationOf(code, entries)]));
  for (const code of languages.keys()) await writeFiles(folder, await edition(code, pages, languages));
  await writeFiles(folder, volunteersFiles({ entries, pages }, languages));

  // Each of these packs up files that were written before it.
  await writePlugin(folder);
  const site = await filesIn(folder);
  for (const code of languages.keys()) {
    await writeFile(join(folder, folderOf(code), "offline.html"), offlinePage(site, code));
  }
  await writeSiteZip(folder);
  const served = [...languages.keys()].flatMap((code) => PAGES.map((name) => folderOf(code) + name));
  for (const name of [...served, "embed.html"]) await appendFile(join(folder, name), reloader);
}

/** What the pages of every language load, and the frame for other people's posts. */
async function sharedFiles() {
  const embed = assemble("embed.html");
  embed("body").append(...packTemplates());
  addPreview(embed);
  /** @type {import("./zip.js").Files} */
  const files = {
    "embed.html": embed.html(),
    "icon.svg": await readFile(at("www/icon.svg")),
    "alegreya.woff2": await readFile(at(FONT, "files/alegreya-latin-700-normal.woff2")),
    "serve.json": JSON.stringify(SERVE_SETTINGS),
  };
  for (const name of (await readdir(at("www/entries"))).filter((name) => name !== "head.js")) {
    files[name] = `${BANNER}\n${await bundle(`www/entries/${name}`)}`;
  }
  return files;
}

/** Writes a file that is committed, but only if it has changed, or Trunk would build for ever. @param {string} path @param {string} text */
async function keepUpToDate(path, text) {
  if (!existsSync(at(path)) || (await readFile(at(path), "utf8")) !== text) await writeFile(at(path), text);
}

/**
 * translate.html, and the files that it hands out.
 * @param {{ entries: import("../../www/translation/messages.js").Entry[], pages: object }} source
 * @param {Parameters<typeof edition>[2]} languages
 */
function volunteersFiles(source, languages) {
  const $ = assemble("translate.html");
  $(".languages").remove();
  $("#source").text(JSON.stringify(source).replaceAll("<", "\\u003c"));
  const links = languageCodes().map((code) => `<a href="lang/${code}.po" lang="${code}" download>${nameOf(code)}</a>`);
  $("#existing").html(links.join(", "));
  // Each has today's English, so that what is missing can be filled in.
  const translations = languageCodes().map((code) => {
    const messages = new Map(languages.get(code)?.sound);
    return [`lang/${code}.po`, poFile(source.entries, code, (entry) => messages.get(entry) ?? "")];
  });
  return { "translate.html": $.html(), "lang/en.pot": poFile(source.entries), ...Object.fromEntries(translations) };
}

/** The whole site as one download. @param {string} folder */
async function writeSiteZip(folder) {
  const files = await filesIn(folder);
  // The zip cannot hold itself, so its front pages do not offer it.
  for (const name of Object.keys(files).filter((name) => name.endsWith("index.html"))) {
    const $ = parsePage(`${files[name]}`);
    $("li:has(> a[href$='coin-puzzle-site.zip'])").remove();
    files[name] = $.html();
  }
  await writeZip(join(folder, "coin-puzzle-site.zip"), "coins", files);
}
