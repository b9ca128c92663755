// A link shows its own board, or says that it cannot.

import { choose, expect, openPanel, test, written } from "./embedding/support.js";
import { EXAMPLE, HEADS } from "./support/examples.js";
import { holdBack } from "./support/fixtures.js";
import { boards, button, expectReadouts, part, square, squaresWith } from "./support/widget.js";

const positionOf = (page) => boards(page).evaluate(({ squares, target, board }) => ({ squares, target, board }));

test("Copy link keeps size and labels, and a refused clipboard selects the link", async ({ page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit("?utm_source=x&squares=32&heads=3,17&target=5");
  await page.locator("#size").selectOption("16");
  await page.locator("#labels").selectOption("binary");
  await page.getByText("More", { exact: true }).click();
  await page.locator("#copy-link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?squares=16&target=5&labels=binary&board=0x0008$/);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(square(boards(page), 3)).toHaveAttribute("data-label", "0011");
  await expect(page.locator("#size")).toHaveValue("16");

  await page.getByText("More", { exact: true }).click();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator("#copy-link").click();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(link);
});

test("a link with a bad value gives a message, through a reload, and a usable board", async ({ page, visit }) => {
  for (const [query, cause] of [
    [`squares=64&target=11&board=${EXAMPLE.slice(0, -3)}`, "board: the link is cut short"],
    ["squares=63", "squares: “63” is not a board size"],
  ]) {
    await visit(`?${query}`);
    await page.reload();
    await expect(part(boards(page), "error")).toContainText(cause);
    await square(boards(page), 7, "target-board").click();
    await button(boards(page), "Clear").click();
    await expectReadouts(boards(page), { flip: 7 });
    await expect(part(boards(page), "error")).toBeHidden();
  }
});

test("?answer=hidden keeps the answer behind Reveal, through a flip and a reload", async ({ page, visit }) => {
  await visit("?answer=hidden");
  await expect(page.locator("#link-fault")).toBeHidden();
  await square(boards(page), 1).click();
  await page.reload();
  await expectReadouts(boards(page), { parity: "?", flip: "?" });
  await button(boards(page), "Reveal").click();
  await expectReadouts(boards(page), { parity: 56, flip: 51 });
});

test("wherever a link of ours is cut, the page says so", async ({ page, site }) => {
  const visit = (query) => page.goto(site.url + query, { waitUntil: "domcontentloaded" });
  const query = "squares=16&target=3&labels=binary&board=0x8421";
  for (const end of [3, 7, 9, 10, 11, 18, 19, 30, 36, 39, 40, 42, 45]) {
    await visit(`?${query.slice(0, end)}`);
    const complaints = page.locator("#link-fault:visible, #puzzle [part=error]:visible");
    await expect(complaints.first(), query.slice(0, end)).toBeVisible();
  }
  await visit(`?${query}`);
  await expectReadouts(boards(page), { target: 3 });
  await expect(page.locator("#link-fault")).toHaveText("");
});

test("the panel's links are as plain about a cut, even one between two keys", async ({ page, blog, visit }) => {
  await visit();
  await openPanel(page, { platform: "picture", labels: "binary" });
  const picture = await written(page, "link");
  await choose(page, { platform: "frame", widget: "regions" });
  const frame = (await written(page)).match(/src="([^"]+)/)[1].replaceAll("&amp;", "&");
  const cuts = [picture, frame].flatMap((link) => [...link.matchAll(/&/g)].map(({ index }) => link.slice(0, index)));
  expect(cuts.length).toBeGreaterThan(4);
  for (const cut of cuts) {
    await page.goto(blog.origin + cut);
    await expect(page.locator("#link-fault"), cut).toContainText("gives no coins");
  }
});

test("a link without coins opens, and the address then keeps those that were dealt", async ({ page, visit }) => {
  await visit("?squares=256&target=3");
  await expect(page.locator("#link-fault")).toContainText("gives no coins");
  await expect(part(boards(page), "error")).toBeHidden();
  await expect(page).toHaveURL(/squares=256&target=3&board=/);
  const dealt = await positionOf(page);
  await page.reload();
  await expectReadouts(boards(page), { target: 3 });
  await expect(page.locator("#link-fault")).toContainText("gives no coins");
  expect(await positionOf(page)).toEqual(dealt);
});

const noticeOf = (cause) => (cause ? new RegExp(`^This link ${cause}\\. You may be seeing`) : "");

test("a frame says when its link stops inside a key or a list, or gives its coins twice", async ({ page, site }) => {
  for (const query of ["squares=16&target=3&bo", "heads=17%2C21%2C", "heads=17,21&tar", "heads=1&heads=2"]) {
    await page.goto(`${site.url}embed.html?${query}`);
    const cause = query.endsWith("=2") ? "gives “heads” two values" : "is cut short";
    await expect(page.locator("#link-fault"), query).toHaveText(noticeOf(cause));
  }
});

for (const [query, cause] of [
  ["answer=hidden&target=1", "gives no coins"],
  ["heads=17,21,", "is cut short"],
  [`target=1&board=${EXAMPLE}&target=2`, "gives “target” two values"],
  [`target=1&amp;board=${EXAMPLE}&target=1&utm_source=a&utm_source=b&`, ""],
]) {
  test(`every page, and the paste box, says that ?${query} ${cause || "is good"}`, async ({ page, site }) => {
    for (const path of ["embed.html", "dare.html", "index.html"]) {
      await page.goto(`${site.url}${path}?${query}`);
      const widget = page.locator("coin-puzzle, coin-game").first();
      await expect(part(widget, "square").first()).toBeVisible();
      await expect(page.locator("#link-fault"), path).toHaveText(noticeOf(cause));
      if (cause) await expect(page.locator("#link-fault"), path).toBeVisible();
      else expect(await squaresWith(widget, "heads"), path).toEqual(HEADS);
    }
    await page.getByText("More", { exact: true }).click();
    await page.locator("#board-text").fill(`${site.url}index.html?${query}`);
    await button(page, "Use this board").click();
    await expect(page.locator("#board-note")).toContainText(cause || "Heads: 5. Target: 1.");
  });
}

test("a frame may be left to deal, and a dare may not", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?squares=16&answer=hidden`);
  await expectReadouts(page.locator("coin-puzzle"), { parity: "?" });
  await expect(page.locator("#link-fault")).toHaveText("");
  await page.goto(`${site.url}dare.html`);
  await expect(page.getByText("gives no coins")).toBeVisible();
});

test("a hidden answer stays hidden in the panel, and through the paste box", async ({ page, visit }) => {
  await visit("?answer=hidden#embed");
  await page.locator("#embed-platform").selectOption("html");
  await expectReadouts(page.locator("#embed-preview > *"), { parity: "?", flip: "?" });
  await expect(page.locator("#embed-snippet")).toHaveValue(/answer="hidden".*Which coin/s);
  await visit();
  await page.getByText("More", { exact: true }).click();
  await page.locator("#board-text").fill("embed.html?answer=hidden&target=1&heads=3,9");
  await button(page, "Use this board").click();
  await expectReadouts(boards(page), { target: 1, parity: "?", flip: "?" });
});

for (const [script, path, words] of [
  ["opening.js", "index.html?target=1&heads=2", "cannot show the board in a link"],
  ["dare.js", `dare.html?board=${EXAMPLE}`, "The coins have not loaded"],
  ["play.js", "play.html#game=v1-first-2-2-104-d643f388", "cannot open a link to a game"],
  ["embed.js", "embed.html?target=1&heads=2", "has not loaded"],
]) {
  test(`without ${script}, or without WebAssembly, ${path} shows no board and no dead control`, async ({
    page,
    site,
    problems,
  }) => {
    await page.route(`**/${script}`, (route) => route.fulfill({ status: 404 }));
    for (const cause of ["404", "needs WebAssembly"]) {
      await page.goto(site.url + path, { waitUntil: "networkidle" });
      await expect(page.getByText(words)).toBeVisible();
      await expect(page.locator("#puzzle, #game, #dare-figure, #widget").locator("[data-square]:visible")).toHaveCount(
        0,
      );
      await expect(
        page.locator(":is(button:not(.lamp, .plug, .answer, #print-card), select, textarea, #embed > summary):visible"),
      ).toHaveCount(0);
      if (script === "opening.js" && cause !== "404")
        expect((await boards(page).boundingBox()).height).toBeLessThan(200);
      expect(problems.splice(0).join()).toContain(cause);
      await page.goto("about:blank");
      await page.unrouteAll();
      await page.addInitScript(() => delete globalThis.WebAssembly);
    }
  });
}

test("no control shows before its script has come", async ({ page, site }) => {
  const release = await holdBack(page, /site\.js/);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => customElements.get("coin-game"));
  const shown = page.locator(":is(.toolbar :is(select, summary), #dare-send, #print-card):visible");
  await expect(shown).toHaveCount(0);
  release();
  await expect(shown).toHaveCount(6);
});

test("a frame waits only a moment for its language pack", async ({ page, site }) => {
  const held = new Promise((hold) => page.route("**/lang/de.boards.js", hold));
  await page.goto(`${site.url}embed.html?lang=de_DE&heads=1&target=2`, { waitUntil: "domcontentloaded" });
  await expectReadouts(page.locator("coin-puzzle"), { flip: 3 });
  await (await held).continue();
  await expect(button(page, "Zufall")).toBeVisible();
});
