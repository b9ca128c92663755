// The core's geometry, which the build prints for the pages to show.

import { chessNames, sizes } from "#choices";

/** @param {number} squares */
const sizeOf = (squares) => /** @type {(typeof sizes)[number]} */ (sizes.find((size) => size.squares === squares));

/** @param {number} squares */
export const columnsOf = (squares) => sizeOf(squares).columns;

/** A square's binary label, at full width. @param {number} square @param {number} squares */
export const labelOf = (square, squares) => square.toString(2).padStart(sizeOf(squares).bits, "0");

/** @param {number} square */
export const chessNameOf = (square) => chessNames[square];
