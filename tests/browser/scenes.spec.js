// The story's scenes, each alone in a blog post.

import { figureOf, HEADS, POSITION } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutcome,
  expectReadouts,
  expectStatus,
  part,
  square,
  squaresWith,
} from "./support/widget.js";

const sceneOf = (step, attributes = `heads="${HEADS}"`) => `<coin-game step="${step}" ${attributes}></coin-game>`;
const expectFaces = (widget, words) => expect(widget.locator(".cast [role=img]")).toHaveAccessibleName(words);
const inTheLight = (widget) => widget.locator("[data-square]:not(.ruled-out)");
const digitsOf = (bulbs) => bulbs.evaluateAll((all) => all.map(({ dataset }) => dataset.label).join(""));
const lamp = (widget, bit) => widget.getByRole("button", { name: `Region ${bit}` });
const plug = (widget, coin, side) => widget.getByRole("button", { name: `Coin ${coin}, wires to the ${side}` });

/** Each scene's markup, and a whole play of it. `press` is by keyboard, and also checks the scene's fit. */
const SCENES = {
  async watch(post, press) {
    const scene = await post(sceneOf("watch"));
    await expect(button(scene, "Call a prisoner")).toBeDisabled();
    await press(square(scene, 41));
    await press(square(scene, 3));
    expect(await squaresWith(scene, "is-target")).toEqual([41]);
    await press(button(scene, "Call a prisoner"));
    const coin = flipFor([3, ...HEADS], 41);
    expect(await squaresWith(scene, "is-flip")).toEqual([coin]);
    await expect(announcement(scene)).toContainText(`Square ${coin} is now`);
    await press(button(scene, "Send in her friend"));
    await expect(scene.locator("[part~=is-target], [part~=is-flip]")).toHaveCount(0);
    await press(button(scene, "Ask him where the key is"));
    await expectOutcome(scene, "free");
    await expectFaces(scene, /warden is shocked/);
    expect(await squaresWith(scene, "is-parity")).toEqual([41]);
    await press(button(scene, "Hide it again"));
    expect(await squaresWith(scene, "heads")).toEqual([3, ...HEADS]);
  },

  async guess(post, press) {
    const scene = await post(sceneOf("guess"));
    expect(await squaresWith(scene, "heads")).toEqual(HEADS);
    await press(square(scene, 9));
    await expectOutcome(scene, "caught");
    await expectFaces(scene, /warden gloats/);
    expect(await scene.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(/is-target|is-parity|lamp/);
    await press(button(scene, "Guess again"));
    await press(square(scene, parityOf(HEADS)));
    await expectOutcome(scene, "free");
  },

  async "two squares"(post, press) {
    const figure = await post(figureOf("two-squares", 'step="coins" heads="" target="1"'));
    await expect(button(figure, "Let the warden move the key")).toBeDisabled();
    await press(square(figure, 0));
    await expectStatus(figure, "finds the key");
    await press(button(figure, "Let the warden move the key"));
    await press(square(figure, 0));
    await press(square(figure, 1));
    await expectStatus(figure, "Trapped");
    await press(button(figure, "Agree on a new plan"));
    await expect(announcement(figure)).toContainText("I look only at coin");
    await press(square(figure, 0));
    await expect(figure.getByText("the spare")).toBeHidden();
    await press(button(figure, "Let the warden move the key"));
    await press(square(figure, 1));
    await expectStatus(figure, "This plan always wins");
    await expect(figure.getByText("the spare", { exact: true })).toBeVisible();
  },

  async "two lamps"(post, press) {
    const figure = await post(figureOf("four-squares", 'step="mend"'));
    await press(square(figure, 0));
    await expect(part(figure, "verdict")).toContainText("Press +");
    await press(plug(figure, 0, "right"));
    await press(square(figure, 0));
    await expectFaces(figure, /cheers/);
    // No coin is left that switches the left lamp alone, and the warden knows it.
    await press(button(figure, "Warden’s turn"));
    for (const coin of [0, 1, 2, 3]) await press(square(figure, coin));
    await expectStatus(figure, "Stuck");
    await press(plug(figure, 3, "left"));
    await expect(announcement(figure)).toContainText("The warden cannot win");
    await press(button(figure, "Tidy the wires"));
    expect(await squaresWith(figure, "is-parity")).toEqual([parityOf(await squaresWith(figure, "heads"))]);
    await expect(figure.locator(".is-wired")).toHaveCount(4);
    await press(button(figure, "Reset"));
    await expect(figure.locator(".is-wired")).toHaveCount(2);
  },

  async "six lamps"(post, press) {
    const figure = await post(figureOf("regions", `step="count" ${POSITION}`));
    expect(await digitsOf(figure.locator(".bulb"))).toBe("111001");
    await press(lamp(figure, 2));
    await expectStatus(figure, "4, which is even. So its lamp is dark");
    await press(square(figure, 4));
    await expectStatus(figure, "5, which is odd. So its lamp is lit");
    await expect(lamp(figure, 2)).toHaveAccessibleName("Region 2, lit");
    await expectReadouts(figure, { parity: 61 });
  },

  async "one coin"(post, press) {
    const figure = await post(figureOf("regions", `step="choose" ${POSITION}`));
    await press(button(figure, "Outside it"));
    await expectStatus(figure, "That would leave it wrong");
    await expect(inTheLight(figure)).toHaveCount(64);
    for (const bit of [5, 4, 3, 2, 1, 0]) {
      // A press on a coin chooses its side of the stripe, as the buttons do.
      await press(
        bit === 3 ? square(figure, 48) : button(figure, (50 >> bit) & 1 ? "Inside its stripe" : "Outside it"),
      );
      await expect(inTheLight(figure)).toHaveCount(2 ** bit);
    }
    await expect(announcement(figure)).toContainText("Only square 50");
    await press(square(figure, 50));
    await expectStatus(figure, "the ring found the key");
    expect(await digitsOf(figure.locator(".bulb"))).toBe("001011");
    await expect(figure.locator(".trail")).toBeVisible();
    await press(button(figure, "Another board"));
    await expectStatus(figure, "64 coins");
  },

  async escape(post, press) {
    const scene = await post(sceneOf("escape"));
    await press(square(scene, parityOf(HEADS) ^ 0b000101));
    expect(await digitsOf(scene.locator(".disagrees .bulb"))).toBe("01");
    await press(button(scene, "Outside it"));
    await expectStatus(scene, "a lit lamp means inside");
    for (const bit of [5, 4, 3, 2, 1, 0]) {
      await press(button(scene, (parityOf(HEADS) >> bit) & 1 ? "Inside its stripe" : "Outside it"));
      await expect(inTheLight(scene)).toHaveCount(2 ** bit);
    }
    await expect(announcement(scene)).toContainText(`Only square ${parityOf(HEADS)} is left`);
    await press(inTheLight(scene));
    await expectOutcome(scene, "free");
    await press(button(scene, "Another board"));
    expect(await squaresWith(scene, "heads")).not.toEqual(HEADS);
  },
};

for (const [name, play] of Object.entries(SCENES)) {
  test(`${name} is played by keyboard, and keeps one height within 620 px on a phone`, async ({ page, post }) => {
    await page.setViewportSize({ width: 344, height: 664 });
    const heights = new Set();
    await play(post, async (control) => {
      await control.press("Enter");
      heights.add(Math.round((await page.locator(".card").boundingBox()).height));
      expect(await page.evaluate(() => document.activeElement.localName)).toMatch(/^coin-/);
    });
    expect([...heights]).toHaveLength(1);
    expect([...heights][0]).toBeLessThanOrEqual(620);
  });
}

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
  const figures = ["two-squares", "four-squares", "regions"].map((kind) => figureOf(kind));
  const scenes = [sceneOf("watch"), sceneOf("escape"), sceneOf("escape", 'squares="256"')];
  const more = [figureOf("regions", 'step="choose" squares="256"'), figureOf("four-squares", 'step="mend"')];
  await post([...figures, ...scenes, ...more].join(""), { head: '<meta name="color-scheme" content="light dark">' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const card of await page.locator(".card").all())
    expect((await card.boundingBox()).height).toBeLessThanOrEqual(620);
});
