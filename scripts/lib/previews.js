// Completes each page's preview for chat apps from its title, its description and the picture that it names.

import { readFileSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { at } from "./paths.js";

const PICTURE = /<meta property="og:image" content="([^"]+)">/;

/** @param {string} address */
function folderAt(address) {
  if (!/^https?:\/\/[^?#"\s]+$/.test(address) || !URL.canParse(address)) {
    throw new Error(`COIN_PUZZLE_URL must be a full address, such as https://example.org/coins/; it is "${address}"`);
  }
  return new URL(address).href.replace(/\/(index\.html)?$|$/, "/");
}

/**
 * There is no og:url: apps would open it in place of the link that was sent, which holds a position or a game.
 * @param {string} html
 * @param {string} [address] The site's, if it is known. Most apps show no picture without it.
 */
export function withPreview(html, address) {
  const folder = address ? folderAt(address) : "";
  return html.replace(PICTURE, (_, picture) => {
    // Told the size, an app shows the picture the first time that a link is sent. A PNG has it in its header.
    const png = readFileSync(at("www", picture));
    const properties = {
      type: "website",
      site_name: "64 Coins",
      title: html.match(/<title>(.*?)<\/title>/)?.[1],
      description: html.match(/<meta name="description" content="([^"]*)"/)?.[1],
      image: folder + picture,
      "image:width": png.readUInt32BE(16),
      "image:height": png.readUInt32BE(20),
    };
    const tags = Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${value}">`);
    return ['<meta name="twitter:card" content="summary_large_image">', ...tags].join("\n");
  });
}

/** @param {string} folder The built site. @param {string} [address] */
export async function writePreviews(folder, address) {
  await cp(at("www/previews"), join(folder, "previews"), { recursive: true });
  for (const name of (await readdir(folder)).filter((name) => name.endsWith(".html"))) {
    await writeFile(join(folder, name), withPreview(await readFile(join(folder, name), "utf8"), address));
  }
}
