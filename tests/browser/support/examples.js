// The widgets that there are, and the markup that most tests open.

export const WIDGETS = "coin-puzzle, coin-figure, coin-game";
export const KINDS = "two-squares four-squares regions ledger cube strategies any-size hamming hats".split(" ");
export const PLAYERS = ["first", "second", "warden", "friends"];

/** Heads on 17, 21, 38, 44 and 55: parity 57, so target 11 needs coin 50. */
export const EXAMPLE = "0x0080104000220000";
export const POSITION = `board="${EXAMPLE}" target="11"`;
export const PUZZLE = `<coin-puzzle ${POSITION}></coin-puzzle>`;
/** Has `post` load the two boards alone. */
export const SMALL = { script: "coin-puzzle.js" };

export const figureOf = (kind, attributes = "") => `<coin-figure kind="${kind}" ${attributes}></coin-figure>`;
