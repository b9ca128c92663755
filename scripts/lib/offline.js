// Makes offline.html: the built index.html with the deeper chapters, the game, its papers and its files inside it.

import { lookup } from "mrmime";
import { parsePage } from "./html.js";
import { drawStills } from "./stills.js";

/** @import { CheerioAPI } from "cheerio" */
/** @import { Files } from "./zip.js" */

/** Stands in for play.html. */
const GAME = `<section class="chapter" aria-labelledby="offline-game">
<h2 id="offline-game"><a href="#offline-game">The game</a></h2>
<coin-game player="first" squares="2" id="offline-figure">
<p class="fallback">The crib below shows how to play with real coins.</p>
</coin-game>
</section>`;

/** What the panel loads, or offers for download. */
const OFFERED = /^(coin-puzzle\.js|coin-explainer\.js|embed-picture\.js|coin-puzzle-wordpress\.zip|lang\/.*\.js)$/;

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

/** @param {Files} files The built site. */
export async function offlinePage(files) {
  /** @param {string | undefined} name */
  function read(name = "") {
    if (!files[name]) throw new Error(`offline.html needs ${name}, which the site does not have`);
    return Buffer.from(files[name]);
  }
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
  $("main").append(GAME, $('<div class="below">').append(play("section:has(> #practise, > #fast, > #paper)")));
  $("body").append(play("body > template"));
  $("#downloads, meta[property^='og:'], meta[name^='twitter:'], link[rel=preload]").remove();
  // A friend could not open a link into this file.
  $("#dare-offer").attr("hidden", "");
  keepLinksInside($);
  await drawStills($);

  // First, so that the story's own styles have the last word.
  $("head > style").before('<link rel="stylesheet" href="play.css">');
  $("link[rel=stylesheet]").replaceWith((_, link) => inline("style", $(link).attr("href")));
  $("head > style").text((_, css) => css.replace("url(alegreya.woff2)", `url(${dataUrl("alegreya.woff2")})`));
  $("link[rel=icon]").attr("href", (_, name) => dataUrl(name));

  $("body").append(inline("script", "NOTICES.txt").attr("type", "text/plain"));
  for (const name of Object.keys(files).filter((name) => OFFERED.test(name))) {
    $("body").append($("<data hidden>").attr({ "data-file": name, value: dataUrl(name) }));
  }
  // An inline script cannot be deferred, so they all go last, in the same order, those in templates too.
  const scripts = [...$("script[src]").remove()].map(({ attribs }) => attribs.src);
  for (const name of [scripts[0], "play.js", ...scripts.slice(1)]) $("body").append(inline("script", name));
  return $.html();
}
