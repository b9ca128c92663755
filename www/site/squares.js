// Sets out what the core returns, for the pages to show.

/** A board is square, or twice as wide as high. @param {number} squares */
export const columnsOf = (squares) => 2 ** Math.ceil(Math.log2(squares) / 2);

/** A square's binary label, at full width. @param {number} square @param {number} squares */
export const labelOf = (square, squares) => square.toString(2).padStart(Math.log2(squares), "0");

/** A square's name on a chessboard. @param {number} square */
export const chessNameOf = (square) => `${"abcdefgh"[square % 8]}${8 - (square >> 3)}`;

/** The heads-up squares of a board that CoinPuzzle returned. @param {string} hex @param {number} squares */
export function headsOf(hex, squares) {
  const board = BigInt(hex);
  return Array.from({ length: squares }, (_, square) => square).filter((square) => (board >> BigInt(square)) & 1n);
}
