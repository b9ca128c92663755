// Carries the board that the reader guessed on, and their guess, to the escape.

import { byId } from "./dom.js";
import { keeper } from "./keeper.js";
import { readLink } from "./link.js";
import { keepProgress } from "./progress.js";

/** A damaged dare shows its error where it is opened, and must spoil no later visit. */
const WHOLE_BOARD = /^0x[\da-f]{16}$/i;

export function connectStory() {
  const [tried, last] = [byId("try-figure", HTMLElement), byId("escape-figure", HTMLElement)];
  // A reader who comes from a dare escapes on their friend's board.
  const noted = WHOLE_BOARD.exec(keeper.notes().dared)?.[0] ?? null;
  const kept = keeper.keep("dared", /** @returns {string | null} */ () => dared);
  const dared = kept === undefined ? (readLink(keeper.query, []).attributes.dare ?? noted) : kept;
  if (dared !== noted) keeper.note("dared", dared);
  for (const figure of dared === null ? [] : [tried, last]) {
    figure.setAttribute("board", `${dared}`);
    figure.setAttribute("from-link", "");
  }
  keepProgress(
    (figure, { guess }) => figure === tried && guess !== undefined && last.setAttribute("guess", `${guess}`),
  );
}
