// The scenes of deeper.html, each alone in a blog post.

import { figureOf } from "./support/examples.js";
import { expect } from "./support/fixtures.js";
import { flipFor, parityOf } from "./support/oracle.js";
import { expectFaces, inTheLight, lampsOf, testPlays } from "./support/scenes.js";
import { announcement, button, expectStatus, part, square, squaresWith } from "./support/widget.js";

const coinToFlip = async (figure) =>
  flipFor(await squaresWith(figure, "heads"), ...(await squaresWith(figure, "is-target")));

testPlays({
  "Twice the board": [
    figureOf("regions", 'step="double"'),
    async (figure, press) => {
      const coin = await coinToFlip(figure);
      await press(coin ^ 4);
      await expect(inTheLight(figure)).toHaveCount(2);
      await press("Wire one more lamp", coin ^ 4);
      await expectStatus(figure, "Only the new lamp is wrong");
      await press(coin);
      await expectStatus(figure, "You win on 8!");
      await press("Let him double it again");
      await expect(part(figure, "square")).toHaveCount(16);
    },
  ],
  "Why not three squares?": [
    figureOf("cube", 'squares="2"'),
    async (cube, press) => {
      const corners = (...numbers) => numbers.map((number) => square(cube, number, "corners"));
      await press(...corners(0, 1, 2, 3));
      await expect(announcement(cube)).toContainText("wins 4 of the 8 cases");
      await expect(cube.getByText("no flip reaches B", { exact: false }).first()).toBeVisible();
      await press(...corners(2, 3));
      await expectStatus(cube, "Perfect!");
      await press("Try 3 squares", ...corners(5), "Is it hopeless? Show me");
      await expectStatus(cube, "Of all 6561 ways to paint it, none is perfect. The best win 20 of 24.");
      for (const served of [0, 3, 6, 6]) {
        await press("Next step");
        await expect(part(cube, "served")).toHaveCount(served);
      }
      await expectStatus(cube, "That makes 9 corners, and there are only 8");
      await press("Try 4 squares", "Let the lamps paint it");
      await expectStatus(cube, "576");
      await press("Back to my painting", "Back to 3 squares");
      await expect(corners(5)[0]).toHaveAccessibleName("heads, tails, heads: painted A.");
    },
  ],
  "Other plans": [
    figureOf("strategies"),
    async (figure, press) => {
      for (const rate of ["5 times in 16", "just under 1 in 8", "25 times in 32"]) {
        await press("Bet on this plan", 3);
        await expect(square(figure, 3)).toHaveAccessibleName(/flip leads to \d+/);
        await press("Try every flip");
        await expectStatus(figure, `Every flip misses. On random boards this plan wins ${rate}.`);
        await press("Another plan");
      }
      await press("Bet on this plan");
      await press(await coinToFlip(figure));
      await expectStatus(figure, "can never beat this plan");
    },
  ],
  "Any size": [
    figureOf("any-size", 'rule="exactly-one"'),
    async (figure, press) => {
      await press(16, 11);
      await expectStatus(figure, "worth 27, and the last coin is 24");
      await expectFaces(figure, /gloats/);
      await press("Bargain with him", "Bargain with him", "Show me which");
      expect(await squaresWith(figure, "is-flip")).toEqual([11, 16]);
      await press(16, 11);
      await expectStatus(figure, "you can always win on 25 squares");
      await press("Another size");
      await expect(part(figure, "square")).toHaveCount(9);
    },
  ],
  "The warden’s revenge": [
    figureOf("hamming", 'squares="64"'),
    async (figure, press) => {
      await press(4);
      await expectStatus(figure, "It turns by itself");
      await press(13);
      const sent = await squaresWith(figure, "heads");
      expect([parityOf(sent), await lampsOf(figure)]).toEqual([0, "000000"]);
      await press("Leave it with the warden");
      const turned = parityOf(await squaresWith(figure, "heads"));
      await press(turned ^ 1, turned >> 5 ? "Inside its stripe" : "Outside", turned);
      expect(await squaresWith(figure, "heads")).toEqual(sent);
      await press("Let him turn two");
      await press(parityOf(await squaresWith(figure, "heads")));
      await expect(part(figure, "is-damaged")).toHaveCount(3);
      await press("Put the spare to work");
      expect((await squaresWith(figure, "heads")).length % 2).toBe(0);
      expect(await lampsOf(figure)).toContain("1");
    },
  ],
  "Seven hats": [
    figureOf("hats", 'heads="1,2,3,7"'),
    async (figure, press) => {
      const reader = figure.getByRole("img", { name: /^You/ });
      await expect(reader).toHaveAccessibleName("You (111): ?");
      await expect(button(figure, "Tell me the plan")).toBeHidden();
      await press("Pass");
      await expectStatus(figure, "Everyone passed");
      await press("Reset", "Gold");
      await expect(reader).toHaveAccessibleName("You (111): Gold. Says: Gold");
      await expect(part(figure, "score")).toHaveText("You have won 1 of 1");
      await press("Next round", "Tell me the plan");
      await expectStatus(figure, "say the other");
      await press("Pass", "Play 1000 rounds");
      await expectStatus(figure, /won (8\d|9[0-3])\d of 1000 rounds/);
    },
  ],
});
