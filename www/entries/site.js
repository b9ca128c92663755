// The explainer page. This runs before the elements are defined, so they open on the address's position.

import { connectAddress, openAddress } from "../site/address.js";
import { connectBoardText } from "../site/board-text.js";
import { connectDare } from "../site/dare.js";
import { byId } from "../site/dom.js";
import { connectEmbedPanel } from "../site/embed-panel.js";
import { followMovedChapters } from "../site/moved.js";
import { openAnswersToPrint } from "../site/printing.js";
import { connectProof } from "../site/proof.js";
import { connectSizeMenu } from "../site/size-menu.js";
import { connectStage } from "../site/stage.js";
import { connectTerms } from "../site/terms.js";
import { connectTools } from "../site/tools.js";
import { widgetsCanRun } from "../site/wasm.js";
import { nextTask } from "../widget/task.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

const puzzle = /** @type {CoinPuzzleElement} */ (byId("puzzle", HTMLElement));
followMovedChapters();
openAddress(puzzle);
openAnswersToPrint();
widgetsCanRun().then((canRun) => {
  if (canRun) connectDare();
  else puzzle.classList.remove("coin-puzzle-space");
});
customElements.whenDefined("coin-puzzle").then(async () => {
  await nextTask();
  connectAddress(puzzle);
  connectTools(puzzle);
  connectSizeMenu(puzzle);
  connectStage();
  connectBoardText(puzzle);
  connectTerms();
  connectProof(puzzle);
  connectEmbedPanel(puzzle);
});
