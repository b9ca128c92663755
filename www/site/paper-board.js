// A board for paper. It is drawn in lines, because printers leave out backgrounds.

import { t } from "./words.js";

const CELL = 20;

/**
 * @param {object} board
 * @param {number} board.squares 4, 16 or 64.
 * @param {number[]} board.heads
 * @param {number} [board.target]
 * @param {boolean} [board.hasAxes] Numbers the rows and columns, and not the squares.
 */
export function paperBoard({ squares, heads, target, hasAxes }) {
  const side = Math.sqrt(squares);
  const margin = hasAxes ? 14 : 1;
  const width = side * CELL + margin + 1;
  const picture = shape("svg", {
    class: `paper-board side-${side}`,
    viewBox: `${-margin} ${-margin} ${width} ${width}`,
    role: "img",
    "aria-label": t("{squares} squares. Heads: {list}", { squares, list: heads.join(", ") || "–" }),
  });
  /** @param {number} x @param {number} y @param {number} number */
  const label = (x, y, number) => picture.appendChild(shape("text", { x, y })).append(`${number}`);

  for (let square = 0; square < squares; square++) {
    const [x, y] = [(square % side) * CELL, Math.floor(square / side) * CELL];
    const [cx, cy] = [x + CELL / 2, y + CELL / 2];
    picture.append(shape("rect", { x, y, width: CELL, height: CELL }));
    if (heads.includes(square)) picture.append(shape("circle", { cx, cy, r: CELL * 0.37 }));
    if (square === target) {
      picture.append(shape("rect", { class: "target", x: x + 0.5, y: y + 0.5, width: CELL - 1, height: CELL - 1 }));
    }
    if (!hasAxes) label(cx, cy, square);
    if (hasAxes && y === 0) label(cx, -margin / 2, square);
    if (hasAxes && x === 0) label(-margin / 2, cy, square / side);
  }
  return picture;
}

/** A small picture of the stripe of squares whose numbers include `worth`. @param {number} squares @param {number} worth */
export function paperStripe(squares, worth) {
  const side = Math.sqrt(squares);
  const picture = shape("svg", { class: "paper-stripe", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
  for (let square = 0; square < squares; square++) {
    if (square & worth)
      picture.append(shape("rect", { x: square % side, y: Math.floor(square / side), width: 1, height: 1 }));
  }
  return picture;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
