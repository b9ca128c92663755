// The crib's worked example and XOR table, from the same functions as the game.

import { byId, make } from "./dom.js";
import { showControls } from "./drawers.js";
import { paperBoard } from "./paper-board.js";
import { t } from "./words.js";

/** Heads 3 and 24 lie in row 0 and column 0, where they are easily left out. */
const EXAMPLE = { squares: 64, heads: [3, 21, 24, 29, 38, 47], target: 41 };
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {number} square */
const rowOf = (square) => Math.floor(square / LINES.length);
/** @param {number} square */
const columnOf = (square) => square % LINES.length;

export function drawCrib() {
  byId("crib-board", HTMLElement).append(paperBoard({ ...EXAMPLE, hasAxes: true }));
  byId("crib-working", HTMLElement).textContent = working();
  drawTable(byId("crib-table", HTMLTableElement));
  showControls(byId("crib-table", HTMLElement));
}

function working() {
  const { heads, target } = EXAMPLE;
  const [parity, flip] = [CoinPuzzle.parity(heads), CoinPuzzle.coinToFlip(heads, target)];
  /** @param {typeof rowOf} lineOf */
  const read = (lineOf) => {
    const odd = LINES.slice(1).filter((line) => heads.filter((square) => lineOf(square) === line).length % 2);
    return { list: odd.join(", "), line: lineOf(parity) };
  };
  /** @param {typeof rowOf} lineOf */
  const aim = (lineOf) => `${lineOf(parity)} XOR ${lineOf(target)} = ${lineOf(flip)}`;
  return [
    t("Circles are heads. The one in row 0 makes column 3 odd, and the one in column 0 makes row 3 even."),
    t("Columns {list} are odd, and XOR to {line}.", read(columnOf)),
    t("Rows {list} are odd, and XOR to {line}.", read(rowOf)),
    t("The boxed key is at row {row}, column {column}.", { row: rowOf(target), column: columnOf(target) }),
    t("So flip the coin at row {row}, column {column}.", { row: aim(rowOf), column: aim(columnOf) }),
  ].join(" ");
}

/** @param {HTMLTableElement} table */
function drawTable(table) {
  table.insertRow().append(make("th", "XOR"), ...LINES.map((line) => make("th", line)));
  for (const row of LINES) {
    // A board with one head points to that head, so its coin to flip is the XOR of the two.
    const cells = LINES.map((column) => make("td", CoinPuzzle.coinToFlip([row], column)));
    table.insertRow().append(make("th", row), ...cells);
  }
}
