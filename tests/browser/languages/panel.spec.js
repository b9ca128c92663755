// The panel writes for a post in another language.

import { readFileSync } from "node:fs";
import { at } from "../../../scripts/lib/paths.js";
import { choose, download, expect, openPanel, test, written } from "../embedding/support.js";
import { holdBack } from "../support/fixtures.js";
import { button } from "../support/widget.js";

for (const platform of ["html", "fitted-frame"]) {
  test(`the snippet for ${platform} speaks Russian when pasted`, async ({ page, visit, blog }) => {
    await visit();
    await openPanel(page, { platform, lang: "ru" });
    await page.locator("#embed-folder").fill("/coins/");
    await expect(page.locator("#embed-snippet")).toHaveValue(/Головоломка|орлы лежат на клетках 17, 21, 38, 44 и 55/);
    await expect(button(page.locator("#puzzle"), "Random")).toBeVisible();
    await page.goto(blog.publish(await written(page)));
    const post = platform === "html" ? page : page.frameLocator("iframe");
    await expect(post.locator("[part~=status]")).toHaveText(/^Доска указывает на 57/);
  });
}

test("the picture, its alt text and its link are in the language, which a reload keeps", async ({ page, visit }) => {
  await visit(`?board=0x${"f".repeat(13)}000&target=1`);
  await openPanel(page, { platform: "picture", lang: "ru" });
  await page.reload();
  await expect(page.locator("#embed-alt")).toHaveValue(/^На доске из 64 клеток 52 орла\. Доска указывает на 0/);
  expect(await written(page, "link")).toMatch(/embed\.html\?.*lang=ru/);
  const words = `${(await download(page, "Download SVG")).bytes}`.replace(/<.*?>/g, " ");
  expect(words).toContain("Монеты");
  expect(words).not.toMatch(/[a-z]/i);
});

test("until the pack arrives, the fallback is wholly English", async ({ page, visit }) => {
  const release = await holdBack(page, "**/lang/de.boards.js");
  await visit();
  await openPanel(page, { lang: "de" });
  expect(await written(page)).toContain("heads on squares 17, 21, 38, 44 and 55");
  release();
  await expect(page.locator("#embed-snippet")).toHaveValue(/44 und 55.*Brett/);
});

test("it offers the smallest pack that serves, and says when one does not load", async ({ page, visit, problems }) => {
  await visit();
  await openPanel(page, { lang: "de" });
  for (const [widget, name] of [
    ["puzzle", "de.boards.js"],
    ["cube", "de.js"],
  ]) {
    await choose(page, { widget });
    expect((await download(page, `Download ${name}`)).bytes.equals(readFileSync(at("dist/lang", name)))).toBe(true);
    expect(await written(page)).toContain(`lang/${name}`);
  }
  await page.route("**/lang/fr.js", (route) => route.abort());
  await choose(page, { lang: "fr" });
  await expect(page.getByText("That language did not load")).toBeVisible();
  problems.splice(0);
});
