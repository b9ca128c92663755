// A widget as a picture, with its alt text and its link, and that picture in a snippet.

import { layoutShift } from "../../../scripts/lib/bench/calm.js";
import { at } from "../../../scripts/lib/paths.js";
import { WIDGETS } from "../support/examples.js";
import { flipFor, parityOf, seeded } from "../support/oracle.js";
import { button, expectReadouts } from "../support/widget.js";
import { choose, download, expect, expectDrawn, heightOf, openPanel, playExample, test, written } from "./support.js";

const preview = (page) => page.locator("#embed-preview > *");

/** Downloads the SVG, and reads it as strict XML. */
async function readSvg(page) {
  const { bytes } = await download(page, "Download SVG");
  expect(`${bytes}`).not.toMatch(/var\(|light-dark|NaN|undefined|<script|href/);
  return page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml");
    const all = (selector) => [...svg.querySelectorAll(selector)];
    const marked = (name) => all(`.coin-board .${name}`).map((mark) => Number(mark.parentNode.dataset.square));
    return {
      errors: all("parsererror").length,
      squares: all(".coin-board [data-square]").length,
      ...Object.fromEntries(["heads", "target", "parity", "flip"].map((name) => [name, marked(name)])),
      lines: all("svg > text").map((text) => text.textContent),
      description: svg.querySelector("desc").textContent,
    };
  }, `${bytes}`);
}

for (const squares of [2, 256]) {
  test(`the SVG of ${squares} squares has the coins, the marks and the readouts`, async ({ page, visit }) => {
    const below = seeded(squares);
    const heads = Array.from({ length: squares }, (_, square) => square).filter(() => below(2));
    const target = below(squares);
    const marks = { Target: target, Parity: parityOf(heads), Flip: flipFor(heads, target) };
    await visit(`?squares=${squares}&target=${target}&heads=${heads}`);
    await openPanel(page, { platform: "picture" });
    const svg = await readSvg(page);
    expect(svg).toMatchObject({
      errors: 0,
      squares,
      heads,
      target: [target],
      parity: [marks.Parity],
      flip: [marks.Flip],
    });
    for (const [name, square] of Object.entries(marks)) {
      const line = svg.lines.indexOf(`${name} = ${square}`);
      expect(svg.lines[line + 1]).toBe(square.toString(2).padStart(Math.log2(squares), "0"));
    }
    expect(svg.description).toBe(await written(page, "alt"));
    expect(svg.description).toContain(`It points to ${marks.Parity}. Flip coin ${marks.Flip} and`);
  });
}

test("a hidden answer is in neither the picture, the alt text nor the linked page", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "picture", answer: true });
  const svg = await readSvg(page);
  expect(svg).toMatchObject({ heads: [17, 21, 38, 44, 55], target: [11], parity: [], flip: [] });
  expect([...svg.lines, svg.description, await written(page, "alt")].join()).not.toMatch(/57|50|111001|110010/);
  await page.goto(blog.origin + (await written(page, "link")));
  const widget = page.locator("coin-puzzle");
  await expectReadouts(widget, { parity: "?", flip: "?" });
  await button(widget, "Reveal").click();
  await playExample(widget);
});

test("with chess labels, the picture and its alt text give chess names too", async ({ page, visit }) => {
  await visit("?labels=chess");
  await openPanel(page, { platform: "picture" });
  const { lines, description } = await readSvg(page);
  expect(lines).toEqual(expect.arrayContaining(["001011 d7", "111001 b1", "110010 c2"]));
  expect(lines.at(-1)).toContain("Flip 50 (c2)");
  expect(description).toContain(
    "17 (b6), 21 (f6), 38 (g4), 44 (e3) and 55 (h2). It points to 57 (b1). Flip coin 50 (c2)",
  );
});

/** Runs in the page. Gives the greatest difference of colour between two PNGs, in patches that are 8 px across. */
async function worstPatch([first, second, width, height]) {
  const patches = async (bytes) => {
    const whole = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const scale = whole.width / width;
    const { data } = ((canvas) => {
      canvas.imageSmoothingQuality = "high";
      canvas.drawImage(whole, 0, 0, whole.width / scale / 8, whole.height / scale / 8);
      return canvas.getImageData(1, 1, width / 8 - 2, height / 8 - 2);
    })(new OffscreenCanvas(width, height).getContext("2d"));
    return data;
  };
  const [one, other] = [await patches(first), await patches(second)];
  return one.reduce((worst, value, index) => Math.max(worst, Math.abs(value - other[index])), 0);
}

for (const [widget, pressed, says] of [
  [
    "puzzle",
    '[part~=coin-board] [data-square="3"]',
    /squares 3, 17, 21, 38, 44 and 55\. It points to 58\. Flip coin 49/,
  ],
  ["any-size", '[part~=coin-board] [data-square="10"]', /A board of 25 coins .* 10, .* Not yet/],
  ["first", '[part~=coin-board] [data-square="50"]', /44, 50 and 55\. The target is square 11\. .* free/],
]) {
  test(`the PNG of ${widget} is what the author's presses made, even from a dark phone`, async ({ page, visit }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit();
    await openPanel(page, { platform: "picture", widget });
    await preview(page).locator(pressed).click();
    await choose(page, { tails: true });
    await expect(page.locator("#embed-alt")).toHaveValue(says);
    const style = "#embed-preview { width: 720px }";
    await page.addStyleTag({ content: style });
    const card = preview(page).locator(".card");
    const leftOut = preview(page).locator(".two-boards > .buttons, .top > button, .hint");
    await page.mouse.move(0, 0);
    const seen = await card.screenshot({ mask: [leftOut], maskColor: "#fdfaf3" });

    await page.emulateMedia({ colorScheme: "dark" });
    await page.addStyleTag({ content: style.replace("720", "300") });
    await expect(preview(page).locator(".on-dark")).toBeAttached();
    const { bytes } = await download(page, "Download PNG");
    expect(bytes.readUInt32BE(16)).toBe(3 * 720);
    const pictures = [bytes, seen].map((png) => png.toString("base64"));
    expect(await page.evaluate(worstPatch, [...pictures, 720, bytes.readUInt32BE(20) / 3])).toBeLessThan(64);
  });
}

test("a scene's alt text keeps the key hidden, and its link opens that scene", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "picture", widget: "scene/guess" });
  await expect(page.locator("#embed-alt")).toHaveValue(/^You try\. .* 17, 21, 38, 44 and 55\./);
  expect(await written(page, "alt")).not.toMatch(/57|11/);
  await page.goto(blog.origin + (await written(page, "link")));
  await expectDrawn(page.locator("coin-game[step=guess]"));
});

test("a snippet drops a picture that would give a hidden answer away", async ({ page, visit }) => {
  await visit();
  await openPanel(page);
  await download(page, "Download PNG");
  await page.locator("#embed-picture").fill("/boards.png");
  expect(await written(page)).toMatch(/<img src="\/boards.png" alt="[^"]*Flip coin 50/);
  await choose(page, { answer: true });
  expect(await written(page)).not.toContain("<img");
  await expect(page.locator("#embed-picture-advice")).toContainText("Download a new one");
});

for (const hasPicture of [true, false]) {
  const standIn = hasPicture ? "picture" : "sentence";
  test(`a snippet's ${standIn} survives reader mode and scripts off, and gives way with no jump`, async ({
    page,
    visit,
    blog,
    browser,
  }) => {
    await visit(`?squares=256&target=1&board=0x${"f7".repeat(32)}`);
    await openPanel(page, { widget: "ledger" });
    if (hasPicture) {
      blog.pages.set("/ledger.png", { body: (await download(page, "Download PNG")).bytes });
      await page.locator("#embed-picture").fill("/ledger.png");
    }
    const prose = "<p>The post goes on, and its reader, who has come this far, should not lose the place.</p>";
    const address = blog.publish(prose + (await written(page)) + prose.repeat(30));
    const findIn = (within) =>
      hasPicture
        ? within.getByRole("link").getByAltText(/has 224 heads/)
        : within.getByText(/pencil.* Open the interactive/);

    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 1500 });
      expect(await layoutShift(page, address), `at ${width} px`).toBeLessThan(0.01);
    }
    await expectDrawn(page.locator(WIDGETS));
    await expect(findIn(page)).toBeHidden();

    await page.addScriptTag({ path: at("node_modules/@mozilla/readability/Readability.js") });
    await page.setContent(
      await page.evaluate(() =>
        new Readability(document.cloneNode(true)).parse().content.replace(/coin-figure/g, "x-unknown"),
      ),
    );
    await expect(findIn(page)).toBeVisible();

    const scriptless = await browser.newPage({ javaScriptEnabled: false });
    await scriptless.goto(address);
    const gap = (await heightOf(scriptless.locator("main > div"))) - (await heightOf(findIn(scriptless)));
    expect(Math.abs(gap)).toBeLessThan(20);
    await scriptless.close();
  });
}
