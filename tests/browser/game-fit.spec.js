// The game keeps one height, on one screen, in every state.

import { expect, test } from "./support/fixtures.js";

const HINTS = [1, 2, 3, 4].map((hint) => `Hint ${hint} of 4`);
const LINKS = [
  "v1-sendfirst-64-0080104000220000-254-6215a98e",
  "v1-sendguess-64-0084104000220000-7-a768a3b7",
  "v1-guess-64-0084104000220000-40-89525b5a",
  "v1-verdict-64-0084104000220000-24-105-11-3f59c839",
  "v1-cut",
];

/** With all tails and the key on the last square, coin 0 gets every lamp wrong. */
function journeys(squares) {
  const last = squares - 1;
  const coaching = Array(30).fill("Even");
  return [
    ["first", ...HINTS, "Coach me", "Odd", ...coaching, 0, "Show the coin", "Same board again", last],
    ["second", ...HINTS, "Coach me", ...coaching, "Odd", ...coaching, "Odd", 0, "Show the key"],
    ["warden", "Call the prisoners", "Next step", "Next step", "Next step"],
    [
      "friends",
      "Pass this device",
      "I am the first prisoner",
      0,
      "I am the second prisoner",
      last - 1,
      "Show the coin",
    ],
    ["friends", "Send a link", "Leave this game"],
  ].map(([player, ...steps]) => [{ player, squares, heads: "", target: last }, steps]);
}

/** Runs in the page: the game's height, and anything that sticks out of it, before and after each step. */
async function measure([attributes, steps]) {
  const game = document.createElement("coin-game");
  for (const [name, value] of Object.entries({ "link-page": "play.html", ...attributes }))
    game.setAttribute(name, value);
  document.querySelector("main").replaceChildren(game);
  await CoinPuzzle.ready;
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const seen = new Set();
  for (const step of [null, ...steps]) {
    const isLine = ["Odd", "Even"].includes(step);
    const control = all("button, [part=coin-board] [data-square]").find(
      (one) => (one.dataset.square ?? one.textContent) === `${step}`,
    );
    // The coach runs out of lines sooner on a small board.
    if (step !== null && (control || !isLine)) control.click();
    const box = game.getBoundingClientRect();
    seen.add(box.height);
    for (const one of all("button, input, select, .board, .words, .panel")) {
      const { right, bottom } = one.getBoundingClientRect();
      const isCut = one.matches("button:not(.lamp, .won)") && one.scrollWidth > one.clientWidth;
      if (right > box.right || bottom > box.bottom || isCut) seen.add(`${one.outerHTML.slice(0, 99)} after ${step}`);
    }
  }
  return [...seen];
}

for (const [width, height] of [
  [328, 620],
  [360, 620],
  [430, 620],
  [600, 432],
  [720, 432],
]) {
  test(`${width} px wide, the game is ${height} px high in every state`, async ({ page, post }) => {
    await page.addInitScript(() => (navigator.share = () => {}));
    await post("", { head: `<style>main { width: ${width}px }</style>` });
    for (const journey of [...[2, 4, 16, 64, 256].flatMap(journeys), ...LINKS.map((game) => [{ game }, []])]) {
      expect.soft(await page.evaluate(measure, journey), JSON.stringify(journey[0])).toEqual([height]);
    }
  });
}

test("the game says which face is heads", async ({ post }) => {
  const game = await post("<coin-game></coin-game>");
  await expect(game.locator(".faces > *")).toHaveText(["heads", "tails"]);
});
