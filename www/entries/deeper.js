// deeper.html: the chapters that follow the story.

import { openAnswersToPrint } from "../site/printing.js";
import { connectTerms } from "../site/terms.js";
import { widgetsCanRun } from "../site/wasm.js";

openAnswersToPrint();
widgetsCanRun().then((canRun) => canRun && connectTerms());
