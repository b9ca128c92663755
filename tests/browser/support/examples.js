// The widgets that there are, and the markup that most tests open.

import { attributesOf, readCatalogue } from "../../../scripts/lib/catalogue.js";

const elements = readCatalogue();
/** Every attribute but `text-*`, as each element or kind declares it. */
export const ATTRIBUTES = elements.flatMap(attributesOf);
const choicesOf = (attribute) => ATTRIBUTES.find(({ name }) => name === attribute).choices;

export const WIDGETS = elements.map(({ tag }) => tag).join(", ");
export const KINDS = choicesOf("kind");
export const PLAYERS = choicesOf("player");
/** The kinds that the panel opens on the reader's position, when it has this many squares. */
export const kindsFitting = (size) =>
  elements.flatMap(({ kinds }) => kinds.filter(({ squares }) => [0, size].includes(squares)).map(({ name }) => name));

/** Heads on 17, 21, 38, 44 and 55: parity 57, so target 11 needs coin 50. */
export const EXAMPLE = "0x0080104000220000";
export const HEADS = [17, 21, 38, 44, 55];
export const POSITION = `board="${EXAMPLE}" target="11"`;
export const PUZZLE = `<coin-puzzle ${POSITION}></coin-puzzle>`;
/** Has `post` load the two boards alone. */
export const SMALL = { script: "coin-puzzle.js" };

export const figureOf = (kind, attributes = "") => `<coin-figure kind="${kind}" ${attributes}></coin-figure>`;

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
