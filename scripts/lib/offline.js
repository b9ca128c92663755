// Makes offline.html: the built index.html with the deeper chapters, the game, its papers and its files inside it.

import { posix } from "node:path";
import { lookup } from "mrmime";
import { folderOf } from "./editions.js";
import { parsePage } from "./html.js";

/** @import { CheerioAPI } from "cheerio" */
/** @import { Files } from "./zip.js" */

/** What the panel loads, or offers for download. @param {string} code */
const offered = (code) => [
  ...["coin-puzzle.js", "coin-explainer.js", "embed-picture.js", "coin-puzzle-wordpress.zip"],
  ...(code === "en" ? [] : [`lang/${code}.js`, `lang/${code}.boards.js`]),
];

/** Points each link at the same thing within the page, or else leaves just its words. @param {CheerioAPI} $ */
function keepLinksInside($) {
  for (const link of $("a[href]:not([href^='#'])")) {
    const { protocol, pathname, search, hash } = new URL(`${link.attribs.href}`, "file:///index.html");
    if (protocol !== "file:") continue;
    /** @type {Record<string, string>} */
    const places = {
      "/index.html": search + hash || "#top",
      "/deeper.html": hash || "#deeper",
      // The lesson plan's links name their scene's chapter.
      "/embed.html": hash,
      "/play.html": hash || "#offline-game",
    };
    const place = places[pathname.replace(/\/$/, "/index.html")];
    if (place) $(link).attr("href", place);
    else $(link).replaceWith($(link).contents());
  }
}

/** @param {Files} files The built site. @param {string} code Its one language. */
export function offlinePage(files, code) {
  function read(address = "") {
    const name = posix.join(folderOf(code), address);
    if (!files[name]) throw new Error(`offline.html needs ${name}, which the site does not have`);
    return Buffer.from(files[name]);
  }
  const root = code === "en" ? "" : "../";
  const dataUrl = (name = "") => `data:${lookup(name)};base64,${read(name).toString("base64")}`;
  /** @param {"script" | "style"} tag @param {string | undefined} name */
  function inline(tag, name) {
    const code = `${read(name)}`;
    if (/<\/(script|style)|<!--/i.test(code))
      throw new Error(`${name} cannot go inside offline.html: it has </script, </style or <!--`);
    return $(`<${tag}>`).text(code);
  }

  const [$, deeper, play] = [
    parsePage(read("index.html")),
    parsePage(read("deeper.html")),
    parsePage(read("play.html")),
  ];
  // The chapters follow their cards, and take over their ids.
  $(".cards [id]").removeAttr("id");
  $("section:has(> .cards)").after(deeper("main > section"));
  const game = $('<section class="chapter" aria-labelledby="offline-game"><h2 id="offline-game"></h2></section>');
  game.append(play("#game").removeAttr("link-page")).find("h2").text(play("h1").text());
  $("main").append(game, $('<div class="below">').append(play("section:has(> #practise, > #fast, > #paper)")));
  $("body").append(play("body > template"));
  $(
    "#downloads, meta[property^='og:'], meta[name^='twitter:'], link[rel=preload], link[rel=alternate], .languages",
  ).remove();
  // A friend could not open a link into this file.
  $("#dare-offer").attr("hidden", "");
  keepLinksInside($);

  // First, so that the story's own styles have the last word.
  $("head > style").before(`<link rel="stylesheet" href="${root}play.css">`);
  $("link[rel=stylesheet]").replaceWith((_, link) => inline("style", $(link).attr("href")));
  const font = `url(${dataUrl(`${root}alegreya.woff2`)})`;
  $("head > style").text((_, css) => css.replace(/url\([./]*alegreya.woff2\)/, font));
  $("link[rel=icon]").attr("href", (_, name) => dataUrl(name));

  $("body").append(inline("script", `${root}NOTICES.txt`).attr("type", "text/plain"));
  for (const name of offered(code)) {
    $("body").append($("<data hidden>").attr({ "data-file": name, value: dataUrl(root + name) }));
  }
  // An inline script cannot be deferred, so they all go last, in the same order, those in templates too.
  const scripts = [...$("script[src]").remove()].map(({ attribs }) => attribs.src);
  scripts.splice(scripts.indexOf(`${root}opening.js`) + 1, 0, `${root}play.js`);
  for (const name of scripts) $("body").append(inline("script", name));
  return $.html();
}
