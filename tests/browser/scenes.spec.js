// The story's scenes, each alone in a blog post.

import { figureOf, HEADS, KINDS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import { expectFaces, inTheLight, lampsOf, testPlays } from "./support/scenes.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutcome,
  expectStatus,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

const sceneOf = (step, attributes = `heads="${HEADS}"`) => `<coin-game step="${step}" ${attributes}></coin-game>`;
const plug = (widget, coin, side) => widget.getByRole("button", { name: `Coin ${coin}, wires to the ${side}` });
const KEY = parityOf(HEADS);
/** One of two answers for each lamp, from the left. */
const answersFor = (goal, yes, no) => [5, 4, 3, 2, 1, 0].map((bit) => ((goal >> bit) & 1 ? yes : no));

testPlays({
  "You be the warden": [
    sceneOf("watch"),
    async (scene, press) => {
      await expect(button(scene, "Hide it here")).toBeDisabled();
      await press(40, 42, "Hide it here", "Move the key", 41, "Hide it here", 3);
      expect(await squaresWith(scene, "is-target")).toEqual([41]);
      await press("Call a prisoner");
      const coin = flipFor([3, ...HEADS], 41);
      expect(await squaresWith(scene, "is-flip")).toEqual([coin]);
      await expect(announcement(scene)).toContainText(`Square ${coin} is now`);
      await press("Send in her friend");
      await expect(scene.locator("[part~=is-target], [part~=is-flip]")).toHaveCount(0);
      await press("Ask him where the key is");
      await expectFaces(scene, /warden is shocked/);
      expect(await squaresWith(scene, "is-parity")).toEqual([41]);
      await press("Hide it again");
      expect(await squaresWith(scene, "heads")).toEqual([3, ...HEADS]);
    },
  ],
  "You try": [
    sceneOf("guess"),
    async (scene, press) => {
      await press(9);
      await expectOutcome(scene, "caught");
      await expectFaces(scene, /warden gloats/);
      expect(await scene.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(/is-target|is-parity|lamp/);
      await expect(button(scene, "Show the key")).toBeHidden();
      await press("Guess again", KEY);
      await expectOutcome(scene, "free");
    },
  ],
  "Two squares": [
    figureOf("two-squares", 'step="coins" heads="" target="1"'),
    async (figure, press) => {
      await press(0);
      await expectStatus(figure, "finds the key");
      await press("Let the warden start again", 0, 1);
      await expectStatus(figure, "Trapped");
      await press("Agree on a new plan");
      await expect(announcement(figure)).toContainText("I look only at coin");
      await press(0);
      await expect(figure.getByText("the spare")).toBeHidden();
      await press("Let the warden start again", 1);
      await expectStatus(figure, "This plan always wins");
      await expect(figure.getByText("the spare", { exact: true })).toBeVisible();
    },
  ],
  "Two lamps": [
    figureOf("four-squares", 'step="mend"'),
    async (figure, press) => {
      await press(0);
      await expect(part(figure, "verdict")).toContainText("Press +");
      await press(plug(figure, 0, "right"));
      await expectFaces(figure, /cheers/);
      // No coin is left that switches the left lamp alone, and the warden knows it.
      await press("Warden’s turn", 0, 1, 2, 3);
      await expectStatus(figure, "Stuck");
      await press(plug(figure, 3, "left"));
      await expect(announcement(figure)).toContainText("The warden cannot win");
      await press("Tidy the wires");
      expect(await squaresWith(figure, "is-parity")).toEqual([parityOf(await squaresWith(figure, "heads"))]);
      await press("Reset");
      await expect(figure.locator(".is-wired")).toHaveCount(2);
    },
  ],
  "One lamp": [
    figureOf("regions", 'step="wire" heads=""'),
    async (figure, press) => {
      for (const [coin, lamps, words] of [
        [9, "0?????", "outside this stripe"],
        [35, "1?????", "no partner"],
        [37, "0?????", "none left over"],
        [52, "1?????", "one left over"],
      ]) {
        await press(coin);
        expect(await lampsOf(figure)).toBe(lamps);
        await expectStatus(figure, words);
      }
      await expect(square(figure, 35)).toHaveAccessibleName("35, heads (in the stripe) (paired)");
      await press(...Array(5).fill("Wire up another lamp"));
      expect(await lampsOf(figure)).toBe(parityOf([9, 35, 37, 52]).toString(2));
      await press("Lamp 4, dark");
      await expectStatus(figure, "2 heads");
    },
  ],
  "Six lamps point": [
    figureOf("regions", `step="count" ${POSITION}`),
    async (figure, press) => {
      for (const left of [32, 16, 8, 4, 2]) {
        await expect(inTheLight(figure)).toHaveCount(left);
        await expect(figure.locator(".tinted")).toHaveCount(32);
        await press("Read the next lamp");
      }
      await expect(announcement(figure)).toContainText(`He is at square ${KEY}`);
      await press(4);
      expect(await squaresWith(figure, "is-parity")).toEqual([KEY ^ 4]);
      await press(0);
      await expectStatus(figure, "It is the spare");
    },
  ],
  "Find the coin": [
    figureOf("regions", `step="choose" ${POSITION}`),
    async (figure, press) => {
      await expect(figure.locator(".differs")).toHaveCount(0);
      await press("Same: outside", "Same: outside");
      await expectStatus(figure, "No: the two differ");
      await press(7);
      expect(await squaresWith(figure, "is-parity")).toEqual([KEY ^ 7]);
      await press("Turn it back");
      for (const [done, answer] of answersFor(50, "Differ: inside", "Same: outside").entries()) {
        await expect(inTheLight(figure)).toHaveCount(64 >> done);
        await press(answer);
      }
      await expect(announcement(figure)).toContainText("It is on square 50");
      await press(50);
      expect(await lampsOf(figure)).toBe("001011");
      await press("Another board");
      await expectStatus(figure, "64 coins");
    },
  ],
  "Your escape": [
    sceneOf("escape", `heads="${HEADS}" guess="3"`),
    async (scene, press) => {
      await press(17);
      await expectStatus(scene, "Only the gold heads inside");
      await press(38, 55);
      await expect(scene.locator(".tick")).toHaveCount(2);
      await press("Even: dark", "Even: dark");
      await expectStatus(scene, "one left over");
      expect(await lampsOf(scene)).toBe("??????");
      await press("Odd: lit");
      await expect(button(scene, "Count the rest for me")).toBeHidden();
      await press("Odd: lit", "Count the rest for me", KEY ^ 0b000101);
      await expect(scene.locator(".disagrees")).toHaveCount(2);
      await press("Outside");
      await expectStatus(scene, "a lit lamp means inside");
      await press(...answersFor(KEY, "Inside its stripe", "Outside"));
      await expect(announcement(scene)).toContainText(`Only square ${KEY} is left`);
      await press(inTheLight(scene));
      await expectStatus(scene, "At first you guessed");
      expect(await squaresWith(scene, "is-guess")).toEqual([3]);
      await press("Show me her flip");
      expect(await squaresWith(scene, "is-flip")).toEqual([flipFor(await squaresWith(scene, "heads"), KEY)]);
      await press("Let her flip it", "Another board");
      expect(await squaresWith(scene, "heads")).not.toEqual(HEADS);
      await press("Back to the first board");
      expect(await squaresWith(scene, "heads")).toEqual(HEADS);
    },
  ],
  "Lamps are bits": [
    figureOf("two-squares", 'step="binary"'),
    async (figure, press) => {
      await press(square(figure, 41, "target-board"));
      await expectStatus(figure, "101001. Add what each yes is worth: 32 + 8 + 1 = 41.");
      await press("worth 32: yes", "worth 8: yes", "worth 1: yes");
      await expect(announcement(figure)).toContainText("this is square 0");
      await expect(figure.locator(".tinted")).toHaveCount(32);
    },
  ],
  "Against the clock": [
    figureOf("practice"),
    async (figure, press) => {
      for (const streak of [1, 2]) {
        await press("Find the key", "Lamp 2, dark");
        expect(await lampsOf(figure)).toBe("0100");
        await expect(figure.locator(".mark, .ring, .tinted")).toHaveCount(0);
        await press(parityOf(await squaresWith(figure, "heads")));
        await expect(figure.getByText(`Streak ${streak}`)).toBeVisible();
      }
      await expectStatus(figure, "ready for 64");
      await press("Play on 64 squares", "Flip the coin");
      const coin = flipFor(await squaresWith(figure, "heads"), ...(await squaresWith(figure, "is-target")));
      await press(coin ^ 1);
      expect(await squaresWith(figure, "is-flip")).toEqual([coin]);
      await expect(figure.locator(".disagrees")).toHaveCount(1);
    },
  ],
});

test("three quick right answers on one button count as three", async ({ page, post }) => {
  const scene = await post(sceneOf("escape"));
  const { x, y } = await button(scene, "Odd: lit").boundingBox();
  await page.mouse.click(x + 20, y + 20, { clickCount: 3 });
  expect(await lampsOf(scene)).toBe("111???");
});

test("a face waits for the ring, within a second, and with reduced motion the end state and a trail show at once", async ({
  page,
  post,
}) => {
  const figure = await post(figureOf("four-squares"));
  const flip = (coin) =>
    square(figure, coin).evaluate((cell) => {
      cell.click();
      const ends = (selector) =>
        [...cell.getRootNode().querySelectorAll(selector)]
          .flatMap((element) => element.getAnimations({ subtree: true }))
          .map(({ effect }) => effect.getComputedTiming().endTime);
      return [".coin", ".bulb", ".ring", ".face"].map((selector) => Math.round(Math.max(0, ...ends(selector))));
    });
  const order = await flip(0);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
  expect(order[1]).toBeGreaterThan(0);
  expect(order[3]).toBeLessThan(1000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .querySelector("coin-figure")
        .shadowRoot.getAnimations()
        .map(({ finished }) => finished),
    ),
  );
  expect(await flip(1)).toEqual([0, 0, 0, 0]);
  await expect(figure.locator(".trail")).toBeVisible();
});

test("with no step chosen, the reader moves between a figure's steps", async ({ post }) => {
  const figure = await post(figureOf("four-squares"));
  await expect(plug(figure, 3, "left")).toBeHidden();
  await button(figure, "Wire the lamps").click();
  await expect(plug(figure, 3, "left")).toBeVisible();
});

test("every scene passes axe, and fits a 320 px phone at any size", async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const scenes = [sceneOf("watch"), sceneOf("escape"), sceneOf("escape", 'squares="256"')];
  const more = [figureOf("regions", 'step="choose" squares="256"'), figureOf("hats", 'squares="31"')];
  const head = '<meta name="color-scheme" content="light dark">';
  await post([...KINDS.map((kind) => figureOf(kind)), ...scenes, ...more].join(""), { head });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const card of await page.locator(".card").all())
    expect((await card.boundingBox()).height).toBeLessThanOrEqual(620);
});
