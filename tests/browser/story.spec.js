// The story as a whole: its progress, its dare, and the way from its card to a party.

import { PHONE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { headsOf, parityOf } from "./support/oracle.js";
import { lettersOf, print } from "./support/pdf.js";
import { lampsOf } from "./support/scenes.js";
import {
  button,
  expectAccessible,
  expectOutcome,
  expectStatus,
  part,
  square,
  squaresWith,
  topOf,
} from "./support/widget.js";

test.use(PHONE);

const comebacks = (page, visit) => [() => page.reload(), () => visit("deeper.html").then(() => page.goBack())];

/** Counts two lamps, hands over the rest, and names the key. */
async function escapeOn(scene) {
  const key = parityOf(await squaresWith(scene, "heads"));
  for (const bit of [5, 4]) await button(scene, (key >> bit) & 1 ? "Odd: lit" : "Even: dark").press("Enter");
  await button(scene, "Count the rest for me").press("Enter");
  await square(scene, key).press("Enter");
  await expectOutcome(scene, "free");
}

test("the card comes by the 15th screen, after about 1,100 words, and fits one", async ({ page, visit }) => {
  await visit();
  expect(await topOf(page.locator("#recipe"))).toBeLessThan(14 * 664);
  await page.addStyleTag({ content: ".chapter { content-visibility: visible !important }" });
  const chapters = await page.locator(".hero ~ .chapter:not(.contents ~ *)").allInnerTexts();
  expect(chapters.join(" ").split(/\s+/).length).toBeLessThan(1200);
  expect(chapters.join(" ")).not.toMatch(/binary|\bbits?\b|XOR|parity|region|target/i);
  await visit("index.html#recipe");
  await expect(page.getByRole("link", { name: "Practise" })).toBeInViewport({ ratio: 1 });
});

test("won scenes, the wiring, the warden's deal and the first guess outlast a reload and Back", async ({
  page,
  visit,
}) => {
  await visit();
  const [warden, tried, wiring, last] = ["warden", "try", "mend", "escape"].map((id) => page.locator(`#${id}-figure`));
  for (const control of [square(warden, 5), button(warden, "Hide it here"), button(warden, "Scramble")])
    await control.press("Enter");
  const scrambled = await squaresWith(warden, "heads");
  await square(tried, 9).tap();
  for (const side of ["left", "right"])
    await wiring.getByRole("button", { name: `Coin 3, wires to the ${side}` }).tap();
  expect(await squaresWith(last, "heads")).toEqual(await squaresWith(tried, "heads"));
  await escapeOn(last);
  for (const comeBack of comebacks(page, visit)) {
    await comeBack();
    await expectStatus(last, "At first you guessed");
    await expect(wiring.locator(".is-wired")).toHaveCount(4);
    expect([await squaresWith(last, "is-guess"), await squaresWith(warden, "heads")]).toEqual([[9], scrambled]);
    await expect(page.locator(".dare .is-won")).toHaveCount(3);
    await expect(page.locator(".dare").getByRole("link", { name: "Two lamps, done" })).toBeAttached();
  }
});

test("a painted cube outlasts a reload", async ({ page, visit }) => {
  await visit("deeper.html");
  const corner = square(page.locator("#cube-figure"), 1, "corners");
  for (const _ of [1, 2]) await corner.tap();
  await page.reload();
  await expect(corner).toHaveAttribute("data-colour", "B");
});

test("each dare is a new board, whose key both can see, and the friend escapes on it", async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit();
  const links = new Set();
  await expect(async () => {
    await button(page, "Dare a friend").tap();
    await expect(page.locator("#dare-note")).toContainText("Copied");
    expect(links.add(await page.evaluate(() => navigator.clipboard.readText())).size).toBe(2);
  }).toPass();
  await page.reload();
  await page.getByRole("link", { name: "Open the dare that you sent" }).tap();
  await expect(page).toHaveURL([...links][1]);

  const heads = headsOf(/dare\.html\?board=(0x[\da-f]{16})$/.exec(page.url())[1]);
  const dare = page.locator("coin-game");
  await square(dare, parityOf(heads) ^ 9).tap();
  await page.reload();
  await expect.poll(() => squaresWith(dare, "is-guess")).toEqual([parityOf(heads) ^ 9]);
  await expect(dare.locator(".mark, .ring, .lamp")).toHaveCount(0);
  await expectAccessible(page);
  await button(dare, "Show the key").tap();
  expect(await squaresWith(dare, "is-target")).toEqual([parityOf(heads)]);
  await expect(page.getByRole("link", { name: "64 Coins" })).toBeInViewport();
  await expect(page.getByRole("link", { name: /Learn to read/ })).toBeInViewport();
  await page.getByRole("link", { name: /Learn to read/ }).tap();
  await expect(page.locator("#rules")).toBeInViewport();
  await square(page.locator("#puzzle"), 1).tap();
  await page.reload();
  await page.evaluate(() => customElements.whenDefined("coin-game").then(() => CoinPuzzle.ready));
  expect(await squaresWith(page.locator("#escape-figure"), "heads")).toEqual(heads);
  await escapeOn(page.locator("#escape-figure"));
});

test("progress and a friend's board last as long as the tab, by whatever way the reader returns", async ({
  page,
  visit,
}) => {
  const [board, last, lamp] = ["0xc189d1ad017bbc09", page.locator("#escape-figure"), page.locator("#wire-figure")];
  async function follow(...names) {
    for (const name of names)
      await Promise.all([page.waitForEvent("load"), page.locator(".bar").getByRole("link", { name }).tap()]);
  }
  await visit(`dare.html?board=${board}`);
  await follow("Play", "Story");
  await expect.poll(() => squaresWith(last, "heads")).toEqual(headsOf(board));
  await escapeOn(last);
  await square(lamp, 40).tap();
  await follow("Deeper", "Story");
  await square(lamp, 41).tap();
  for (const comeBack of [
    () => page.goBack().then(() => page.goBack()),
    () => visit("de/index.html?target=3&heads=5").then(() => visit("index.html#one-lamp")),
    () => visit(`dare.html?board=${board}`).then(() => follow("Story")),
  ]) {
    await comeBack();
    await expectOutcome(last, "free");
    expect([await squaresWith(last, "heads"), await squaresWith(lamp, "heads")]).toEqual([headsOf(board), [40, 41]]);
  }

  await visit("dare.html?board=0x5a93c4e71b2d28b6");
  await follow("Story");
  await expect(button(last, "Odd: lit"), "another dare is yet to be won").toBeVisible();
  await page.route("**/coin-explainer.js", () => {});
  await page.goto(new URL("index.html", page.url()).href, { waitUntil: "commit" });
  await expect(square(lamp, 40)).toBeAttached();
  await expect(square(lamp, 40), "the still is false by now").toBeHidden();
});

test("a language's link that is opened in another tab leaves nothing for the next link in this one", async ({
  page,
  visit,
}) => {
  await visit();
  await square(page.locator("#puzzle"), 1).tap();
  await page.locator(".languages summary").tap();
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await page.getByRole("link", { name: "Deutsch" }).tap();
  await visit("index.html?target=3&heads=5");
  expect(await squaresWith(page.locator("#puzzle"), "heads")).toEqual([5]);
});

test("the dare goes to the phone's share sheet, and closing that copies nothing", async ({ page, visit }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      globalThis.shared = data;
      throw new DOMException("Closed", "AbortError");
    };
  });
  await visit();
  await button(page, "Dare a friend").tap();
  expect(await page.evaluate(() => shared.url)).toContain("dare.html?board=0x");
  await expect(page.locator("#dare-note")).toHaveText("");
});

test("a dare that was cut short says so, and does not follow the reader about", async ({ page, visit }) => {
  await visit("dare.html?board=0x5a93c4");
  await expect(part(page, "error")).toContainText("cut short");
  await visit();
  await expect(part(page.locator("#try-figure"), "error")).toHaveText("");
});

test("the card prints alone and pocket-sized, for 64 coins or 16", async ({ page, visit }) => {
  await page.addInitScript(() => (globalThis.print = () => {}));
  await visit("#recipe");
  for (const [coins, stripes] of [
    ["64 coins", "123456"],
    ["16 coins", "1234"],
  ]) {
    await page.getByText(coins, { exact: true }).tap();
    await button(page, "Print this card").tap();
    await page.emulateMedia({ media: "print" });
    const { width, height } = await page.locator(".pocket").boundingBox();
    expect(Math.max(width / 95, height / 130) * (25.4 / 96)).toBeLessThan(1);
    await page.emulateMedia({ media: null });
    const sheets = (await print(page)).map(({ letters }) => letters);
    expect(sheets).toEqual([
      expect.stringMatching(
        `^${lettersOf(`64 Coins: the trick ${stripes} Count.`)}.*${lettersOf("which edge is the top")}$`,
      ),
    ]);
  }
});

test("Practise leads to a clock that runs, and a best time that a reload keeps", async ({ page, visit }) => {
  await page.clock.install();
  await visit("#recipe");
  await page.getByRole("link", { name: "Practise" }).tap();
  const figure = page.locator("#practice-figure");
  await expect(figure).toBeInViewport();
  await page.evaluate(() => customElements.whenDefined("coin-game").then(() => CoinPuzzle.ready));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await button(figure, "Find the key").press("Enter");
  await page.clock.runFor(71_400);
  await expect(part(figure, "clock")).toHaveText("1:11");
  const key = parityOf(await squaresWith(figure, "heads"));
  await square(figure, key).press("Enter");
  await page.clock.resume();
  await page.reload();
  await expect(figure.getByText("Best 1:11")).toBeVisible();
  expect(await lampsOf(figure)).toBe(key.toString(2).padStart(4, "0"));
  await expect(part(page.locator("#fast-figure"), "coach")).toContainText("Column 1:");
});
