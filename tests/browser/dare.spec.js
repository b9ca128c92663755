// From "You try" to the escape, and the dare that follows it.

import { PHONE } from "./support/examples.js";
import { expect, test } from "./support/fixtures.js";
import { headsOf, parityOf } from "./support/oracle.js";
import { button, expectAccessible, expectOutcome, part, square, squaresWith } from "./support/widget.js";

test.use(PHONE);

test("the escape is on the board that the reader tried", async ({ page, visit }) => {
  await visit();
  const [tried, last] = [page.locator("#try-figure"), page.locator("#escape-figure")];
  const heads = await squaresWith(tried, "heads");
  expect(await squaresWith(last, "heads")).toEqual(heads);
  await square(last, parityOf(heads)).tap();
  await expectOutcome(last, "free");
});

test("a dare shows only the coins, judges the answer, and leads to the story", async ({ page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit();
  await button(page, "Dare a friend").tap();
  await expect(page.locator("#dare-note")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const heads = headsOf(/dare\.html\?board=(0x[\da-f]{16})$/.exec(link)[1]);
  await page.goto(link);
  const dare = page.locator("coin-game");
  await expect(part(dare, "heads")).toHaveCount(heads.length);
  expect(await squaresWith(dare, "heads")).toEqual(heads);
  await expect(dare.locator(".mark, .ring, .lamp")).toHaveCount(0);
  await expectAccessible(page);
  await square(dare, parityOf(heads) ^ 9).tap();
  await expectOutcome(dare, "caught");
  await page.reload();
  await square(dare, parityOf(heads)).tap();
  await expectOutcome(dare, "free");
  const onward = page.getByRole("link", { name: /Learn to read/ });
  await expect(onward).toBeInViewport();
  await onward.tap();
  await expect(page.locator("#rules")).toBeInViewport();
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

test("a dare that was cut short says so", async ({ page, visit }) => {
  await visit("dare.html?board=0x5a93c4");
  await expect(part(page, "error")).toContainText("cut short");
});
