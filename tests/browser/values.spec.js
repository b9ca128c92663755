// A caller's objects can run code while we read them. It must harm no widget.

import { expect, test } from "./support/fixtures.js";
import { expectReadouts, part, square } from "./support/widget.js";

const PUZZLE = '<coin-puzzle heads="1" target="0"></coin-puzzle>';

for (const script of ["coin-puzzle.js", "coin-explainer.js"]) {
  test(`${script} outlives thousands of values that throw`, async ({ post }) => {
    const puzzle = await post(PUZZLE, { script });
    const outcomes = await puzzle.evaluate((element) => {
      const fail = () => {
        throw new RangeError("the caller's own");
      };
      const revoked = (target) => {
        const { proxy, revoke } = Proxy.revocable(target, {});
        revoke();
        return proxy;
      };
      const iterating = (next) => Object.assign([], { [Symbol.iterator]: () => ({ next }) });
      const getter = (object, key, get = fail) => Object.defineProperty(object, key, { get });
      const values = [
        getter([1], 1),
        getter([], Symbol.iterator),
        getter({}, "squares"),
        new Proxy([], { get: fail }),
        revoked([]),
        revoked(() => {}),
        [revoked([])],
        iterating(fail),
        iterating(() => getter({}, "done")),
        iterating(() => getter({}, "value")),
        iterating(() => null),
        iterating(() => ({ value: 5 })),
        iterating(() => {
          throw revoked({});
        }),
        Object.assign(() => {}, { toString: fail }),
        { toString: fail },
        [Symbol("square")],
        Symbol("board"),
      ];
      const uses = [
        (value) => CoinPuzzle.parity(value),
        (value) => CoinPuzzle.flip([], value),
        (value) => CoinPuzzle.coinToFlip([], 64, value),
      ];
      const names = new Set();
      for (let round = 0; round < 200; round += 1) {
        for (const name of ["heads", "board", "target", "squares"]) {
          for (const value of values) names.add(Object.assign(element, { [name]: value }).parity);
        }
        for (const use of uses) {
          for (const value of values) {
            try {
              use(value);
              names.add("no error");
            } catch (error) {
              names.add(error.name);
            }
          }
        }
      }
      return [...names];
    });
    expect(outcomes).toEqual([1, "Error"]);
    await expect(part(puzzle, "error")).toBeVisible();
    await square(puzzle, 2).click();
    await expectReadouts(puzzle, { parity: 3 });
  });
}

test("a getter may use the very widget that is reading it", async ({ post }) => {
  const puzzle = await post(PUZZLE);
  const seen = await puzzle.evaluate((element) => {
    let seen;
    function get() {
      seen = [element.heads, CoinPuzzle.parity([4, 8])];
      element.shadowRoot.querySelector("[data-square]").click();
      element.target = 9;
      element.setAttribute("labels", "binary");
      element.parentNode.append(element);
      return 6;
    }
    element.heads = Object.defineProperty([], 0, { get });
    return seen;
  });
  expect(seen).toEqual([[1], 12]);
  await expectReadouts(puzzle, { parity: 6, target: 9 });
  await square(puzzle, 1).click();
  await expectReadouts(puzzle, { parity: 7 });
});
