// The reader's refusals, which are in English, in the page's language. Each is a run of these pieces.

import { t } from "./words.js";

export const REFUSALS = [
  "line {line}, column {column}:",
  "the number is too large:",
  "the text is longer than 64 KiB",
  "the text is empty; write [] for all tails",
  "square {square} is off the board (0 to {last})",
  "square {square} is listed twice",
  "{word} is not one square",
  "{word} is not a board size; use 2, 4, 8, 16, 32, 64, 128 or 256",
  "{word} has no squares, coins or hex after it",
  "{word} marks only tails, so the empty cells may be heads; fill them in",
  "{word} is one of several named values, as in an event's detail; give only the board",
  "{word} is a chess position (FEN), which has pieces and no coins",
  "{word} may not mean the heads: it could be the tails, a count from 1, or no board. If these are the heads, write “Heads:” in its place",
  "{word} counts the squares from 1; here the first square is 0",
  "{word} ends in a number that may be a square; write “Heads:” before the first",
  "{word} may change the order of the squares; here they run from the top left, row by row",
  "{word} may change what the symbols mean; here H and 1 are heads, and T and 0 tails",
  "{word} may be a count, a target, a date, a row number or half of a pair; list squares in one run or one column",
  "{word} may be a range, a date or a time; list each square, and nothing else",
  "{word} may be in a comment; take the comment out",
  "{word} names several columns; give one column, of heads-up squares",
  "{word} is not a binary label, which has {count} digits here",
  "{word} is a chess name, which needs 64 squares",
  "{word} is not a square; hex starts with 0x",
  "{word} is not part of the hex, which is one number, in equal groups at most",
  "{word} means that the columns are labelled backwards, as on a board seen from the other side",
  "{word} has rank 1 on top, where a chess diagram has rank 8; turn the rows round",
  "unknown symbol {symbol} in {word};",
  "unknown symbol {word};",
  "a picture uses H and T, or 1 and 0",
  "a square is a whole number from 0 to {last}",
  "hex uses 0 to 9 and a to f",
  "0x has no digits after it",
  "the link is cut short or damaged: it has {count} hex digits and needs {needed}",
  "uneven rows: this one has {count} and needs {needed}",
  "too few coins: the picture has {count} and needs {needed}",
  "too many coins: the picture has {count} and needs {needed}",
  "Empty cells are tails only in a grid with no spare rows or columns",
  "If it is hex, write 0x before it",
  "To list squares instead, write “and” before the last one",
  "If it is a whole picture, choose {count} squares",
];

/** It takes what parts a piece from the next too. @param {string} piece */
function patternFor(piece) {
  const literal = piece.replace(/[.()[\]]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\{(\w+)\}/g, "(?<$1>“.*?”|\\d+)")}(\\.? )?`, "s");
}

/** @param {string} message */
export function translateRefusal(message) {
  // The name of an attribute is the same in any language.
  let [said = ""] = /^(squares|target): /.exec(message) ?? [];
  for (let rest = message.slice(said.length); rest; ) {
    const piece = REFUSALS.find((piece) => patternFor(piece).test(rest));
    const found = piece && patternFor(piece).exec(rest);
    if (!piece || !found) return message;
    said += t(piece, found.groups) + (found.at(-1) ?? "");
    rest = rest.slice(found[0].length);
  }
  return said;
}
