// dare.html: hands the link's coins to the scene, before the element is defined.

import { isCutShort } from "../site/cut-link.js";
import { byId } from "../site/dom.js";
import { widgetsCanRun } from "../site/wasm.js";

const board = new URLSearchParams(location.search).get("board");
if (board !== null) byId("dare-figure", HTMLElement).setAttribute("board", board);
byId("no-coins", HTMLElement).hidden = !isCutShort(location.search);
widgetsCanRun();
