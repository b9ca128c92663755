// The pages of one language. English is at the top of the site, and each other language has a folder.

import { directionOf, phrasesOf, wordingsOf } from "../../www/translation/messages.js";
import { fillPage } from "../../www/translation/passages.js";
import { bundle } from "./bundle.js";
import { NO_THANKS, OFFER } from "./english.js";
import { parsePage } from "./html.js";
import { pagePackScript } from "./languages.js";
import { PAGES } from "./pages.js";
import { addPreview, siteAddress } from "./previews.js";
import { drawStills } from "./stills.js";
import { nameOf } from "./translations.js";

/** @import { CheerioAPI } from "cheerio" */
/** @import { Translation } from "../../www/translation/messages.js" */
/** @import { Blank } from "../../www/translation/passages.js" */

const [HEAD_SCRIPT, SITE_STYLES] = [await bundle("www/entries/head.js"), await bundle("www/entries/site.css")];

/** @param {string} code */
export const folderOf = (code) => (code === "en" ? "" : `${code}/`);

/** Links a page to itself in every language. @param {CheerioAPI} $ @param {string} name @param {string} own @param {Map<string, Translation>} languages */
function addLanguages($, name, own, languages) {
  const root = own === "en" ? "" : "../";
  for (const [code, { sound }] of languages) {
    const say = (/** @type {string} */ text) => sound.find(([{ english }]) => english === text)?.[1] ?? text;
    const [path, hreflang] = [folderOf(code) + name, code];
    const link = $("<a>")
      .text(nameOf(code))
      .attr({ href: root + path, hreflang, lang: code });
    link.attr(code === own ? { "aria-current": "true" } : { "data-offer": say(OFFER), "data-close": say(NO_THANKS) });
    $(".languages > ul").append($("<li>").append(link));
    $("head").append($('<link rel="alternate">').attr({ hreflang, href: (siteAddress() || root) + path }));
  }
}

/** Points a page in a language's folder back to the files that all languages share. @param {CheerioAPI} $ @param {string} code */
function moveDown($, code) {
  $("html").attr({ lang: code, dir: directionOf(code), "data-root": "../" });
  for (const name of ["href", "src"]) {
    $(`[${name}]`).attr(name, (_, address) => {
      const isOwn = /^(#|\w+:)/.test(address) || [...PAGES, "offline.html"].some((page) => address.startsWith(page));
      return isOwn ? address : `../${address.replace("embed.html?", `$&lang=${code}&`)}`;
    });
  }
  $("script[defer]").first().before('<script defer src="words.js"></script>');
}

/** A language's files, by their paths in the site. @param {string} code @param {Record<string, Blank>} pages @param {Map<string, Translation>} languages */
export async function edition(code, pages, languages) {
  const translation = /** @type {Translation} */ (languages.get(code));
  const [passages, wordings] = [wordingsOf(translation, ["page"]), wordingsOf(translation, ["boards", "figures"])];
  /** @type {Record<string, string>} */
  const files = {};
  if (code !== "en")
    files[`${code}/words.js`] = await pagePackScript(code, phrasesOf(translation, ["boards", "figures", "site"]));
  for (const [name, page] of Object.entries(pages)) {
    const $ = parsePage(fillPage(page, (english) => passages.get(english)));
    if (code === "en") $(".translated-note").remove();
    else moveDown($, code);
    addLanguages($, name, code, languages);
    addPreview($);
    $("[data-inline]").replaceWith(
      $("<style>").text(SITE_STYLES.replace("alegreya.woff2", code === "en" ? "$&" : "../$&")),
    );
    $("link[rel=icon]").after($("<script>").text(HEAD_SCRIPT));
    await drawStills($, code, wordings);
    files[folderOf(code) + name] = $.html();
  }
  return files;
}
