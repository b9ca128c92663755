// How a page of ours keeps its game through a reload. It is private to the two, since a memo holds the answer.

export const KEEPER = Symbol.for("coin-game keeper");

/**
 * The page puts one on the element, under `KEEPER`, before the element is defined.
 * @typedef {object} GameKeeper
 * @property {string} memo The last one kept, or empty.
 * @property {(memo: string, game: string) => void} keep Hears the memo and the saved code, whenever they may have changed.
 */
