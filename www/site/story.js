// Carries the board that the reader guessed on, and their guess, to the escape.

import { byId } from "./dom.js";
import { keeper } from "./keeper.js";
import { readLink } from "./link.js";
import { keepProgress } from "./progress.js";

export function connectStory() {
  const [tried, last] = [byId("try-figure", HTMLElement), byId("escape-figure", HTMLElement)];
  // A reader who comes from a dare escapes on their friend's board.
  /** @type {string | undefined} */
  const dared = keeper.keep("dared", () => dared) ?? readLink(keeper.query, []).attributes.dare;
  for (const figure of dared === undefined ? [] : [tried, last]) {
    figure.setAttribute("board", `${dared}`);
    figure.setAttribute("from-link", "");
  }
  keepProgress(
    (figure, { guess }) => figure === tried && guess !== undefined && last.setAttribute("guess", `${guess}`),
  );
}
