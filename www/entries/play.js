// The game's page. This runs before the element is defined, so the game opens on the address's round.

import { connectClassSheet } from "../site/class-sheet.js";
import { drawCrib } from "../site/crib.js";
import { connectAddress } from "../site/game-address.js";
import { connectPrinting } from "../site/printing.js";
import { widgetsCanRun } from "../site/wasm.js";

// offline.html shares this script, and its address is the two boards'.
const game = document.getElementById("game");
if (game) connectAddress(game);
connectPrinting();
widgetsCanRun().then((canRun) => {
  if (!canRun) return;
  drawCrib();
  connectClassSheet();
});
