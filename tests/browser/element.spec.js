// A script at <coin-puzzle>: attributes, properties, methods, events and the global functions.

import { EXAMPLE, HEADS, PUZZLE, SMALL } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, expectReadouts, part, setAttributes, square, squaresWith } from "./support/widget.js";

let puzzle;
test.beforeEach(async ({ post }) => {
  puzzle = await post(PUZZLE, SMALL);
  await puzzle.evaluate(() => {
    globalThis.events = [];
    for (const name of ["update", "change"]) {
      document.addEventListener(name, ({ type, detail, composed }) => events.push({ type, composed, ...detail }));
    }
  });
});

const eventTypes = () => puzzle.evaluate(() => events.splice(0).map(({ type }) => type));

test("the functions are on CoinPuzzle, and throw real errors", async ({ page }) => {
  const results = await page.evaluate((heads) => {
    const { parity, coinToFlip, flip, randomBoard } = CoinPuzzle;
    return [parity(heads), coinToFlip(heads, 11), flip(heads, 50), randomBoard({ squares: 16 }).length];
  }, HEADS);
  expect(results).toEqual([57, 50, "0x0084104000220000", 6]);
  await expect(page.evaluate(() => CoinPuzzle.parity(-1n))).rejects.toThrow("Error: board: a BigInt cannot be");
});

test("attributes set together make one update, and can be read back at once", async () => {
  const seen = await puzzle.evaluate((element) => {
    for (const [name, value] of Object.entries({ target: 200, board: 255, squares: 256 }))
      element.setAttribute(name, value);
    return [element.squares, element.heads, element.coinToFlip];
  });
  expect(seen).toEqual([256, [255], 55]);
  expect(await eventTypes()).toEqual(["update"]);
  await expect(part(puzzle, "square")).toHaveCount(512);
});

test("a bad attribute is named, and the last good state stays", async () => {
  await expect(part(puzzle, "error")).toBeHidden();
  for (const [name, bad, good] of [
    ["board", "HTH", EXAMPLE],
    ["theme", "neon", "dark"],
  ]) {
    await setAttributes(puzzle, { [name]: bad });
    await expect(part(puzzle, "error")).toHaveText(new RegExp(`^${name}: .+`));
    await expectReadouts(puzzle, { target: 11, parity: 57, flip: 50 });
    await setAttributes(puzzle, { [name]: good });
    await expect(part(puzzle, "error")).toBeHidden();
  }
  expect(await eventTypes()).toEqual([]);
});

test("properties take values or attribute text, and do not reflect", async () => {
  const seen = await puzzle.evaluate((element) => {
    Object.assign(element, { squares: "16", heads: "1 10", target: "0011" });
    const first = element.board;
    element.board = 6n;
    element.heads.push(9);
    return [first, element.heads, element.target, element.parity, element.getAttribute("target")];
  });
  expect(seen).toEqual(["0x0402", [1, 2], 3, 3, "11"]);
  expect(await eventTypes()).not.toContain("change");
});

test("a bad property never throws, and holds up all that was set with it", async () => {
  for (const bad of [{ squares: 3 }, { target: 1.5 }, { target: "" }, { board: 5 }, { heads: [1, 1] }]) {
    const good = { squares: 64, board: EXAMPLE, target: 11 };
    await puzzle.evaluate((element, set) => void Object.assign(element, set), { board: "0x1", target: 2, ...bad });
    await expect(part(puzzle, "error")).toHaveText(new RegExp(`^${Object.keys(bad)[0]}`));
    await expectReadouts(puzzle, { target: 11, parity: 57, flip: 50 });
    await puzzle.evaluate((element, set) => void Object.assign(element, set), good);
    await expect(part(puzzle, "error")).toBeHidden();
  }
  expect(await eventTypes()).toEqual([]);
});

test("reading a property gives the new value, and does not split the change", async () => {
  const seen = await puzzle.evaluate((element) => {
    element.heads = [1];
    const first = element.parity;
    element.setAttribute("target", "200");
    return [first, element.parity];
  });
  expect(seen).toEqual([1, 57]);
  expect(await eventTypes()).toEqual([]);
  const dealt = await puzzle.evaluate((element) => {
    element.heads = null;
    element.squares = 256;
    return element.board;
  });
  expect(await puzzle.evaluate(({ board, target }) => [board, target])).toEqual([dealt, 200]);
  expect(await eventTypes()).toEqual(["update"]);
  await button(puzzle, "Undo").click();
  await expectReadouts(puzzle, { target: 11, parity: 57 });
});

test("a widget that opens on a bad position says that its board is another, and can be played", async ({ post }) => {
  const caution = puzzle.getByText("The board below is not the one that was meant.");
  await post('<coin-puzzle heads="1" target="3" labels="roman" answer="hidden"></coin-puzzle>', SMALL);
  await expect(part(puzzle, "error")).toHaveText(/^labels/);
  await expect(caution).toBeHidden();
  expect(await squaresWith(puzzle, "heads")).toEqual([1]);
  await post('<coin-puzzle heads="1" target="64" answer="hidden"></coin-puzzle>', SMALL);
  await expect(caution).toBeVisible();
  await square(puzzle, 7, "target-board").click();
  await expectReadouts(puzzle, { target: 7, parity: "?" });
  await setAttributes(puzzle, { target: "3" });
  await expect(caution).toBeHidden();
  expect(await squaresWith(puzzle, "heads")).toEqual([1]);
});

test("change is for the reader, and update for everyone", async () => {
  await square(puzzle, 50).click();
  const detail = { composed: true, squares: 64, board: "0x0084104000220000", target: 11, parity: 11, coinToFlip: 0 };
  expect(await puzzle.evaluate(() => events.splice(0))).toEqual([
    { type: "update", ...detail },
    { type: "change", ...detail },
  ]);
  await puzzle.evaluate((element) => element.randomize());
  await puzzle.evaluate((element) => element.clear());
  expect(await eventTypes()).toEqual(["update", "update"]);
  expect(await squaresWith(puzzle, "heads")).toEqual([]);
  await expectReadouts(puzzle, { target: 11 });
  await button(puzzle, "Clear").click();
  expect(await eventTypes()).toEqual([]);
});

test("the heading speaks of blank squares only while tails are blank", async () => {
  const heading = puzzle.locator(".heading").last();
  await expect(heading).toHaveText("Flip the coin in the green ring");
  await setAttributes(puzzle, { answer: "hidden" });
  await expect(heading).toHaveText("Flip any coin (blank is tails)");
  await setAttributes(puzzle, { tails: "shown" });
  await expect(heading).toHaveText("Flip any coin");
  await setAttributes(puzzle, { "text-coin-heading": "Münzen" });
  await expect(heading).toHaveText("Münzen");
});

test("labels, phrases and colours are live", async ({ problems }) => {
  for (const [labels, label] of [
    ["chess", "b6"],
    ["binary", "010\n001"],
    ["decimal", "17"],
  ]) {
    await setAttributes(puzzle, { labels });
    await expect(square(puzzle, 17)).toHaveAttribute("data-label", label);
  }
  await setAttributes(puzzle, {
    "text-random": "Zufall",
    "text-unsolved": "{target} ← {flip} {oops}",
    style: "--coin-flip: rgb(1, 2, 3)",
  });
  await expect(button(puzzle, "Zufall")).toBeVisible();
  await expectReadouts(puzzle, { status: "11 ← 50 {oops}" });
  await expect(part(puzzle, "flip")).toHaveCSS("color", "rgb(1, 2, 3)");
  await puzzle.evaluate((element) => element.removeAttribute("text-random"));
  await expect(button(puzzle, "Random")).toBeVisible();
  expect(problems.splice(0)).toEqual(["<coin-puzzle> text-unsolved: the English has no “{oops}”"]);
});

test("a property mends its bad attribute for good", async () => {
  await setAttributes(puzzle, { target: "99" });
  await puzzle.evaluate((element) => void Object.assign(element, { target: 5, squares: 128, className: "wide" }));
  await expect(part(puzzle, "error")).toBeHidden();
  await expectReadouts(puzzle, { target: 5 });
});

test("a property is read as it was given, and not as its text, even before the element is connected", async ({
  page,
}) => {
  const seen = await page.evaluate(() => {
    const element = document.createElement("coin-puzzle");
    const headsAfter = (properties) => Object.assign(element, properties).heads;
    const heads = [{ target: 200, board: [255], squares: 256 }, { board: 6n }, { board: [] }].map(headsAfter);
    heads.push(headsAfter({ board: new Set([3]) }), headsAfter({ board: Uint8Array.of(1, 0) }));
    const reused = [7];
    element.heads = reused;
    reused.push(8);
    document.body.append(element);
    // As text, "10" would be the binary label of square 2.
    return [...heads, element.heads, headsAfter({ squares: 4, heads: [], target: 10 })];
  });
  expect(seen).toEqual([[255], [1, 2], [], [3], [0, 1], [7], [7]]);
});

test("null restores the default, though a property left no attribute to remove", async () => {
  const sizes = await puzzle.evaluate((element) =>
    [16, null, 4, undefined].map((squares) => Object.assign(element, { squares }).squares),
  );
  expect(sizes).toEqual([16, 64, 4, 64]);
});

test("a keydown with no key, as autofill sends, does no harm", async () => {
  await square(puzzle, 0).evaluate((cell) => cell.dispatchEvent(new Event("keydown", { bubbles: true })));
  await square(puzzle, 50).press("Enter");
  await expectReadouts(puzzle, { parity: 11 });
});
