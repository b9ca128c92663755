// embed.html and coin-frame.js.

import { nextFrames } from "../../../scripts/lib/bench/calm.js";
import { manifest } from "../../../scripts/lib/manifest.js";
import { EXAMPLE, WIDGETS } from "../support/examples.js";
import { AXE, button, expectAccessible, expectScheme, part } from "../support/widget.js";
import { expectFitted, HELPER, iframe, inside } from "./frames.js";
import {
  expect,
  expectDrawn,
  heightOf,
  openPanel,
  playExample,
  printed,
  strictPolicy,
  test,
  written,
} from "./support.js";

const QUERY = `target=11&board=${EXAMPLE}`;

test("the query chooses the element, and only its script is loaded", async ({ page, site }) => {
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  for (const [query, element] of Object.entries({
    "": "coin-puzzle",
    "kind=cube": 'coin-figure[kind="cube"]',
    "kind=game": "coin-game",
    "player=warden": 'coin-game[player="warden"]',
    "kind=game&player=second": 'coin-game[player="second"]',
  })) {
    await page.goto(`${site.url}embed.html?${query}`);
    await expectDrawn(page.locator(element));
    expect(scripts.splice(0)).toEqual([`${site.url}embed.js`, `${site.url}coin-${query ? "explainer" : "puzzle"}.js`]);
  }
});

test("only known attributes are copied, and markup stays text", async ({ page, site }) => {
  const known = { squares: "4", heads: "1", target: "2", answer: "hidden", "text-random": "<b>Zufall</b>" };
  const unknown = { onclick: "x", style: "color:red", id: "x", class: "x", hidden: "", for: "x", "text-a b": "x" };
  await page.goto(`${site.url}embed.html?${new URLSearchParams({ ...unknown, ...known, lang: "de" })}`);
  const widget = page.locator("coin-puzzle");
  await expect(button(widget, "<b>Zufall</b>")).toBeVisible();
  expect(await widget.evaluate((element) => element.getAttributeNames())).toEqual([...Object.keys(known), "from-link"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("every documented attribute but `for` can be given in the query", async ({ page, site, problems }) => {
  const declarations = manifest().modules.flatMap((module) => module.declarations);
  const names = new Set(declarations.flatMap(({ attributes }) => attributes.map(({ name }) => name)));
  await page.goto(`${site.url}embed.html?${[...names].join("&")}`);
  const copied = await page.locator(WIDGETS).evaluate((element) => element.getAttributeNames());
  expect([...names].filter((name) => !copied.includes(name))).toEqual(["for"]);
  await expect(part(page, "error")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("highlight: “” is not one of")]);
});

test("a link cut short, or an unknown kind, is an error", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?${QUERY.slice(0, -1)}`);
  await expect(part(page, "error")).toContainText("board");
  await page.goto(`${site.url}embed.html?kind=<i>sphere`);
  await expect(part(page, "error")).toContainText(/kind: .<i>sphere/);
});

test("embed.html is accessible", async ({ page, blog }) => {
  await page.goto(blog.publish(iframe(`${blog.url}embed.html`) + HELPER));
  await expectFitted(page.locator("iframe"));
  await page.frames()[1].addScriptTag({ path: AXE });
  await expectAccessible(page);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`a frame from another origin works under a strict policy ${sandbox}`, async ({ page, blog, host }) => {
    const site = await host({ headers: strictPolicy() });
    const frames = [QUERY, "kind=regions"].map((query) => iframe(`${site.url}embed.html?${query}`, sandbox));
    await page.goto(blog.publish(frames.join("") + HELPER));
    for (const frame of await page.locator("iframe").all()) await expectFitted(frame);
    await playExample(inside(page.locator("iframe").first()));
  });
}

test("the helper grows and shrinks each frame by itself", async ({ page, blog }) => {
  const frames = ["squares=64", "squares=4"].map((query) => iframe(`/coins/embed.html?${query}`));
  await page.goto(blog.publish(frames.join(""), { head: HELPER + HELPER }));
  const [large, small] = await page.locator("iframe").all();
  const wide = await expectFitted(large);
  expect(await expectFitted(small)).toBeLessThan(wide);
  await page.setViewportSize({ width: 360, height: 2000 });
  await expect.poll(() => heightOf(large)).toBeGreaterThan(wide);
  await expectFitted(large);
  await page.setViewportSize({ width: 1280, height: 2000 });
  await expect.poll(() => heightOf(large)).toBe(wide);
});

test("the helper may come after the frame, or the frame after the helper", async ({ page, blog }) => {
  await page.goto(blog.publish(iframe("/coins/embed.html")));
  await expectDrawn(inside(page.locator("iframe")));
  expect(await heightOf(page.locator("iframe"))).toBe(200);
  await page.addScriptTag({ url: "/coins/coin-frame.js" });
  await expectFitted(page.locator("iframe"));
  await page.evaluate((html) => document.body.insertAdjacentHTML("afterbegin", html), iframe("/coins/embed.html"));
  await expectFitted(page.locator("iframe").first());
});

test("the helper heeds only its own frames, and only real heights", async ({ page, blog }) => {
  blog.pages.set("/other.html", { body: "<!doctype html><title>Another widget</title>" });
  await page.goto(blog.publish(iframe("/coins/embed.html") + iframe("/other.html") + HELPER));
  const [ours, other] = await page.locator("iframe").all();
  const height = await expectFitted(ours);
  await page.evaluate(() => addEventListener("message", ({ data }) => data === "done" && document.body.append("·")));
  const send = (frame, heights) =>
    frame.evaluate((heights) => {
      for (const height of heights) parent.postMessage({ coinFrame: "height", height, isFitted: true }, "*");
      parent.postMessage(null, "*");
      parent.postMessage("done", "*");
    }, heights);
  await send(page.mainFrame(), [50]);
  await send(page.frame({ url: /other/ }), [50]);
  await send(page.frame({ url: /embed/ }), [-1, 0, "50", Number.NaN]);
  await expect(page.locator("body")).toContainText("···");
  expect([await heightOf(ours), await heightOf(other)]).toEqual([height, 200]);
});

test("the helper settles even when the height changes the width", async ({ page, blog }) => {
  await page.setViewportSize({ width: 800, height: 1500 });
  await page.goto(blog.publish(iframe("/coins/embed.html") + HELPER));
  await expectFitted(page.locator("iframe"));
  // As a page's scrollbar does: a tall frame is narrowed, which makes it short, which widens it again.
  await page.locator("iframe").evaluate((frame) => {
    window.resizes = 0;
    new ResizeObserver(() => {
      window.resizes++;
      requestAnimationFrame(() => frame.setAttribute("width", frame.clientHeight > 500 ? 660 : 720));
    }).observe(frame);
  });
  const isStill = async () => {
    const before = await page.evaluate(() => resizes);
    await nextFrames(page, 30);
    return before > 3 && before === (await page.evaluate(() => resizes));
  };
  await expect.poll(isStill, { timeout: 30_000 }).toBe(true);
  expect(await heightOf(page.locator("iframe"))).toBeGreaterThanOrEqual(await heightOf(inside(page.locator("iframe"))));
});

test("the panel's iframe fits its column with no helper", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "frame" });
  const snippet = await written(page);
  expect(snippet).not.toContain("<script");
  await page.goto(blog.publish(snippet));
  const frame = page.locator("iframe");
  await playExample(inside(frame));
  for (const width of [320, 400, 660, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(async () => Math.round((await heightOf(frame)) - (await heightOf(inside(frame))))).toBe(2);
  }
});

test("the helper leaves the panel's iframe as it is, so that the post does not shift", async ({
  page,
  visit,
  blog,
}) => {
  await visit();
  await openPanel(page, { platform: "frame" });
  const address = blog.publish(await written(page), { head: "<style>body { color: #eee }</style>" });
  const frame = page.locator("iframe");
  for (const width of [360, 601, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(address);
    await expectDrawn(inside(frame));
    const held = await heightOf(frame);
    await page.addScriptTag({ url: "/coins/coin-frame.js" });
    await expect(inside(frame).locator(".card")).toHaveCSS("color-scheme", "dark");
    await nextFrames(page, 5);
    expect(await heightOf(frame)).toBe(held);
  }
});

/** The colour painted at the top left of the frame, which is beside the card. */
async function backdrop(page) {
  const { x, y } = await page.locator("iframe").boundingBox();
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...png],
  );
}

for (const [name, colorScheme, style, ground, card] of [
  ["a light blog on a dark system", "dark", "background:#fed", [255, 238, 221], "light"],
  ["a dark blog on a light system", "light", "background:#123;color:#eee", [17, 34, 51], "dark"],
  ["a blog that follows a dark system", "dark", "color-scheme:light dark;background:#123", [17, 34, 51], "dark"],
]) {
  test(`${name} shows through round the frame`, async ({ page, blog }) => {
    await page.emulateMedia({ colorScheme });
    const head = `<style>html{${style}}</style>`;
    const snippet = printed("html", "<iframe");
    const widget = inside(page.locator("iframe"));
    await page.goto(blog.publish(snippet.replace(/<script.*/, ""), { head }));
    await expectDrawn(widget);
    expect(await backdrop(page)).toEqual(ground);

    await page.goto(blog.publish(snippet, { head }));
    await expectScheme(widget, card);
    expect(await backdrop(page)).toEqual(ground);
    await page.evaluate((color) => document.body.style.setProperty("color", color), card === "dark" ? "#000" : "#fff");
    await expectScheme(widget, card === "dark" ? "light" : "dark");
  });
}
