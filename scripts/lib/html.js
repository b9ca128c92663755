// Edits the built pages.

import { readFile, writeFile } from "node:fs/promises";
import { load } from "cheerio";

/** A page as a browser without scripts sees it, so that what is in `noscript` can be found. @param {string | Buffer} html */
export const parsePage = (html) => load(`${html}`, { scriptingEnabled: false });

/** @param {string} file @param {($: import("cheerio").CheerioAPI) => unknown} edit */
export async function editPage(file, edit) {
  const $ = parsePage(await readFile(file));
  await edit($);
  await writeFile(file, $.html());
}
