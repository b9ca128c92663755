// offline.html, alone in a folder, opened from disk.

import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { at } from "../../../scripts/lib/paths.js";
import { WIDGETS } from "../support/examples.js";
import { lettersOf, print } from "../support/pdf.js";
import { boards, square } from "../support/widget.js";
import { choose, download, expect, expectDrawn, openPanel, playExample, test, written } from "./support.js";

async function openAlone(page, query = "") {
  const path = test.info().outputPath("lesson.html");
  copyFileSync(at("dist/offline.html"), path);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path) + query);
  await page.evaluate(() => CoinPuzzle.ready);
}

test("it has the whole explainer and the game, reads its address, and makes no request", async ({ page, visit }) => {
  const outline = () => page.locator("h1, h2").allTextContents();
  await visit("deeper.html");
  const [deeper, figures] = [await page.locator("h2").allTextContents(), await page.locator(WIDGETS).count()];
  await visit();
  const [headings, widgets] = [await outline(), figures + (await page.locator(WIDGETS).count())];
  headings.splice(headings.indexOf("Going deeper") + 1, 0, ...deeper);
  await page.goto("about:blank");
  const requests = [];
  page.on("request", (request) => !request.url().startsWith("data:") && requests.push(request.url()));
  await openAlone(page, "?target=11&heads=17,21,38,44,55,1");
  await square(boards(page), 1).click();
  expect(await outline()).toEqual([...headings, "Play it", "Against the clock", "The fast way", "On paper"]);
  await expect(page.locator(WIDGETS)).toHaveCount(widgets + 3);
  for (const widget of await page.locator(WIDGETS).all()) await expectDrawn(widget);
  await expect(page.locator("#puzzle")).toHaveCSS("display", "block");
  await playExample(page.locator("#puzzle"));
  expect(requests).toHaveLength(1);
});

test("every link leads to a place in the page, or to a cited site", async ({ page }) => {
  await openAlone(page);
  const links = await page.locator("a").evaluateAll((links) =>
    links.map((link) => {
      const href = link.getAttribute("href");
      const isAlive = /^(https?:|\?|#top$)/.test(href) || (href[0] === "#" && !!document.getElementById(href.slice(1)));
      return { href, isAlive };
    }),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ isAlive }) => !isAlive)).toEqual([]);
});

test("its panel gives both scripts, the plugin and a picture, and asks for no build", async ({ page }) => {
  await openAlone(page);
  await openPanel(page);
  for (const [widget, name] of [
    ["puzzle", "coin-puzzle.js"],
    ["cube", "coin-explainer.js"],
  ]) {
    await choose(page, { widget });
    expect(await written(page)).toContain(`src="/${name}"`);
    await expect(page.locator("#embed-upload")).toContainText(`Check that /${name} on your site opens.`);
    expect((await download(page, `Download ${name}`)).bytes.equals(readFileSync(at("dist", name)))).toBe(true);
  }
  await choose(page, { platform: "wordpress" });
  const plugin = await download(page, "Download the plugin");
  expect(plugin.bytes.equals(readFileSync(at("dist/coin-puzzle-wordpress.zip")))).toBe(true);
  await choose(page, { platform: "picture" });
  await expect(page.locator("#embed")).not.toContainText(/\bdist\b|scripts\/build/);
  await expect(page.getByRole("button", { name: "Download the whole site" })).toBeHidden();
  expect((await download(page, "Download PNG")).bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("index.html opened from disk says where the script is", async ({ page }) => {
  await page.goto(`${pathToFileURL(at("dist/index.html"))}`);
  await openPanel(page);
  await expect(page.getByText("in the folder that holds this page")).toBeVisible();
  await expect(page.locator("#embed-script")).toBeHidden();
  expect(await written(page)).not.toContain("file:");
});

test("it has the lesson plan, the crib and the sheets, and prints the one that is open", async ({ page }) => {
  const sheets = async () => (await print(page)).map(({ letters }) => letters);
  const saying = (...phrases) => phrases.map((phrase) => expect.stringContaining(lettersOf(phrase)));
  await openAlone(page, "#lesson");
  await expect(page.locator(".timetable a")).toHaveCount(9);
  expect(await sheets()).toEqual(saying("With time to spare"));
  await page.locator("#lesson").getByRole("link", { name: "Find the coin" }).click();
  await expect(page.locator("#one-coin")).toBeInViewport();
  await page.locator("#crib summary").click();
  await expect(page.locator("#crib-board svg")).toBeVisible();
  await page.locator("#class summary").click();
  await expect(page).toHaveURL(/#class=\d{4}-/);
  const sheet = await page.locator("#sheet").innerHTML();
  await page.reload();
  await expect(page.locator(".boards > li")).toHaveCount(6);
  expect(await page.locator("#sheet").innerHTML()).toBe(sheet);
  expect(await sheets()).toEqual(saying("The key is at", "as its Set"));
  await page.locator("#class summary").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("html")).not.toHaveClass(/prints-paper/);
});
