/** A square's number from 0, or as text its number, full-width binary label or chess name. */
export type Square = number | string;

/**
 * Text in the board notation; the heads-up squares in an array, a Set or a typed array; or a BigInt
 * with bit i for square i.
 */
export type Board = string | readonly Square[] | ReadonlySet<Square> | (ArrayBufferView & ArrayLike<number>) | bigint;

export interface Options {
  /** 2, 4, 8 … 256. The default is 64. */
  squares?: number;
}

/** The square that this board points to: the XOR of its heads-up squares. */
export function parity(board: Board, options?: Options): number;

/** The one coin whose flip makes `board` point to `target`. */
export function coinToFlip(board: Board, target: Square, options?: Options): number;

/** `board` with the coin on `square` turned over, as full-width hex. */
export function flip(board: Board, square: Square, options?: Options): string;

/** A board with every coin tossed, as full-width hex. */
export function randomBoard(options?: Options): string;
