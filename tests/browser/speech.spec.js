// What the browser hands to a screen reader. Orca speaks any text inside a square in place of its name.

import { figureOf, KINDS, PLAYERS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";

/** Each square in Chromium's own accessibility tree: its name, and the text inside it. */
async function squaresHeard(page) {
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const textIn = ({ role, name, ignored, childIds = [] }) =>
    role?.value === "StaticText" && !ignored ? name.value : childIds.map((id) => textIn(byId.get(id) ?? {})).join("");
  const cells = nodes.filter(({ role }) => role?.value === "gridcell");
  return cells.map((cell) => ({ name: cell.name.value, text: textIn(cell) }));
}

test("no square of any widget holds text that would drown its name", async ({ page, post }) => {
  const games = PLAYERS.map((player) => `<coin-game player="${player}" squares="16"></coin-game>`);
  await post([`<coin-puzzle ${POSITION}></coin-puzzle>`, ...KINDS.map((kind) => figureOf(kind)), ...games].join(""));
  const squares = await squaresHeard(page);
  expect(squares.length).toBeGreaterThan(400);
  expect(squares.filter(({ name, text }) => !name || text)).toEqual([]);
});

test("a square speaks the label that it shows, and its face", async ({ page, post }) => {
  const puzzles = ["decimal", "binary", "chess"].map(
    (labels) => `<coin-puzzle ${POSITION} labels="${labels}"></coin-puzzle>`,
  );
  await post(`${puzzles.join("")}${figureOf("regions", 'squares="16" heads="5" target="1" labels="binary"')}`);
  expect((await squaresHeard(page)).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["17, heads", "18, tails", "17, 010001, heads", "17, b6, heads", "6, 0110, tails"]),
  );
});
