// Carries the board that the reader guessed on, and their guess, to the escape.

import { byId } from "./dom.js";
import { keeper } from "./keeper.js";
import { readLink } from "./link.js";
import { keepProgress } from "./progress.js";

export function connectStory() {
  const [tried, last] = [byId("try-figure", HTMLElement), byId("escape-figure", HTMLElement)];
  // A reader who comes from a dare escapes on their friend's board.
  const noted = keeper.notes().dared ?? null;
  /** @type {string | null} */
  const dared = (keeper.keep("dare's board", () => [dared]) ?? [
    readLink(keeper.query, []).attributes.dare ?? noted,
  ])[0];
  if (dared !== noted) keeper.note("dared", dared);
  for (const figure of dared === null ? [] : [tried, last]) {
    figure.setAttribute("board", `${dared}`);
    figure.setAttribute("from-link", "");
  }
  keepProgress(
    (figure, { guess }) => figure === tried && guess !== undefined && last.setAttribute("guess", `${guess}`),
  );
}
