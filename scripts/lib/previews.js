// Completes each page's preview for chat apps from its title, its description and the picture that it names.

import { readFileSync } from "node:fs";
import { at } from "./paths.js";

/** The folder where the site will be, if that is known. Most apps show no picture without it. */
export function siteAddress(address = process.env.COIN_PUZZLE_URL) {
  if (!address) return "";
  if (!/^https?:\/\/[^?#"\s]+$/.test(address) || !URL.canParse(address)) {
    throw new Error(`COIN_PUZZLE_URL must be a full address, such as https://example.org/coins/; it is "${address}"`);
  }
  return new URL(address).href.replace(/\/(index\.html)?$|$/, "/");
}

/**
 * There is no og:url: apps would open it in place of the link that was sent, which holds a position or a game.
 * @param {import("cheerio").CheerioAPI} $
 */
export function addPreview($, folder = siteAddress()) {
  const image = $("meta[property='og:image']");
  const picture = image.attr("content");
  if (!picture) return;
  // Told the size, an app shows the picture the first time that a link is sent. A PNG has it in its header.
  const png = readFileSync(at("www", picture));
  const properties = {
    type: "website",
    site_name: "64 Coins",
    title: $("head > title").text(),
    description: $("meta[name=description]").attr("content"),
    image: (folder || ($("html").attr("data-root") ?? "")) + picture,
    "image:width": png.readUInt32BE(16),
    "image:height": png.readUInt32BE(20),
  };
  for (const [name, value] of Object.entries(properties)) {
    image.before($("<meta>").attr({ property: `og:${name}`, content: `${value}` }), "\n");
  }
  image.replaceWith('<meta name="twitter:card" content="summary_large_image">');
}
