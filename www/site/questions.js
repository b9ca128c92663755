// The questions of a set. Its number is on sheets already printed, so it must give the same ones for ever.

export const BOARDS_PER_PAGE = 6;

/** @typedef {{ squares: number, heads: number[], parity: number, target?: number, flip?: number }} Question */

/**
 * No two are the same, so there may be fewer than `count`.
 * @param {number} set @param {number} squares @param {number} count @param {string} player
 */
export function questionsOf(set, squares, count, player) {
  const below = seeded(set);
  const options = { squares };
  /** @type {Map<string, Question>} */
  const questions = new Map();
  const most = player === "second" ? Math.min(count, 2 ** squares) : count;
  while (questions.size < most) {
    const heads = Array.from({ length: squares }, (_, square) => square).filter(() => below(2));
    const reading = { squares, heads, parity: CoinPuzzle.parity(heads, options) };
    // Reading a board comes first, since flipping builds on it.
    const isFirst = player === "both" ? questions.size % BOARDS_PER_PAGE >= BOARDS_PER_PAGE / 2 : player === "first";
    const target = below(squares);
    const question = isFirst ? { ...reading, target, flip: CoinPuzzle.coinToFlip(heads, target, options) } : reading;
    questions.set(JSON.stringify(question), question);
  }
  return [...questions.values()];
}

/** Park and Miller's generator. Its products stay below 2^53, so every browser agrees. @param {number} seed */
function seeded(seed) {
  const MODULUS = 2 ** 31 - 1;
  // Squared, so that neighbouring sets do not start alike.
  let state = seed * seed;
  return (/** @type {number} */ bound) => {
    state = (state * 48271) % MODULUS;
    return Math.floor((state / MODULUS) * bound);
  };
}
