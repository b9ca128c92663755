// deeper.html: the chapters that follow the story.

import { connectDrawers } from "../site/drawers.js";
import { openAnswersToPrint } from "../site/printing.js";
import { startWidgets } from "../site/scripts.js";
import { connectTerms } from "../site/terms.js";

connectDrawers();
openAnswersToPrint();
startWidgets().then((canRun) => canRun && connectTerms());
