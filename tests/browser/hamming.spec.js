import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { expect, test } from "./support/fixtures.js";
import { parityOf } from "./support/oracle.js";
import {
  announcement,
  button,
  expectReadouts,
  expectStatus,
  part,
  pressKeys,
  square,
  squaresWith,
} from "./support/widget.js";

test("the checks follow the message, and one error is mended", async ({ post }) => {
  const figure = await post('<coin-figure kind="hamming" heads=""></coin-figure>');
  await square(figure, 5, "sent-board").click();
  expect(await squaresWith(figure, "heads", "sent-board")).toEqual([1, 4, 5]);
  await square(figure, 4, "sent-board").click();
  await expect(announcement(figure)).toContainText("check coins make the board point to 0");
  await square(figure, 6).click();
  expect(await squaresWith(figure, "heads")).toEqual([1, 4, 5, 6]);
  expect(await squaresWith(figure, "is-parity")).toEqual([6]);
  await expect(square(figure, 6)).toHaveAccessibleName("6, heads, the board points here (damaged)");
  await expectReadouts(figure, { message: "0100", decoded: "0100", parity: 6 });
  await expectStatus(figure, "The message is right.");
});

test("two errors fool the receiver until square 0 is used", async ({ post }) => {
  const figure = await post('<coin-figure kind="hamming"></coin-figure>');
  await square(figure, 3).click();
  await square(figure, 5).click();
  await expectReadouts(figure, { message: "1011", decoded: "0101", parity: 6 });
  await expect(announcement(figure)).toContainText("Fooled: 2 coins");
  await button(figure, "Use square 0").click();
  await expect(announcement(figure)).toContainText("Caught");
  await expectReadouts(figure, { decoded: "?" });
  await button(figure, "Undo").click();
  await expect(button(figure, "Undo")).toBeFocused();
  expect(await squaresWith(figure, "is-damaged")).toEqual([]);
});

test("the long code works by keyboard", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="hamming"></coin-figure>');
  await button(figure, "Random").press("Enter");
  await button(figure, "(63, 57)").press("Enter");
  await pressKeys(page, "Tab Tab Tab Tab Control+End Space");
  expect(parityOf(await squaresWith(figure, "heads", "sent-board"))).toBe(0);
  await expect(part(figure, "message")).toHaveText(/^[01]{57}$/);
  await expectReadouts(figure, { parity: 63, decoded: await part(figure, "message").textContent() });
});

for (const squares of [8, 64]) {
  test(`on ${squares} squares the mended board is drawn, right or wrong`, async ({ post }) => {
    const figure = await post(`<coin-figure kind="hamming" squares="${squares}" style="width:328px"></coin-figure>`);
    const mended = figure.getByRole("img", { name: /^Mended/ });
    const marked = (selector) =>
      mended.locator(selector).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.label)));
    await square(figure, 3).click();
    await expect(mended).toBeVisible();
    expect(await marked('[part~="heads"]')).toEqual(await squaresWith(figure, "heads", "sent-board"));
    expect([await marked(".turned"), await marked(".spoilt")]).toEqual([[3], []]);
    await square(figure, 5).click();
    expect([await marked(".turned"), await marked(".spoilt")]).toEqual([[6], [3, 5, 6]]);
  });
}

test("it fits a phone, holds still and is accessible", async ({ post, page }) => {
  const figure = await post('<coin-figure kind="hamming"></coin-figure>');
  await expectSteady(figure, [3, 5, "Use square 0", 1, "(63, 57)", 20, 40, 13, "Undo", "Use square 0", 20, 40]);
  await expectAccessibleOnNarrowPhone(page);
});
