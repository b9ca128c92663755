// The "Embed this" panel.

import { readFileSync } from "node:fs";
import { at } from "../../../scripts/lib/paths.js";
import { ATTRIBUTES, EXAMPLE, KINDS, kindsFitting, PLAYERS, WIDGETS } from "../support/examples.js";
import { button, expectAccessible, expectNoSidewaysScroll, expectReadouts, square } from "../support/widget.js";
import { choose, download, expect, expectDrawn, openPanel, playExample, test, written } from "./support.js";

const preview = (page) => page.locator("#embed-preview > *");
const steps = (page) => page.locator("#embed li b:visible");
const advice = (page) => page.locator("#embed-upload");

test("it draws nothing until it is opened, and loads nothing then", async ({ page, visit }) => {
  await visit();
  await square(page.locator("#puzzle"), 0).click();
  await expect(preview(page)).toHaveCount(0);
  expect(await written(page)).toBe("");
  const requests = [];
  page.on("request", (request) => !request.url().endsWith("icon.svg") && requests.push(request.url()));
  await openPanel(page, { platform: "fitted-frame", widget: "cube" });
  expect(requests).toEqual([]);
});

test("a link to #embed asks where the author writes, and then gives that place's steps alone", async ({
  page,
  visit,
}) => {
  await visit("#embed");
  await expect(page.getByLabel("Where do you write?")).toBeInViewport();
  await expect(steps(page)).toHaveCount(0);
  for (const [platform, titles] of Object.entries({
    wordpress: [/^Choose/, /^Download the plugin/, /^Install it/, /^Add a picture/, /^Paste/],
    hugo: [/^Choose/, /^Add the script/, /^Save the shortcode/, /^Add a picture/, /^Paste/],
    substack: [/^Choose/, /^Say where/, /^Download the picture/, /^Describe/, /^Link/],
  })) {
    await choose(page, { platform });
    await expect(steps(page)).toHaveText(titles);
  }
});

test("every place ends in something to copy", async ({ page, visit }) => {
  await visit("#embed");
  const places = await page
    .locator("#embed-platform optgroup option")
    .evaluateAll((all) => all.map((one) => one.value));
  expect(places.length).toBeGreaterThan(10);
  for (const platform of places) {
    await choose(page, { platform });
    await expect(page.locator("#embed li:visible").last().locator("textarea"), platform).toHaveValue(
      new RegExp(EXAMPLE),
    );
  }
});

test("a link cannot name the folder of scripts, or a choice that is not offered", async ({ page, visit }) => {
  await visit('#embed?platform=html&widget=<b>&theme=">&folder=https://other.example/');
  await expectDrawn(preview(page));
  expect(await written(page)).toContain(`<coin-puzzle target="11" board="${EXAMPLE}">`);
  expect(await written(page)).toContain('src="/coin-puzzle.js"');
});

test("for WordPress it gives the plugin and one shortcode", async ({ page, visit }) => {
  await visit();
  await openPanel(page, { platform: "wordpress", widget: "cube" });
  expect(await written(page)).toBe('[coin-puzzle kind="cube"]');
  const { name, bytes } = await download(page, "Download the plugin");
  expect([name, bytes.equals(readFileSync(at("dist", name)))]).toEqual(["coin-puzzle-wordpress.zip", true]);
});

test("where the script is missing, a fallback blames nothing", async ({ page, visit, blog, problems }) => {
  await visit();
  await openPanel(page, { widget: "cube" });
  await page.route("**/coin-*.js", (route) => route.fulfill({ status: 404 }));
  const pages = ["index", "play", "dare", "embed"].map((name) => `${blog.url}${name}.html`);
  for (const address of [blog.publish(await written(page)), ...pages]) {
    await page.goto(address);
    const excuse = page.getByText(/(has|have) not loaded|pictures are still|corner of a cube/);
    await expect(excuse.filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator("body")).not.toContainText(/JavaScript|WebAssembly/, { useInnerText: true });
  }
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});

test("the boards, the preview and the snippet keep one position", async ({ page, visit }) => {
  await visit();
  await openPanel(page);
  await square(page.locator("#puzzle"), 7, "target-board").click();
  await expectReadouts(preview(page), { target: 7 });
  await square(preview(page), 0).focus();
  await page.keyboard.press("Enter");
  await expect(square(preview(page), 0)).toBeFocused();
  await expect(page.locator("#puzzle")).toHaveJSProperty("board", "0x0080104000220001");
  expect(await written(page)).toContain('<coin-puzzle target="7" board="0x0080104000220001">');
});

test("a snippet has coins or a target only if they change what it shows", async ({ page, visit }) => {
  for (const squares of [2, 64]) {
    await visit(`?squares=${squares}&target=0&heads=1`);
    await openPanel(page);
    for (const widget of await page.locator("#embed-widget option").evaluateAll((all) => all.map((o) => o.value))) {
      await choose(page, { widget });
      const idle = await page.evaluate(
        async (snippet) => {
          const given = new DOMParser().parseFromString(snippet, "text/html").querySelector("div > *");
          async function draw(changes) {
            const element = document.importNode(given);
            for (const [name, value] of Object.entries(changes)) element.setAttribute(name, value);
            document.body.prepend(element);
            while (!element.shadowRoot?.querySelector(".card")) await new Promise(requestAnimationFrame);
            element.remove();
            return element.shadowRoot.innerHTML;
          }
          const others = Object.entries({ board: "0x3", target: "1" }).filter(([name]) => given.hasAttribute(name));
          const [first, again] = [await draw({}), await draw({})];
          const changed = await Promise.all(others.map(([name, value]) => draw({ [name]: value })));
          return others.filter((_, at) => first !== again || changed[at] === first).map(([name]) => name);
        },
        await written(page),
      );
      // The whole of `regions` comes to its target in a later step.
      expect.soft(idle, widget).toEqual(widget === "regions" ? ["target"] : []);
    }
  }
  await choose(page, { platform: "frame", widget: "scene/escape" });
  await expect(page.locator("#embed-position")).toHaveText("It is given the coins that you set on the boards above.");
  await expect(page.getByLabel(/^Paste this into your post/), "a cut shows").toHaveValue(/\?target=.*board=0x\w+"/);
});

test("options reach the pasted widget, and a hidden answer is not in its fallback", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { answer: true, tails: true, labels: "chess", theme: "dark" });
  const snippet = await written(page);
  expect(snippet.match(/>(A board[^<>]+)</)[1]).not.toMatch(/57|50/);
  await choose(page, { random: true });
  expect(await written(page)).not.toMatch(/board=|target=/);

  await page.goto(blog.publish(snippet));
  const widget = page.locator("coin-puzzle");
  await expect(square(widget, 0)).toHaveAttribute("data-label", "a8");
  await expect(widget.locator(".card.dark .shows-tails")).toBeVisible();
  await button(widget, "Reveal").click();
  await playExample(widget);
});

for (const platform of ["html", "ghost", "astro", "csp", "frame", "fitted-frame"]) {
  test(`the snippet for ${platform} works when pasted`, async ({ page, visit, blog }) => {
    await visit();
    await openPanel(page, { platform });
    const snippet = await written(page);
    expect(snippet).toMatch(/^<div[^>]*>.*<\/div>$/s);
    expect(snippet).not.toMatch(/<!--|&&|\n\s*\n|\/>|<p\b|[^>]<\/script>|="[^"]*>[^"<]*"[ >]/);
    await page.goto(blog.publish(snippet));
    await playExample((platform.endsWith("frame") ? page.frameLocator("iframe") : page).locator("coin-puzzle"));
  });
}

test("Jekyll, Jupyter, Astro, MDX and Quarto each get their own form", async ({ page, visit }) => {
  await visit();
  await openPanel(page);
  const html = await written(page);
  for (const [platform, form] of Object.entries({
    jekyll: `src="{{ '/coin-puzzle.js' | relative_url }}"`,
    jupyter: /^%%html\n<div>.*src="\/files\/coin-puzzle.js"/s,
    astro: /<script is:inline /,
    mdx: /<canvas width="0" height="0" style=\{\{ display: "inline", .*paddingTop: "clamp\([^"]+" \}\}>/,
    quarto: `\`\`\`{=html}\n${html}\n\`\`\``,
  })) {
    await choose(page, { platform });
    expect(await written(page)).toMatch(form);
  }
});

for (const squares of [4, 256]) {
  test(`every figure, step, game and scene works when pasted, from ${squares} squares`, async ({
    page,
    visit,
    blog,
  }) => {
    await visit(`?squares=${squares}&target=1&heads=0,1`);
    await openPanel(page);
    const offers = await page.locator("#embed-widget option").evaluateAll((all) => all.map((one) => one.value));
    const stepCount = ATTRIBUTES.filter(({ name }) => name === "step").flatMap(({ choices }) => choices).length;
    expect(offers).toHaveLength(1 + KINDS.length + PLAYERS.length + stepCount);
    const snippets = [];
    for (const widget of offers) {
      await choose(page, { widget });
      snippets.push(await written(page));
      const [kind] = widget.split("/");
      const isFitting = !KINDS.includes(kind) || kindsFitting(squares).includes(kind);
      expect(snippets.at(-1).includes(" board="), widget).toBe(isFitting && widget !== "regions/double");
    }
    await page.goto(blog.publish(snippets.join("")));
    await expect(page.locator(WIDGETS)).toHaveCount(offers.length);
    for (const widget of await page.locator(WIDGETS).all()) await expectDrawn(widget);
  });
}

test("on localhost it says what to upload and where, and takes another folder", async ({ page, visit }) => {
  await visit();
  await openPanel(page);
  expect(await written(page)).toContain('src="/coin-puzzle.js"');
  await expect(advice(page)).toContainText("Check that /coin-puzzle.js on your site opens.");
  const folder = page.getByLabel("Address of the folder");
  for (const [typed, source] of [
    ["https://blog.example/my files", "https://blog.example/my%20files/coin-puzzle.js"],
    ["/js/coin-puzzle.js", "/js/coin-puzzle.js"],
    ['/a"<b>/', "/a%22%3Cb%3E/coin-puzzle.js"],
  ]) {
    await folder.fill(typed);
    expect(await written(page)).toContain(`src="${source}"`);
    await expect(advice(page)).toContainText(source);
  }
  for (const typed of ["blog.example", "https://", "/js?v=2", "ftp://blog.example/"]) {
    await folder.fill(typed);
    await expect(advice(page)).toContainText("Start with https:// or /");
    await expect(folder).toHaveAttribute("aria-invalid", "true");
    expect(await written(page)).toContain('src="/coin-puzzle.js"');
  }
});

test("on a public site, snippets use its address", async ({ page, problems }) => {
  // The test answers every request itself, from dist/.
  const site = "https://coins.example/a/b/";
  await page.route("**", (route) => {
    const name = new URL(route.request().url()).pathname.split("/").at(-1);
    return route.fulfill({ path: at("dist", name) });
  });
  await page.goto(`${site}index.html?target=11`);
  await openPanel(page);
  expect(await written(page)).toContain(`src="${site}coin-puzzle.js"`);
  await expect(steps(page)).toHaveText([/^Choose/, /^Add a picture/, /^Paste/]);
  expect(await written(page)).toContain(`<a href="${site}index.html?target=11&amp;board=${EXAMPLE}">`);
  await choose(page, { own: true });
  await expect(steps(page)).toHaveCount(4);
  expect(await written(page)).toContain('src="/coin-puzzle.js"');
  await choose(page, { own: false });
  await choose(page, { platform: "fitted-frame" });
  expect(await written(page)).toContain(`src="${site}embed.html?target=11&amp;board=${EXAMPLE}"`);
  expect(await written(page)).toContain(`src="${site}coin-frame.js"`);
  await choose(page, { platform: "picture" });
  expect(await written(page, "link")).toBe(`${site}index.html?target=11&board=${EXAMPLE}`);
  await choose(page, { platform: "csp" });
  expect(await written(page)).toContain('src="/coin-puzzle.js"');
  expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${site}`))).toEqual([]);
});

test("it copies the snippet, and downloads the script that the snippet needs", async ({ page, visit, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit();
  await openPanel(page);
  await page.getByRole("button", { name: "Copy the snippet" }).click();
  await expect(page.locator("#embed-snippet-note")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await written(page));
  for (const [widget, name] of [
    ["puzzle", "coin-puzzle.js"],
    ["hats", "coin-explainer.js"],
  ]) {
    await choose(page, { widget });
    const file = await download(page, `Download ${name}`);
    expect([file.name, file.bytes.equals(readFileSync(at("dist", name)))]).toEqual([name, true]);
  }
});

test("where the clipboard is refused, it selects the snippet", async ({ page, visit }) => {
  await visit();
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("No")) }));
  await openPanel(page);
  await page.getByRole("button", { name: "Copy the snippet" }).click();
  const field = page.locator("#embed-snippet");
  await expect(field).toBeFocused();
  expect(await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    await written(page),
  );
});

for (const platform of ["wordpress", "hugo", "picture"]) {
  test(`it is accessible at 320 px, showing ${platform}`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 720 });
    await visit();
    // The essay has its own checks.
    await page.evaluate(() => {
      for (const chapter of document.querySelectorAll("#boards ~ *")) chapter.remove();
    });
    await openPanel(page, { platform });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
