// Ten thousand seeded clicks, keys, attribute changes and moves, across every element.

import { manifest } from "../../scripts/lib/manifest.js";
import { ATTRIBUTES as DECLARED, figureOf, KINDS, PLAYERS } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, headsOf, parityOf } from "./support/oracle.js";

const EVERY_ELEMENT = [
  '<coin-puzzle id="first"></coin-puzzle><coin-puzzle id="second" squares="16"></coin-puzzle>',
  ...KINDS.map((kind) => figureOf(kind)),
  '<coin-figure kind="regions" for="first" class="linked"></coin-figure><coin-figure class="any-kind" kind="cube"></coin-figure>',
  ...PLAYERS.map((player) => `<coin-game player="${player}" link-page="play.html"></coin-game>`),
];
const NOT_VARIED = ["kind", "for", "highlight", "link-page"];
const choicesOf = (name) => DECLARED.filter((one) => one.name === name).flatMap(({ choices }) => choices);
const ATTRIBUTES = {
  ...Object.fromEntries(
    DECLARED.filter(({ name }) => !NOT_VARIED.includes(name)).map(({ name }) => [
      name,
      [...new Set(choicesOf(name)), "?", null, null],
    ]),
  ),
  squares: [2, 3, 4, 5, 7, 8, 16, 31, 64, 64, 256, 0, "x", null, null],
  board: ["0x1", "0x0080104000220000", "HTHT", "[]", "", null, null, null],
  heads: ["", "1 2 3", "200", "1 1", null, null, null],
  target: [0, 1, 3, 11, 255, -1, null, null],
  game: ["v1-second-64-0084104000220000-f61291fe", "v1-", null, null],
  "text-target": ["{", "<b>}{", null],
};

/** Runs in the page. Returns what each puzzle showed, every so often, and how many changes it saw. */
async function monkey({ attributes, kinds }) {
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageDown", "Enter", " ", "x"];
  const pick = (choices) => choices[crypto.getRandomValues(new Uint32Array(1))[0] % choices.length];
  const send = (target, Kind, type, options) =>
    target?.dispatchEvent(new Kind(type, { bubbles: true, composed: true, ...options }));
  const widgets = [...document.querySelectorAll("coin-puzzle, coin-figure, coin-game")];
  const inside = (widget, selector) =>
    pick([...widget.shadowRoot.querySelectorAll(selector)].filter((it) => !it.closest("[hidden]")));
  const press = (selector) => (widget) => send(inside(widget, selector), MouseEvent, "click");
  const moves = [
    ...Array(5).fill(press("button")),
    ...Array(4).fill(press('[role="gridcell"]')),
    (widget) => send(inside(widget, "*"), PointerEvent, "pointerover"),
    (widget) => {
      const cell = inside(widget, '[role="gridcell"]');
      cell?.focus({ preventScroll: true });
      send(cell, KeyboardEvent, "keydown", { key: pick(KEYS), ctrlKey: pick([true, false, false]) });
    },
    (widget) => {
      const field = inside(widget, "select, input");
      if (field) field.value = pick(field.options ?? [{ value: "nonsense" }]).value;
      send(field, Event, "change");
    },
    (widget) => {
      const name = pick(Object.keys(attributes));
      const value = pick(attributes[name]);
      if (value === null) widget.removeAttribute(name);
      else widget.setAttribute(name, value);
      if (widget.matches(".any-kind")) widget.setAttribute("kind", pick([...kinds, "dice"]));
    },
    (widget) => pick(widgets.filter((other) => other !== widget)).after(widget),
  ];
  const snapshot = (widget) => {
    const read = (part) => widget.shadowRoot.querySelector(`[part~="${part}"]`).textContent;
    const cells = [...widget.shadowRoot.querySelectorAll('[part~="heads"]')];
    const { board, target } = widget;
    return {
      board,
      target,
      drawn: cells.map((cell) => Number(cell.dataset.square)),
      shown: ["target", "parity", "flip"].map(read),
    };
  };

  const seen = [];
  const parts = new Set();
  for (let step = 1; step <= 10_000; step++) {
    pick(moves)(pick(widgets));
    await Promise.resolve();
    if (step % 50 === 0) seen.push(...widgets.slice(0, 2).map(snapshot));
    const widget = widgets[step % widgets.length];
    for (const { part } of widget.shadowRoot.querySelectorAll("[part]")) {
      for (const name of part) parts.add(`${widget.localName} ${name}`);
    }
  }
  const linked = document.querySelector(".linked");
  const drawn = widgets.map((widget) => widget.shadowRoot.querySelectorAll("button, [data-square]").length);
  return { seen, drawn, parts: [...parts], link: [linked.board, widgets[0].board] };
}

test("no run of input throws, or leaves a readout that the oracle disputes", async ({ page, post }) => {
  test.slow();
  // Seed the widgets' own randomness too, so that a failure can be run again.
  await page.addInitScript(() => {
    let state = 64;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (let index = 0; index < bytes.length; index++) {
        state = (state * 48271) % 2147483647;
        bytes[index] = state >> 8;
      }
      return array;
    };
  });
  await post(EVERY_ELEMENT.join(""));
  const { seen, drawn, parts, link } = await page.evaluate(monkey, { attributes: ATTRIBUTES, kinds: KINDS });

  for (const { board, target, drawn, shown } of seen) {
    const heads = headsOf(board);
    expect(drawn).toEqual(heads);
    const answer = shown[1] === "?" ? ["?", "?"] : [parityOf(heads), flipFor(heads, target)];
    expect(shown).toEqual([target, ...answer].map(String));
  }
  expect(new Set(seen.map(({ board }) => board)).size).toBeGreaterThan(100);
  expect(link[0]).toBe(link[1]);
  expect(drawn).not.toContain(0);
  const declarations = manifest().modules.flatMap((module) => module.declarations);
  const listed = declarations.flatMap(({ tagName, cssParts }) => cssParts.map(({ name }) => `${tagName} ${name}`));
  expect(parts.filter((part) => !listed.includes(part))).toEqual([]);
});
