// The front page's tools and story, which load after its boards.

import { connectBoardText } from "../site/board-text.js";
import { connectDare } from "../site/dare.js";
import { byId } from "../site/dom.js";
import { connectEmbedPanel } from "../site/embed-panel.js";
import { connectCard, openAnswersToPrint } from "../site/printing.js";
import { connectProof } from "../site/proof.js";
import { connectSizeMenu } from "../site/size-menu.js";
import { connectStage } from "../site/stage.js";
import { connectTerms } from "../site/terms.js";
import { connectTools } from "../site/tools.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

const puzzle = /** @type {CoinPuzzleElement} */ (byId("puzzle", HTMLElement));
openAnswersToPrint();
connectCard();
customElements.whenDefined("coin-game").then(() => {
  connectTools(puzzle);
  connectSizeMenu(puzzle);
  connectStage();
  connectProof(puzzle);
  connectDare();
  connectBoardText(puzzle);
  connectTerms();
  connectEmbedPanel(puzzle);
});
