// No move by accident: double presses, held keys, and second thoughts.

import { figureOf, HEADS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { button, part, square, squaresWith } from "./support/widget.js";

const gameOf = (attributes) => `<coin-game ${attributes}></coin-game>`;
const FRIENDS = `player="friends" ${POSITION}`;
const TO_SECOND = ["Pass this device", "I am the first prisoner", 50];

const control = (game, step) => (typeof step === "number" ? square(game, step) : button(game, step));
const screenOf = (game) => game.locator(".figure").ariaSnapshot();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens a game and plays these steps by keyboard. */
async function reach(post, attributes, steps) {
  const game = await post(gameOf(attributes));
  for (const step of steps) await control(game, step).press("Enter");
  return game;
}

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

for (const [row, [attributes, ...steps]] of [
  [FRIENDS, "Pass this device"],
  [FRIENDS, "Pass this device", "I am the first prisoner"],
  [FRIENDS, "Pass this device", "I am the first prisoner", 19],
  [FRIENDS, ...TO_SECOND, "I am the second prisoner"],
  [FRIENDS, ...TO_SECOND, "Leave this game"],
  ['squares="4" heads="" target="1"', 1, "Try 16 squares"],
  [POSITION, "Hint 1 of 4"],
  [`player="warden" ${POSITION}`, "Call the prisoners"],
  ['step="watch"', 3, "Hide it here", "Call a prisoner", "Send in her friend"],
  ['step="escape" squares="4" heads="3"', "Odd: lit", "Odd: lit"],
].entries()) {
  test(`a double press on ${steps.at(-1)}, after ${steps.length - 1} steps, counts once`, async ({ page, post }) => {
    const press = (x, y) => (row % 3 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    // However slow the machine, the second press comes within the moment.
    await page.clock.install();
    const game = await reach(post, attributes, steps.slice(0, -1));
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const before = await screenOf(game);
    const [x, y] = await centreOf(control(game, steps.at(-1)));
    await press(x, y);
    const after = await screenOf(game);
    expect(after).not.toBe(before);
    await page.clock.runFor(300);
    await press(x + 7, y - 5);
    expect(await screenOf(game)).toBe(after);
  });
}

test("quick presses on squares and lamps all count", async ({ page, post }) => {
  let game = await post(gameOf('step="watch" heads=""'));
  for (const step of [9, "Hide it here"]) await control(game, step).press("Enter");
  for (const number of [10, 10, 10, 11]) await page.touchscreen.tap(...(await centreOf(square(game, number))));
  expect(await squaresWith(game, "heads")).toEqual([10, 11]);
  game = await reach(post, POSITION, ["Hint 1 of 4"]);
  const lamp = button(game, "Lamp 3, not counted yet");
  for (const isShaded of [true, false, true]) {
    await page.touchscreen.tap(...(await centreOf(lamp)));
    await expect(lamp).toHaveAttribute("aria-pressed", `${isShaded}`);
  }
});

const [INSIDE, OUTSIDE] = ["Inside its stripe", "Outside"];
const [DIFFER, SAME] = ["Differ: inside", "Same: outside"];
/** Each play's presses. One that moves the focus comes with the control that is to be one Tab away. */
const KEYED = [
  [
    gameOf(FRIENDS),
    ["Pass this device", "I am the first prisoner"],
    ["I am the first prisoner", 0],
    [50, "I am the second prisoner"],
    ["I am the second prisoner", 0],
    11,
    ["New board", "I am the warden"],
    ["I am the warden", 0],
    "Pass this device",
    ["Leave this game", "Really leave?"],
    ["Really leave?", "I am the warden"],
  ],
  [
    gameOf('squares="2" heads="" target="1"'),
    "Coach me",
    ["Even", 0],
    0,
    ["Same board again", 0],
    1,
    ["Try 4 squares", 0],
  ],
  [
    gameOf('player="warden"'),
    ["Call the prisoners", "Next step"],
    "Next step",
    "Next step",
    ["Next step", "Same board again"],
  ],
  [gameOf('step="guess" heads="1"'), 2, ["Guess again", 0]],
  [
    gameOf('step="escape" squares="4" heads="2"'),
    "Odd: lit",
    ["Even: dark", INSIDE],
    INSIDE,
    [OUTSIDE, 2],
    2,
    ["Another board", "Odd: lit"],
  ],
  [
    figureOf("regions", 'step="choose" squares="4" heads="" target="2"'),
    DIFFER,
    [SAME, 2],
    2,
    ["Another board", DIFFER],
  ],
];

for (const key of ["Enter", " "]) {
  test(`a held ${JSON.stringify(key)} makes one move`, async ({ page, post }) => {
    const game = await post(gameOf('step="watch"'));
    for (const step of [3, "Hide it here"]) await control(game, step).press(key);
    await button(game, "Call a prisoner").focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(button(game, "Send in her friend")).toBeFocused();
  });

  test(`where the focus moves, a second ${JSON.stringify(key)} does nothing, and Tab goes on`, async ({
    page,
    post,
  }) => {
    for (const [markup, ...steps] of KEYED) {
      const widget = await post(`${markup}<div style="height: 200vh"></div>`);
      for (const step of steps) {
        const [pressed, next] = [step].flat();
        await control(widget, pressed).press(key);
        if (next === undefined) continue;
        const before = await screenOf(widget);
        await page.keyboard.press(key);
        await page.keyboard.press("Tab");
        expect(await screenOf(widget), `after ${pressed}`).toBe(before);
        await expect(control(widget, next), `after ${pressed}`).toBeFocused();
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });
}

for (const width of [390, 1280]) {
  test(`at ${width} px, slow second presses never uncover the key`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    const game = await post(gameOf(FRIENDS));
    async function pressSlowly(name, times) {
      const place = await centreOf(button(game, name));
      for (let press = 0; press < times; press++) {
        await expect(game.locator(".guarded")).toHaveCount(0);
        await page.touchscreen.tap(...place);
        await expect(part(game, "square")).toHaveCount(0);
      }
    }
    await pressSlowly("Pass this device", 2);
    await pressSlowly("Leave this game", 2);
    for (const step of ["I am the warden", ...TO_SECOND, "I am the second prisoner", 0]) {
      await control(game, step).press("Enter");
    }
    await pressSlowly("New board", 2);
    await expect(button(game, "I am the warden")).toBeVisible();
  });
}

test("pressing the size that is chosen already changes nothing", async ({ post }) => {
  for (const player of ["warden", "first"]) {
    const game = await reach(post, `player="${player}" ${POSITION}`, ["64 squares"]);
    expect(await squaresWith(game, "heads")).toEqual(HEADS);
  }
});
