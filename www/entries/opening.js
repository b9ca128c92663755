// All that the front page's boards wait for. This runs before they are defined, so they open on the address's position.

import { connectAddress, openAddress } from "../site/address.js";
import { byId, runScripts } from "../site/dom.js";
import { followMovedChapters } from "../site/moved.js";
import { widgetsCanRun } from "../site/wasm.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

const puzzle = /** @type {CoinPuzzleElement} */ (byId("puzzle", HTMLElement));
followMovedChapters();
openAddress(puzzle);
// The boards' script has arrived by now, so the rest takes none of its bandwidth.
document.addEventListener("DOMContentLoaded", () => runScripts(byId("after-the-boards", HTMLTemplateElement)));
customElements.whenDefined("coin-puzzle").then(() => connectAddress(puzzle));
widgetsCanRun().then((canRun) => canRun || puzzle.classList.remove("coin-puzzle-space"));
