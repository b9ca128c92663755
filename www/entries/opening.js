// All that the front page's boards wait for. It starts them, so they never open on another position than the address's.

import { connectAddress } from "../site/address.js";
import { byId, make } from "../site/dom.js";
import { connectDrawers } from "../site/drawers.js";
import { connectLanguages } from "../site/languages.js";
import { followMovedChapters } from "../site/moved.js";
import { startWidgets } from "../site/scripts.js";
import { connectStory } from "../site/story.js";
import { siteRoot } from "../site/words.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

const puzzle = /** @type {CoinPuzzleElement} */ (byId("puzzle", HTMLElement));
followMovedChapters();
connectDrawers();
connectStory();
connectAddress(puzzle);
connectLanguages();
startWidgets("after-the-boards");
// A strict policy refuses the styles that are in the page.
if (!document.styleSheets.length)
  document.head.append(Object.assign(make("link"), { rel: "stylesheet", href: `${siteRoot()}site.css` }));
