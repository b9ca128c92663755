// A widget's height as a CSS length, in which 100% is the width of the column.

import { columnsOf } from "../squares.js";
import { create } from "./widget.js";

/** @import { Widget } from "./widget.js" */
/** @typedef {[width: number, height: number]} Point */

const COLUMNS = [280, 340, 400, 560, 720, 880];
/** Half a line of text, since where the lines break depends on the reader's fonts. */
const TOLERANCE = 10;

/** @type {Map<string, string>} */
const measured = new Map();

/** @param {Widget} widget */
export function heightOf(widget) {
  const { board, target, theme, tails, ...shape } = widget.attributes;
  if (widget.tag === "coin-puzzle") return twoBoardsHeight(Number(shape.squares ?? 64));
  const key = JSON.stringify(shape);
  const height = measured.get(key) ?? lengthThrough(simplify(measure(widget)));
  measured.set(key, height);
  return height;
}

/** The sums in styles/space.css, worked out for one size. @param {number} squares */
function twoBoardsHeight(squares) {
  const columns = columnsOf(squares);
  const shape = squares / columns ** 2;
  const [pairsFrom, stackedMost, pairedMost] = columns > 8 ? [818, 480, 415] : [640, 374, 335];
  const paired = `min(${50 * shape}% + ${178 - 25 * shape}px,${178 + shape * Math.min(pairedMost, 72 * columns)}px)`;
  const growing = `${200 * shape}% + ${322 - 52 * shape}px,${322 + 2 * shape * Math.min(stackedMost, 72 * columns)}px`;
  const stacked = columns > 8 ? `clamp(${322 + 768 * shape}px,${growing})` : `min(${growing})`;
  return `clamp(${paired},(${pairsFrom}px - 100%)*9999,${stacked} + clamp(0px,(326px - 100%)*9999,20px))`;
}

/** Lays the widget out unseen, at more widths wherever its height bends or jumps. @param {Widget} widget */
function measure(widget) {
  const element = document.body.appendChild(create(widget));
  element.className = "embed-ruler";
  /** @param {number} width @returns {Point} */
  function at(width) {
    element.style.width = `${width}px`;
    return [width, element.offsetHeight];
  }
  /** The points after `from`, up to `to`. @param {Point} from @param {Point} to @returns {Point[]} */
  function between(from, to) {
    if (to[0] - from[0] < 2) return [to];
    const middle = at((from[0] + to[0]) >> 1);
    return offLine(middle, from, to) > TOLERANCE ? [...between(from, middle), ...between(middle, to)] : [to];
  }
  const points = COLUMNS.map(at).flatMap((to, index, all) => between(all[index - 1] ?? to, to));
  element.remove();
  return points;
}

/** @param {Point} point @param {Point} from @param {Point} to */
function offLine([x, y], [fromX, fromY], [toX, toY]) {
  return Math.abs(fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX) - y);
}

/** Drops the points that lie near a line between those kept. @param {Point[]} points @returns {Point[]} */
function simplify(points) {
  const [first, last] = /** @type {[Point, Point]} */ ([points[0], points.at(-1)]);
  const errors = points.map((point) => offLine(point, first, last));
  const worst = errors.indexOf(Math.max(...errors));
  if (Number(errors[worst]) <= TOLERANCE) return [first, last];
  return [...simplify(points.slice(0, worst + 1)), ...simplify(points.slice(worst)).slice(1)];
}

/** The first height, and a ramp to each of the others. @param {Point[]} points */
function lengthThrough(points) {
  const terms = points.map(([width, height], index) => {
    const before = points[index - 1];
    if (!before) return `${height}px`;
    const rise = Math.abs(height - before[1]);
    const slope = Number((rise / (width - before[0])).toFixed(2));
    return rise ? ` ${height > before[1] ? "+" : "-"} clamp(0px,(100% - ${before[0]}px)*${slope},${rise}px)` : "";
  });
  return `calc(${terms.join("")})`;
}
