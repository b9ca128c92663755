// deeper.html: the chapters that follow the story.

import { connectDrawers } from "../site/drawers.js";
import { connectLanguages } from "../site/languages.js";
import { openAnswersToPrint } from "../site/printing.js";
import { keepProgress } from "../site/progress.js";
import { startWidgets } from "../site/scripts.js";

connectDrawers();
keepProgress();
openAnswersToPrint();
connectLanguages();
startWidgets();
