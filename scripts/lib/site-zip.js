// Writes the whole site as one download.

import { join } from "node:path";
import { filesIn, writeZip } from "./zip.js";

/** @param {string} folder The built site. */
export async function writeSiteZip(folder) {
  const files = await filesIn(folder);
  // The zip cannot hold itself, so its front page does not offer it.
  files["index.html"] = `${files["index.html"]}`.replace(/<li><a href="coin-puzzle-site\.zip".*?<\/li>/, "");
  await writeZip(join(folder, "coin-puzzle-site.zip"), "coins", files);
}
