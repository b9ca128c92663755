// The game and its papers, on play.html and in offline.html. The game starts only once it has the address's round.

import { connectClassSheet } from "../site/class-sheet.js";
import { drawCrib } from "../site/crib.js";
import { connectDrawers } from "../site/drawers.js";
import { keepGame } from "../site/game-address.js";
import { connectLanguages } from "../site/languages.js";
import { connectPrinting } from "../site/printing.js";
import { keepProgress } from "../site/progress.js";
import { startWidgets } from "../site/scripts.js";

for (const game of document.querySelectorAll("coin-game[player]")) keepGame(game);
keepProgress();
connectDrawers();
connectPrinting();
connectLanguages();
startWidgets().then((canRun) => {
  if (!canRun) return;
  drawCrib();
  connectClassSheet();
});
