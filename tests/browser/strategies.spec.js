import { expectAccessibleOnNarrowPhone, expectSteady } from "./support/bench.js";
import { figureOf } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { flipFor } from "./support/oracle.js";
import { announcement, button, expectReadouts, expectStatus, part, square, squaresWith } from "./support/widget.js";

const strategies = (attributes) => figureOf("strategies", attributes);
const planNamed = (figure, name) => figure.getByRole("button", { name: new RegExp(`^${name} `) });

test("the rates follow the size", async ({ post }) => {
  const figure = await post(strategies());
  for (const [label, rates] of [
    ["4", ["75.0% 3/4", "46.9% 15/32", "87.5% 7/8"]],
    ["64", ["10.9% 7/64", "3.1% ≈ 1/32", "75.8% 97/128"]],
  ]) {
    await figure.getByRole("combobox", { name: "Squares" }).selectOption({ label });
    await expect(part(figure, "rate")).toHaveText([...rates, "100.0% always"]);
    await expect(part(figure, "square")).toHaveCount(Number(label));
  }
});

test("the warden beats a rival, and XOR wins on the very same board", async ({ post }) => {
  const figure = await post(strategies('squares="64"'));
  await planNamed(figure, "Count").click();
  await button(figure, "Ask the warden").click();
  const heads = await squaresWith(figure, "heads");
  const [target] = await squaresWith(figure, "is-target");
  await button(figure, "Try every flip").click();
  await expect(announcement(figure)).toHaveText(`All 64 flips miss target ${target}. The warden wins.`);
  await expect(part(figure, "tried")).toHaveCount(64);
  await expect(part(figure, "is-flip")).toHaveCount(0);

  await planNamed(figure, "XOR").click();
  await button(figure, "Try every flip").click();
  expect(await squaresWith(figure, "is-flip")).toEqual([flipFor(heads, target)]);
  await button(figure, "Ask the warden").click();
  await expectStatus(figure, "No board beats this plan.");
});

test("by keyboard, a reader tries each flip and sees it fail", async ({ page, post }) => {
  const figure = await post(strategies('squares="4" board="0000" target="3"'));
  await planNamed(figure, "XOR").focus();
  for (const [key, flip, reading, tally] of [
    ["Tab", 0, 2, "Tried: 1 of 4."],
    ["ArrowRight", 1, 1, "Tried: 2 of 4."],
    ["ArrowDown", 3, 0, "Tried: 3 of 4."],
    ["ArrowLeft", 2, 0, "All 4 flips miss target 3. The warden wins."],
  ]) {
    await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    await expect(announcement(figure)).toHaveText(`Flip ${flip} and the board points to ${reading}, not 3. ${tally}`);
    await expectReadouts(figure, { parity: reading, target: 3 });
    expect(await squaresWith(figure, "heads")).toEqual([flip]);
  }
  await expect(square(figure, 1)).toHaveAccessibleName("1, tails – flip leads to 1");
});

for (const squares of [2, 64]) {
  test(`on ${squares} squares it fits a phone, holds still and is accessible`, async ({ page, post }) => {
    const figure = await post(strategies(`squares="${squares}"`));
    const moves = ["Spell", "Count", "Add", "XOR"].flatMap((plan) => [
      () => planNamed(figure, plan).dispatchEvent("click"),
      "Ask the warden",
      "Try every flip",
      squares - 1,
    ]);
    await expectSteady(figure, [...moves, () => part(figure, "is-flip").dispatchEvent("click")]);
    await expectAccessibleOnNarrowPhone(page);
  });
}

test("notes are 12 px and stay on their squares, and the bars survive forced colours", async ({ page, post }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const figure = await post(strategies('squares="64" style="width:328px"'));
  await planNamed(figure, "XOR").click();
  await button(figure, "Try every flip").click();
  const notes = await figure
    .locator('[part~="tried"] > .number')
    .evaluateAll((all) =>
      all.map((note) => [getComputedStyle(note).fontSize, note.offsetWidth <= note.parentElement.offsetWidth]),
    );
  expect(notes).toEqual(Array(64).fill(["12px", true]));
  const bars = await figure
    .locator(".meter")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one, "::after").backgroundImage));
  expect(bars).toEqual(Array(4).fill("linear-gradient(rgb(0, 0, 0) 0px, rgb(0, 0, 0) 0px)"));
});
