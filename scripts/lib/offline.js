// Writes offline.html: the built index.html with the deeper chapters, the game, its papers and its files inside it, and no link to a file beside it.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { filesIn } from "./zip.js";

/** Stands in for play.html. */
const GAME = `<section class="chapter" aria-labelledby="offline-game">
<h2 id="offline-game"><a href="#offline-game">The game</a></h2>
<coin-game player="first" squares="2" tails="shown">
<p class="fallback">The game has not loaded.</p>
</coin-game>
</section>`;

/** The lesson plan, the crib and the class sheet in play.html, and the sheet's templates. */
const PAPERS = /(<section aria-labelledby="paper">.*<\/section>).*<\/main>(.*)<\/body>/s;

const LOCAL_LINK = /<a\b([^>]*?)\shref="(?!#|[a-z]+:)([^"]*)"([^>]*)>(.*?)<\/a>/gs;

/** Points a link at the same thing within the page, or else leaves just its words. @param {string} html */
function keepLinksInside(html) {
  return html.replace(LOCAL_LINK, (_, before, href, after, words) => {
    const { pathname, search, hash } = new URL(href, "file:///index.html");
    /** @type {Record<string, string>} */
    const places = {
      "/index.html": search + hash || "#top",
      "/deeper.html": hash,
      // The lesson plan's links name their scene's chapter.
      "/embed.html": hash,
      "/play.html": hash || "#offline-game",
    };
    const place = places[pathname.replace(/\/$/, "/index.html")];
    return place ? `<a${before} href="${place}"${after}>${words}</a>` : words;
  });
}

/** What the panel offers for download. */
const OFFERED = /^(coin-puzzle\.js|coin-explainer\.js|coin-puzzle-wordpress\.zip|lang\/.*\.js)$/;

/** @param {string} name @param {string} code */
function scriptTag(name, code, type = "text/javascript") {
  if (/<\/script|<!--/i.test(code)) throw new Error(`${name} cannot go inside offline.html: it has </script or <!--`);
  return `<script type="${type}">${code}</script>\n`;
}

/** @param {string} name @param {string | Buffer} contents */
function fileTag(name, contents) {
  const type = name.endsWith(".js") ? "text/javascript" : "application/zip";
  return `<data hidden data-file="${name}" value="data:${type};base64,${Buffer.from(contents).toString("base64")}"></data>\n`;
}

/** @param {string} folder The built site. */
export async function writeOffline(folder) {
  const read = (/** @type {string} */ name) => readFile(join(folder, name), "utf8");
  const deeper = (await read("deeper.html")).match(/<section.*<\/section>/s)?.[0];
  // The chapters follow their cards, and take over their ids.
  const whole = (await read("index.html")).replace(
    /(<ul class="cards">.*?<\/section>)/s,
    (cards) => `${cards.replace(/ id="[^"]*"/g, "")}\n${deeper}`,
  );
  const [, papers, templates] = (await read("play.html")).match(PAPERS) ?? [];
  const withGame = whole
    .replace("</main>", () => `${GAME}\n<div class="below">${papers}</div>\n</main>${templates}`)
    .replace(/<div id="downloads">.*?<\/div>|<meta property="og:.*?>/gs, "")
    // With no network to wait for, coin-explainer.js serves the boards too.
    .replace(/<script[^>]* src="(boards-first|coin-puzzle)\.js"><\/script>|<link rel="preload".*?>/g, "")
    // First, so that the story's own styles have the last word.
    .replace('<link rel="stylesheet"', '<link rel="stylesheet" href="play.css">\n$&')
    .replace("<script defer", '<script defer src="play.js"></script>\n$&');
  // A friend could not open a link into this file.
  let page = keepLinksInside(withGame.replace(' id="dare-offer"', "$& hidden"));

  for (const [tag, kind, name = ""] of page.matchAll(/<link rel="(stylesheet|icon)" href="([^"]+)"[^>]*>/g)) {
    const text = await read(name);
    const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(text)}">`;
    page = page.replace(tag, () => (kind === "icon" ? icon : `<style>${text}</style>`));
  }

  // An inline script cannot be deferred, so they all go last, in the same order.
  let scripts = scriptTag("NOTICES.txt", await read("NOTICES.txt"), "text/plain");
  for (const [name, contents] of Object.entries(await filesIn(folder))) {
    if (OFFERED.test(name)) scripts += fileTag(name, contents);
  }
  for (const [tag, name = ""] of page.matchAll(/<script\b[^>]* src="([^"]+)"[^>]*><\/script>\n?/g)) {
    scripts += scriptTag(name, await read(name));
    page = page.replace(tag, "");
  }
  await writeFile(
    join(folder, "offline.html"),
    page.replace("</body>", () => `${scripts}</body>`),
  );
}
