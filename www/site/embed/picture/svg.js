// The two boards as an SVG of plain shapes, which other programs can open. It copies what the element shows.

import { say } from "../language.js";
import { escaped, tag } from "../markup.js";
import { COINS_HEADING, FRAME_TITLE, TARGET_HEADING } from "../messages.js";

/** @typedef {(name: string) => string} Colours */

const [MARGIN, GAP, BOARD, TOP] = [20, 32, 384, 48];
const WIDTH = 2 * (MARGIN + BOARD) + GAP;

/** @param {string} words @param {number} x @param {number} y @param {string} fill @param {Record<string, string | number>} [more] */
const text = (words, x, y, fill, more) => tag("text", { x, y, fill, ...more }, escaped(words));

/** A key, a dashed ring or a solid ring. @param {"target" | "parity" | "flip"} name @param {number[]} circle @param {Colours} colour */
function mark(name, [x, y, radius = 0], colour) {
  const stroke = colour(name);
  const thickness = Math.min(30 / radius, 2.8);
  const ring = { r: 10 - thickness / 2, fill: "none", stroke, "stroke-width": thickness };
  const key = { d: "M-1 0a2.7 2.7 0 1 0 0 .1H7M5.5 0v4", fill: "none", stroke: colour("paper"), "stroke-width": 2 };
  const shape =
    name === "target"
      ? tag("circle", { r: 10, fill: stroke }) + tag("path", key)
      : tag("circle", name === "flip" ? ring : { ...ring, "stroke-dasharray": (Math.PI * ring.r) / 8 });
  return tag("g", { class: name, transform: `translate(${x} ${y}) scale(${radius / 10})` }, shape);
}

/** @param {HTMLElement} cell @param {number[]} place Its centre and its side. @param {number[]} corner @param {Colours} colour */
function square(cell, [x = 0, y = 0, side = 0], corner, colour) {
  const has = (/** @type {string} */ part) => cell.part.contains(part);
  const drawn = [];
  if (has("is-target")) {
    const box = { x: x - side / 2 + 1, y: y - side / 2 + 1, width: side - 2, height: side - 2 };
    drawn.push(tag("rect", { ...box, fill: colour("paper"), stroke: colour("target"), "stroke-width": 2 }));
  }
  const disc = { cx: x, cy: y, r: side * 0.375 };
  if (has("heads"))
    drawn.push(tag("circle", { class: "heads", ...disc, fill: colour("brass"), stroke: colour("rim") }));
  else if (cell.closest(".shows-tails"))
    drawn.push(tag("circle", { ...disc, fill: colour("paper"), stroke: colour("soft") }));
  const lines = cell.dataset.label?.split("\n") ?? [];
  const size = Math.min(18, Math.max(9, side * 0.3)) * (lines.length > 1 ? 0.85 : 1);
  for (const [index, line] of lines.entries()) {
    const baseline = y + size * (index + 0.86 - lines.length / 2);
    drawn.push(text(line, x, baseline, has("heads") ? colour("on-brass") : colour("soft"), { "font-size": size }));
  }
  const isRinged = Boolean(cell.querySelector(".flip"));
  if (isRinged) drawn.push(mark("flip", [x, y, side / 2], colour));
  if (has("is-parity")) drawn.push(mark("parity", [x, y, side / 2 - (isRinged ? 4 : 0)], colour));
  if (has("is-target")) drawn.push(mark("target", [...corner, Math.min(12, side * 0.19)], colour));
  return tag("g", { "data-square": `${cell.dataset.square}` }, drawn.join(""));
}

/** @param {Element} grid @param {number} left @param {Colours} colour */
function board(grid, left, colour) {
  const rows = [...grid.querySelectorAll("[role=row]")];
  const side = BOARD / Number(rows[0]?.children.length);
  const places = rows.flatMap((cells, row) =>
    [...cells.children].map((cell, column) => ({ cell, x: left + column * side, y: TOP + row * side, row, column })),
  );
  const grounds = places.map(({ x, y, row, column }) =>
    tag("rect", {
      x,
      y,
      width: side,
      height: side,
      fill: (row + column) % 2 ? colour("dark-square") : colour("light-square"),
    }),
  );
  const squares = places.map(({ cell, x, y, row }) => {
    // The key sits on a corner that is inside the board, clear of the labels.
    const corner = [cell.nextSibling ? x + side : x, row ? y : y + side / (rows.length > 1 ? 1 : 2)];
    return square(/** @type {HTMLElement} */ (cell), [x + side / 2, y + side / 2, side], corner, colour);
  });
  const edge = tag("rect", {
    x: left,
    y: TOP,
    width: BOARD,
    height: rows.length * side,
    fill: "none",
    stroke: colour("line"),
  });
  const svg = tag("g", { class: `${grid.part}`, "text-anchor": "middle" }, [...grounds, ...squares, edge].join(""));
  return { svg, bottom: TOP + rows.length * side };
}

/** @param {HTMLElement} card Of a copy. @param {import("../widget.js").Widget} widget @param {string} description */
export function drawSvg(card, widget, description) {
  const part = (/** @type {string} */ name) => /** @type {Element} */ (card.querySelector(`[part~="${name}"]`));
  const probe = card.appendChild(document.createElement("i"));
  /** Other programs know no variables. @type {Colours} */
  function colour(name) {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  }
  const right = MARGIN + BOARD + GAP;
  const targets = board(part("target-board"), MARGIN, colour);
  const { svg: coins, bottom } = board(part("coin-board"), right, colour);
  // Gives the words their own direction, and leaves them where they are placed.
  const isolated = (/** @type {string} */ words) => (widget.attributes.lang ? `\u2068${words}\u2069` : words);
  const bold = { "font-weight": 600 };

  /** @param {"target" | "parity" | "flip"} name @param {number} x */
  function readout(name, x) {
    const [equation, ...others] = [...(part(name).closest(".readout")?.children ?? [])].map((one) => one.textContent);
    return (
      mark(name, [x + 9, bottom + 22, 9], colour) +
      text(isolated(`${equation}`), x + 26, bottom + 28, colour(name), { ...bold, "font-size": 18 }) +
      text(others.join(" "), x + 26, bottom + 50, colour(name), { "font-family": "Menlo, Consolas, monospace" })
    );
  }

  const height = bottom + 104;
  const content = [
    tag("title", {}, escaped(say(widget, FRAME_TITLE))),
    tag("desc", {}, escaped(description)),
    tag("rect", { width: WIDTH, height, fill: colour("paper") }),
    text(say(widget, TARGET_HEADING), MARGIN, TOP - 12, colour("soft"), bold),
    text(say(widget, COINS_HEADING), right, TOP - 12, colour("soft"), bold),
    targets.svg,
    coins,
    readout("target", MARGIN),
    readout("parity", right),
    readout("flip", right + BOARD / 2),
    text(isolated(`${part("status").textContent}`), MARGIN, bottom + 84, colour("ink")),
  ];
  const size = { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` };
  const font = { "font-family": "system-ui, Helvetica, Arial, sans-serif", "font-size": 16 };
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", role: "img", lang: widget.attributes.lang ?? "en", ...size, ...font },
    content.join("\n"),
  );
}
