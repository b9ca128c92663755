// What the embedding tests share: the docs' code blocks, the panel, and a blog to paste into.

import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { at } from "../../../scripts/lib/paths.js";
import { HEADS } from "../support/examples.js";
import { test as base, blogPost, expect } from "../support/fixtures.js";
import { flipFor, parityOf } from "../support/oracle.js";
import { expectReadouts, square, squaresWith } from "../support/widget.js";

export { expect };

/** The fenced blocks of one language in a Markdown file. */
export function blocksIn(file, language) {
  const tokens = new MarkdownIt().parse(readFileSync(at(file), "utf8"), {});
  return tokens.filter(({ type, info }) => type === "fence" && info === language).map(({ content }) => content);
}

/** The one block in docs/embedding.md that has this text. */
export function printed(language, text = "") {
  const blocks = blocksIn("docs/embedding.md", language).filter((block) => block.includes(text));
  expect(blocks).toHaveLength(1);
  return blocks[0];
}

export const strictPolicy = () => ({ "content-security-policy": printed("text", "script-src").trim() });

export const test = base.extend({
  /** A blog with the scripts at its top and the whole site under /coins/, as the docs assume. */
  blog: async ({ host }, use) => {
    const server = await host({ base: "/coins/" });
    const { origin } = new URL(server.url);
    for (const name of ["coin-puzzle.js", "coin-explainer.js", "lang/de.js"]) {
      server.pages.set(`/${name}`, { body: readFileSync(at("dist", name)) });
    }
    const publish = (body, { head, headers } = {}) => {
      server.pages.set("/post.html", { body: blogPost(body, { script: "", head }), headers });
      return `${origin}/post.html`;
    };
    await use({ ...server, origin, publish });
  },
});

export async function openPanel(page, choices = {}) {
  await page.getByText("Embed this", { exact: true }).click();
  await choose(page, { platform: "html", ...choices });
  await expect(page.locator("#embed-preview > *")).toBeVisible();
}

export async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) {
    const control = page.locator(`#embed-${name}`);
    await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
  }
}

export const written = (page, name = "snippet") => page.locator(`#embed-${name}`).inputValue();

/** Presses a button, and returns the name and the bytes of the file that it saves. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Checks the worked example's position, then makes its flip. */
export async function playExample(widget) {
  await expectReadouts(widget, { target: 11, parity: parityOf(HEADS), flip: flipFor(HEADS, 11) });
  await square(widget, flipFor(HEADS, 11)).click();
  await expectReadouts(widget, { parity: 11, flip: 0 });
  expect(await squaresWith(widget, "heads")).toEqual([17, 21, 38, 44, 50, 55]);
}

export async function expectDrawn(widget) {
  await expect(widget.locator(".card")).toBeVisible();
  await expect(widget.locator('[part~="error"]')).toHaveText("");
}

export const heightOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().height);
