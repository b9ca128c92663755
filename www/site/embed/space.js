// The space that a widget will take.

import { create } from "./widget.js";

/** @import { Widget } from "./widget.js" */
/** @typedef {{ height: string, phoneHeight: number, wideHeight: number }} Space `height` is a CSS length, in which 100% is the width of the column. */
/** @typedef {[width: number, height: number]} Point */

const COLUMNS = [280, 340, 400, 560, 720, 880];
/** Half a line of text, since where the lines break depends on the reader's fonts. */
const TOLERANCE = 10;
const [PHONE, WIDE] = [360, 880];

/** @type {Map<string, Space>} */
const measured = new Map();

/** @param {Widget} widget */
export function spaceFor(widget) {
  const { board, target, theme, tails, ...shape } = widget.attributes;
  const key = JSON.stringify(shape);
  const space = measured.get(key) ?? layOut(widget);
  measured.set(key, space);
  return space;
}

/** Lays the widget out unseen. The two boards declare their height; the others are measured. @param {Widget} widget */
function layOut(widget) {
  const element = document.body.appendChild(create(widget));
  element.className = "embed-ruler coin-puzzle-space";
  const [phoneHeight, wideHeight] = [heightAt(element, PHONE), heightAt(element, WIDE)];
  const height =
    widget.tag === "coin-puzzle"
      ? getComputedStyle(element).getPropertyValue("--height")
      : lengthThrough(simplify(measure(element)));
  element.remove();
  return { height, phoneHeight, wideHeight };
}

/** @param {HTMLElement} element @param {number} width */
function heightAt(element, width) {
  element.style.width = `${width}px`;
  return element.offsetHeight;
}

/** The element's height, at more widths wherever it bends or jumps. @param {HTMLElement} element */
function measure(element) {
  /** @param {number} width @returns {Point} */
  const at = (width) => [width, heightAt(element, width)];
  /** The points after `from`, up to `to`. @param {Point} from @param {Point} to @returns {Point[]} */
  function between(from, to) {
    if (to[0] - from[0] < 2) return [to];
    const middle = at((from[0] + to[0]) >> 1);
    return offLine(middle, from, to) > TOLERANCE ? [...between(from, middle), ...between(middle, to)] : [to];
  }
  return COLUMNS.map(at).flatMap((to, index, all) => between(all[index - 1] ?? to, to));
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
