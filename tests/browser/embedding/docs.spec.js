// The snippets that the README and the docs print, run as printed.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { at } from "../../../scripts/lib/paths.js";
import { WIDGETS } from "../support/examples.js";
import { button, part, setAttributes, square } from "../support/widget.js";
import {
  blocksIn,
  choose,
  download,
  expect,
  expectDrawn,
  heightOf,
  openPanel,
  playExample,
  printed,
  test,
  written,
} from "./support.js";

const DOCS = readdirSync(at("docs")).filter((name) => name.endsWith(".md"));

for (const file of ["README.md", ...DOCS.map((name) => `docs/${name}`)]) {
  for (const [index, snippet] of blocksIn(file, "html").entries()) {
    test(`HTML block ${index + 1} of ${file} shows its widgets`, async ({ page, blog }) => {
      // A block about attributes may leave the script out, or expect it beside the page.
      const head = /<script[^>]* src=|<iframe/.test(snippet) ? "" : '<script src="/coin-explainer.js"></script>';
      await page.goto(blog.publish(snippet, { head }));
      const framed = page.frames().slice(1);
      const widgets = [...(await page.locator(WIDGETS).all()), ...framed.map((frame) => frame.locator(WIDGETS))];
      expect(widgets.length).toBeGreaterThan(0);
      for (const widget of widgets) await expectDrawn(widget);
    });
  }
}

test("every link in the docs leads to a file, and to a heading in it", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  for (const file of ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)]) {
    for (const [link, path, anchor] of readFileSync(at(file), "utf8").matchAll(/\]\((?!http)([^#)]*)#?([^)]*)\)/g)) {
      const target = path ? at(dirname(file), path) : at(file);
      expect(existsSync(target), `${file}: ${link}`).toBe(true);
      if (anchor)
        expect(
          readFileSync(target, "utf8")
            .match(/^#+ .*/gm)
            .map(slug),
          file,
        ).toContain(anchor);
    }
  }
});

test("the README's snippet makes one request, and its fallback is true", async ({ page, blog }) => {
  const [snippet] = blocksIn("README.md", "html");
  const scripts = [];
  page.on("request", (request) => !request.isNavigationRequest() && scripts.push(request.url()));
  await page.goto(blog.publish(snippet, { head: '<link rel="icon" href="data:,">' }));
  await playExample(page.locator("coin-puzzle"));
  expect(scripts).toEqual([`${blog.origin}/coin-puzzle.js`]);
  expect(await page.locator("coin-puzzle").innerText()).toBe("");
  expect(snippet).toContain("Flip coin 50, and the board points to 11.");
  expect(snippet.trim().split("\n")).toHaveLength(2);
});

test("the snippets of the panel and of embedding.md work in a page of XHTML", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page);
  const snippets = [await written(page), ...blocksIn("docs/embedding.md", "html")];
  await choose(page, { platform: "fitted-frame" });
  snippets.push(await written(page));
  const body = `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>A post</title></head><body>${snippets.join("")}</body></html>`;
  blog.pages.set("/post.xhtml", { body, headers: { "content-type": "application/xhtml+xml" } });
  await page.goto(`${blog.origin}/post.xhtml`);
  await expect(page.locator(`${WIDGETS}, iframe`)).toHaveCount(snippets.length);
  await playExample(page.locator("coin-puzzle").first());
  await playExample(page.frames().at(-1).locator("coin-puzzle"));
  for (const widget of await page.locator(WIDGETS).all()) await expectDrawn(widget);
});

test("a game in our iframe, on another origin, copies its link", async ({ page, visit, blog, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit();
  await openPanel(page, { platform: "frame", widget: "friends" });
  for (const snippet of [await written(page), printed("html", "<iframe").replace("?", "?player=friends&amp;")]) {
    const address = `${site.url}embed.html?link-page=${site.url}play.html&amp;`;
    await page.goto(blog.publish(snippet.replace("/coins/embed.html?", address)));
    await page.evaluate(() => navigator.clipboard.writeText(""));
    const game = page.frameLocator("iframe").locator("coin-game");
    await square(game, 5, "target-board").click();
    await button(game, "Send a link").click();
    await part(game, "copy").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(site.url);
  }
});

test("a snippet that holds the first release's taller space still works", async ({ page, blog }) => {
  const space = "clamp(min(50% + 153px,513px),(640px - 100%)*9999,min(200% + 270px,1070px))";
  const fallback = `<span style="display:flow-root;width:100%;height:0;margin-bottom:1em;padding-bottom:${space}">Flip coin 50.</span>`;
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(blog.publish(blocksIn("README.md", "html")[0].replace(/Flip coin[^<]+/, fallback)));
  await playExample(page.locator("coin-puzzle"));
  expect(await heightOf(page.locator("main > div"))).toBe(620);
});

test("the theming example restyles the widget", async ({ page, blog }) => {
  const head = `<style>${printed("css", "--coin-background")}</style>`;
  await page.goto(blog.publish(blocksIn("README.md", "html")[0], { head }));
  const widget = page.locator("coin-puzzle");
  await expect(widget.locator(".card")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(part(widget, "flip")).toHaveCSS("color", "rgb(0, 90, 156)");
  await expect(button(widget, "Random")).toHaveCSS("border-radius", "0px");
  await setAttributes(widget, { theme: "dark" });
  await expect(widget.locator(".card")).toHaveCSS("background-color", "rgb(17, 17, 17)");
});

test("the site and its panel work under a sub-path, with the policy in publishing.md", async ({ page, host }) => {
  const [policy] = readFileSync(at("docs/publishing.md"), "utf8").match(/^default-src .*/m);
  const site = await host({ base: "/a/b/", headers: { "content-security-policy": policy } });
  await page.goto(site.url);
  await playExample(page.locator("#puzzle"));
  await openPanel(page, { platform: "picture", lang: "de" });
  expect((await download(page, "Download PNG")).name).toBe("coin-puzzle.png");
});

test("the translating examples change the words", async ({ page, blog }) => {
  await page.goto(blog.publish(printed("html", 'lang="de"') + printed("html", "text-unsolved")));
  const [german, reworded] = await page.locator("coin-puzzle").all();
  await expect(button(german, "Zufall")).toBeVisible();
  await reworded.evaluate((element) => Object.assign(element, { heads: [1], target: 3 }));
  await expect(part(reworded, "status")).toHaveText("Turn 2 over to get from 1 to 3.");
  await expect(button(reworded, "Toss")).toBeVisible();
});
