// dare.html: hands the link's coins to the scene, and then starts it.

import { byId } from "../site/dom.js";
import { keeper } from "../site/keeper.js";
import { connectLanguages } from "../site/languages.js";
import { readLink, showFault } from "../site/link.js";
import { keepProgress } from "../site/progress.js";
import { startWidgets } from "../site/scripts.js";

const { attributes, fault } = readLink(location.search, "always");
for (const name of ["squares", "board", "heads"]) {
  if (attributes[name] !== undefined) byId("dare-figure", HTMLElement).setAttribute(name, attributes[name]);
}
// The story then plays out on this board.
if (attributes.board && (attributes.squares ?? "64") === "64") {
  const search = `${new URLSearchParams({ dare: attributes.board })}`;
  for (const link of document.querySelectorAll('a[href^="index.html"]')) Object.assign(link, { search });
  // So does a story that is reached by way of another page, unless the reader is already in the middle of one.
  if (Object.keys(keeper.notes("index")).every((name) => name === "dared"))
    keeper.note("dared", attributes.board, "index");
}
showFault(byId("link-fault", HTMLElement), fault);
keepProgress();
connectLanguages();
startWidgets();
