// What a press opens is seen at once, even from the last line of the screen.

import { expect, test } from "./support/fixtures.js";

const toBottomOfScreen = (locator) => locator.evaluate((element) => element.scrollIntoView({ block: "end" }));

for (const [path, id] of [
  ["index.html", "board-text-drawer"],
  ["index.html", "embed"],
  ["play.html", "lesson"],
  ["play.html", "crib"],
  ["play.html", "class"],
]) {
  test(`#${id} comes into view as it opens, and its handle stays there`, async ({ page, visit }) => {
    await visit(path);
    const handle = page.locator(`#${id} > summary`);
    await toBottomOfScreen(handle);
    await handle.click();
    await expect(page.locator(`#${id} > summary + *`)).toBeInViewport({ ratio: 0.5 });
    await expect(handle).toBeInViewport();
  });
}

test("the steps for a place come into view once it is chosen", async ({ page, visit }) => {
  await visit("#embed");
  const place = page.getByLabel("Where do you write?");
  await toBottomOfScreen(place);
  await place.selectOption("wordpress");
  await expect(page.getByText("Choose what to show")).toBeInViewport();
  await expect(place).toBeInViewport();
});
