// The widget among a post's floats, paragraphs and printed sheets.

import { inflateSync } from "node:zlib";
import { layoutShift } from "../../../scripts/lib/bench/calm.js";
import { expect, openPanel, test, written } from "../embedding/support.js";
import { PUZZLE, SMALL } from "../support/examples.js";
import { expectWorks, ONE_OF_EACH } from "./support.js";

const FLOAT = '<aside style="float: right; width: 300px; height: 200px"></aside>';
/** As in Jekyll's and Quarto's themes, a paragraph has space only below it. */
const head = "<style>p { margin: 0 0 1em }</style>";
const PROSE = "<p>The post goes on.</p>".repeat(30);

const boxOf = (locator) => locator.first().evaluate((element) => element.getBoundingClientRect().toJSON());

/** Whether one A4 sheet paints anything pure red. */
async function hasRed(page, sheet) {
  const pdf = (await page.pdf({ format: "A4", pageRanges: `${sheet}` })).toString("latin1");
  return [...pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)].some(([, packed]) =>
    inflateSync(Buffer.from(packed, "latin1")).includes("1 0 0 rg"),
  );
}

for (const [name, markup] of Object.entries(ONE_OF_EACH)) {
  test(`${name} drops below a float on a phone`, async ({ page, post }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const card = await boxOf((await post(FLOAT + markup)).locator(".card"));
    expect(card.top).toBe((await boxOf(page.locator("aside"))).bottom);
    expect(card.width).toBe((await boxOf(page.locator("main"))).width);
  });

  test(`${name} is not cut between printed sheets`, async ({ page, post }) => {
    for (const above of [720, 900]) {
      const widget = await post(`<div style="height: ${above}px"></div>${markup}${PROSE}`);
      await widget.evaluate((element) => element.style.setProperty("--coin-background", "#f00"));
      expect(await hasRed(page, 1), `below ${above} px`).toBe(!(await hasRed(page, 2)));
    }
  });

  test(`${name} leaves a paragraph's space before the prose`, async ({ page, post }) => {
    const card = await boxOf((await post(markup + PROSE, { head })).locator(".card"));
    expect((await boxOf(page.locator("main > p"))).top - card.bottom).toBe(16);
  });
}

test("a floated sidebar does not push the widget down", async ({ page, post }) => {
  const widget = await post(`${FLOAT}<article style="margin-right: 320px">${PUZZLE}</article>`, SMALL);
  expect((await boxOf(widget.locator(".card"))).top).toBe((await boxOf(page.locator("aside"))).top);
  await expectWorks(widget);
});

test("the panel's snippet holds its place between a float and prose", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page);
  const address = blog.publish(FLOAT + (await written(page)) + PROSE, { head });
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 1500 });
    expect(await layoutShift(page, address), `at ${width} px`).toBe(0);
  }
});

test("the panel's iframe clears a float, and leaves a paragraph's space", async ({ page, visit, blog }) => {
  await visit();
  await openPanel(page, { platform: "frame" });
  await page.goto(blog.publish(FLOAT + (await written(page)) + PROSE, { head }));
  const frame = await boxOf(page.locator("iframe"));
  expect(frame.top).toBe((await boxOf(page.locator("aside"))).bottom);
  expect((await boxOf(page.locator("main > p"))).top - frame.bottom).toBe(16);
});
