// How a page of ours keeps a widget through a reload. It puts one of these on the element before that is defined.
// They are private to the two, since they can hold the answer.

export const KEEPER = Symbol.for("coin-game keeper");
export const DIARY = Symbol.for("coin-figure diary");

/**
 * Under `KEEPER`, for a whole game.
 * @typedef {object} GameKeeper
 * @property {string} memo The last one kept, or empty.
 * @property {(memo: string, game: string) => void} keep Hears the memo and the saved code, whenever they may have changed.
 */

/** @typedef {[path: number[], time: number, value?: string]} Press Its path is its place among its siblings, at each depth. */

/**
 * Under `DIARY`, for a figure or a scene. The same presses, with the same seed, lead to the same state.
 * @typedef {object} Diary
 * @property {number} seed
 * @property {Press[]} presses The widget plays these again, and adds to them.
 * @property {(widget: import("#wasm").Widget) => void} hear Called once they are played, and after each new one.
 */
