// The plugin in a real WordPress: an administrator installs it, and an Author writes with it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { layoutShift } from "../../scripts/lib/bench/calm.js";
import { at } from "../../scripts/lib/paths.js";
import {
  test as base,
  choose,
  download,
  expect,
  expectDrawn,
  openPanel,
  playExample,
  printed,
  written,
} from "../browser/embedding/support.js";
import { KINDS, PLAYERS, POSITION, WIDGETS } from "../browser/support/examples.js";
import { button, square, squaresWith } from "../browser/support/widget.js";
import { fromDebian } from "./install.js";
import { PASSWORD, withWordPress } from "./wordpress.js";

async function logIn(browser, { url }, user) {
  const page = await browser.newPage();
  await page.route(
    (address) => address.origin !== url,
    (route) => route.abort(),
  );
  await page.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: PASSWORD } });
  return page;
}

const test = base.extend({
  /** The oldest WordPress that we support, unless this is set. */
  isCurrent: [false, { scope: "worker", option: true }],

  /** With the plugin installed as the panel says. */
  wordpress: [
    ({ browser, isCurrent }, use) =>
      withWordPress(isCurrent, async (wordpress) => {
        const page = await logIn(browser, wordpress, "administrator");
        await page.goto(`${wordpress.url}/wp-admin/plugin-install.php`);
        await page.getByRole("button", { name: "Upload Plugin" }).click();
        await page.locator("#pluginzip").setInputFiles(at("dist/coin-puzzle-wordpress.zip"));
        await page.getByRole("button", { name: "Install Now" }).click();
        await page.getByRole("link", { name: "Activate Plugin" }).click();
        await expect(page.getByText("Plugin activated.")).toBeVisible();
        await page.close();
        await use(wordpress);
        expect(readFileSync(wordpress.log, "utf8").match(/.*plugins\/coin-puzzle.*/g)).toBeNull();
      }),
    { scope: "worker", timeout: 900_000 },
  ],

  /** Publishes paragraphs as the editor does, and returns the post's address. */
  publish: async ({ browser, wordpress }, use) => {
    await use(async (paragraphs, user = "author") => {
      const page = await logIn(browser, wordpress, user);
      const nonce = await page.request.get(`${wordpress.url}/wp-admin/admin-ajax.php?action=rest-nonce`);
      const response = await page.request.post(`${wordpress.url}/?rest_route=/wp/v2/posts`, {
        headers: { "X-WP-Nonce": await nonce.text() },
        data: { title: "Coins", status: "publish", content: paragraphs.join("\n\n") },
      });
      const { link } = await response.json();
      await page.close();
      return link;
    });
  },
});

/** Opens a post, and returns the plugin's files that it asked for. */
async function filesLoaded(page, address) {
  await page.goto(address);
  const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return names.flatMap((name) => name.match(/(?<=plugins\/coin-puzzle\/)[^?]+/) ?? []).sort();
}

test("an Author types the panel's shortcode into the editor, and readers get the boards", async ({
  page,
  visit,
  browser,
  wordpress,
  isCurrent,
}) => {
  await visit();
  await openPanel(page, { platform: "wordpress" });
  const editor = await logIn(browser, wordpress, "author");
  await editor.goto(`${wordpress.url}/wp-admin/post-new.php`);
  await editor.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  const canvas = isCurrent ? editor.frameLocator("[name=editor-canvas]") : editor;
  await canvas.getByRole("textbox", { name: "Add title" }).fill("One flip");
  await editor.keyboard.press("Enter");
  await editor.keyboard.insertText(await written(page));
  await editor.getByRole("button", { name: "Publish", exact: true }).click();
  await editor.getByLabel("Editor publish").getByRole("button", { name: "Publish", exact: true }).click();
  const address = await editor.getByRole("link", { name: "View Post", exact: true }).first().getAttribute("href");
  await editor.close();

  expect(await filesLoaded(page, address)).toEqual(["coin-puzzle.js", "space.css"]);
  await playExample(page.locator("coin-puzzle"));
  await page.screenshot({ path: at("target/screenshots/wordpress.png"), fullPage: true });
});

for (const user of ["author", "administrator"]) {
  test(`an ${user} gets every figure and game, from the larger script alone`, async ({ page, publish }) => {
    const others = [...KINDS.map((kind) => `kind="${kind}"`), ...PLAYERS.map((player) => `player=${player}`)];
    const all = [`id="mine" ${POSITION}`, 'kind="ledger" for="mine"', "", ...others];
    const address = await publish(
      all.map((attributes) => `[coin-puzzle ${attributes}]`),
      user,
    );
    expect(await filesLoaded(page, address)).toEqual(["coin-explainer.js", "space.css"]);
    await expect(page.locator(WIDGETS)).toHaveCount(all.length);
    for (const widget of await page.locator(WIDGETS).all()) await expectDrawn(widget);
    await square(page.locator("#mine"), 0).click();
    expect(await squaresWith(page.locator("[for=mine]"), "heads")).toEqual([0, 17, 21, 38, 44, 55]);
  });

  test(`an ${user}'s text stays text, and only known attributes pass`, async ({ page, publish }) => {
    const attributes = `onclick="f()" style="color:red" class="x" text-random='" title="x' text-clear="&lt;b>Tom &amp; Co"`;
    await page.goto(await publish([`[coin-puzzle ${attributes}]<b>Flip</b> 1 &lt; 2[/coin-puzzle]`], user));
    const widget = page.locator("coin-puzzle");
    await expect(button(widget, '" title="x')).toBeVisible();
    await expect(button(widget, "<b>Tom & Co")).toBeVisible();
    expect(await widget.evaluate((element) => [element.getAttributeNames(), element.innerHTML])).toEqual([
      ["class", "text-random", "text-clear"],
      "Flip 1 &lt; 2",
    ]);
    await expect(widget).toHaveClass("coin-puzzle-space");
  });
}

/** Each makes what an editor saves of one paragraph. */
const EDITORS = {
  "the classic editor": (text) => text,
  "paragraph blocks": (text) =>
    text
      .split("\n\n")
      .map((one) => `<!-- wp:paragraph -->\n<p>${one.replaceAll("\n", "<br>")}</p>\n<!-- /wp:paragraph -->`)
      .join("\n\n"),
  "shortcode blocks": (text) =>
    text.startsWith("[") ? `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->` : EDITORS["paragraph blocks"](text),
};

/** The post's own words: those outside the widgets. */
const proseOf = (page) =>
  page.locator(".entry-content").evaluate((post) => {
    const copy = post.cloneNode(true);
    for (const room of copy.querySelectorAll(".coin-puzzle-room")) room.remove();
    return copy.textContent.trim().split(/\s+/).join(" ");
  });

for (const [editor, save] of Object.entries(EDITORS)) {
  test(`from ${editor}, every widget and every word reaches the post, its excerpt and the feed`, async ({
    page,
    wordpress,
    publish,
  }) => {
    const shortcodes = [
      ...printed("text", "[coin-puzzle").trim().split("\n"),
      '[coin-puzzle\n  target="11"\n\n  heads="17,21,\n38,44,55"\n]',
      '[coin-puzzle heads="[17, 21, 38, 44, 55]" target="11" text-clear="[x] > y"]Two\nlines.[/coin-puzzle]',
    ];
    const words = shortcodes.map((_, index) => `Words [${index}].`);
    const address = await publish(shortcodes.flatMap((one, index) => [one, words[index]]).map(save));
    await page.goto(address);
    expect(await proseOf(page)).toBe(words.join(" "));
    const widgets = page.locator(WIDGETS);
    await expect(widgets).toHaveCount(shortcodes.length);
    for (const widget of await widgets.all()) await expectDrawn(widget);
    for (const widget of await page.locator("coin-puzzle").all()) await playExample(widget);
    await expect(button(widgets.last(), "[x] > y")).toBeVisible();
    expect(await widgets.last().innerHTML()).toBe("Two lines.");

    const [item] = (
      await (await fetch(`${wordpress.url}/?feed=rss2&withoutcomments=1&p=${address.split("=")[1]}`)).text()
    ).match(/<item>.*<\/item>/s);
    const [excerpt, whole] = item.split("<description>")[1].split("<content:encoded>");
    expect(excerpt).toContain(words.join(" "));
    expect(whole.match(/Words \[\d\]\.|(?<=<a href=")[^"]+/g)).toEqual(words.flatMap((one) => [address, one]));
  });
}

test("a theme that runs the shortcodes itself loses no word either", ({ wordpress }) => {
  const html = wordpress.php(
    "echo do_shortcode('[coin-puzzle] One [coin-puzzle] two [coin-puzzle]Own[/coin-puzzle] three');",
  );
  expect(`${html}`.replace(/<div.*?<\/div>/g, "#")).toBe("# One # two # three");
});

test("a shortcode that is quoted or mistyped keeps its words, and stays text", async ({ page, publish }) => {
  const link = '<a href="#" title="[coin-puzzle ">] lang=fr <b>link</b></a>';
  await page.goto(
    await publish(['[[coin-puzzle kind="cube"]]', "Then", "[coin-puzzle heads=17 21]Own[/coin-puzzle]", link]),
  );
  expect(await proseOf(page)).toMatch(
    /^\[coin-puzzle kind="cube"\] Then The coin-puzzle shortcode cannot read “21”\..* \] lang=fr link$/,
  );
  await expect(page.locator(WIDGETS)).toHaveCount(1);
  await expect(page.locator("a[lang]")).toHaveCount(0);
});

test("a post without the shortcode loads nothing of ours", async ({ page, publish }) => {
  expect(await filesLoaded(page, await publish(["No coins here."]))).toEqual([]);
  await expect(page.getByText("No coins here.")).toBeVisible();
});

test("the site's language brings its pack and its fallback, and a shortcode may name another", async ({
  page,
  wordpress,
  publish,
}) => {
  const address = await publish(["[coin-puzzle]", '[coin-puzzle lang="de"]', '[coin-puzzle lang="../x"]']);
  // WordPress takes only a locale whose files it has, and then only by a download.
  wordpress.php("$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => 'pt_BR']);");
  try {
    expect(await filesLoaded(page, address)).toEqual([
      "coin-puzzle.js",
      "lang/de.boards.js",
      "lang/pt.boards.js",
      "space.css",
    ]);
    await expect(page.locator("coin-puzzle .buttons > :first-child")).toHaveText(["Sortear", "Zufall", "Random"]);
    expect(await page.locator("coin-puzzle").first().innerHTML()).toMatch(/^Dois tabuleiros/);
  } finally {
    wordpress.php("delete_option('WPLANG');");
  }
});

test("a language is found however it is spelt, but never in the wrong script", async ({ page, publish }) => {
  const words = { DE: "Zufall", pt_BR: "Sortear", zh_CN: "随机", zh_TW: "Random", "zh-Hant-HK": "Random" };
  await page.goto(await publish(Object.keys(words).map((code) => `[coin-puzzle lang="${code}"]`)));
  await expect(page.locator("coin-puzzle .buttons > :first-child")).toHaveText(Object.values(words));
  const isEnglish = (all) => all.map((one) => one.innerHTML.startsWith("Two boards"));
  expect(await page.locator("coin-puzzle").evaluateAll(isEnglish)).toEqual([false, false, false, true, true]);
});

test("a feed parser finds the panel's picture, or else a sentence, linked to the post", async ({
  page,
  visit,
  wordpress,
  publish,
}) => {
  fromDebian("python3-feedparser");
  await visit();
  await openPanel(page, { widget: "cube" });
  await download(page, "Download PNG");
  await page.locator("#embed-picture").fill("/cube.png");
  const snippet = await written(page);
  await choose(page, { platform: "wordpress" });
  const shortcodes = [await written(page), '[coin-puzzle step="guess" lang="ru"]'];
  const address = await publish([...shortcodes, `<!-- wp:html -->${snippet}<!-- /wp:html -->`], "administrator");
  const input = await (await fetch(`${wordpress.url}/?feed=rss2`)).text();
  const read = "import feedparser, sys; print(feedparser.parse(sys.stdin.read()).entries[0].content[0].value)";
  await page.setContent(
    `${execFileSync("/usr/bin/python3", ["-c", read], { input })}`.replaceAll(" src=", " data-src="),
  );
  await expect(page.locator('a > img[data-src="/cube.png"][alt*="corner of a cube"]')).toHaveCount(2);
  await expect(page.locator(`p:has(> a[href="${address}"])`)).toHaveText([
    "",
    /^[^a-z]+\. Открыть интерактивную версию$/,
  ]);
});

for (const theme of ["classic", "block"]) {
  test(`nothing moves as the script arrives, in the ${theme} theme`, async ({ page, wordpress, publish }) => {
    wordpress.php(`switch_theme('${theme === "block" ? wordpress.blockTheme : theme}');`);
    const prose = "The post goes on, and its reader should not lose the place. ".repeat(40);
    for (const attributes of ["", 'squares="4"', 'kind="two-squares"', 'kind="cube"', 'player="first"']) {
      const address = await publish([`[coin-puzzle ${attributes}]`, prose]);
      for (const width of [390, 1280]) {
        await page.setViewportSize({ width, height: 1800 });
        expect(await layoutShift(page, address), `${attributes} at ${width} px`).toBeLessThan(0.01);
      }
    }
  });
}
