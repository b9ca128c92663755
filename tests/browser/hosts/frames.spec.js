// Hosts that load a frame late, or change the page round it.

import { expectFitted, HELPER, iframe, inside } from "../embedding/frames.js";
import { test } from "../embedding/support.js";
import { expectScheme } from "../support/widget.js";
import { library } from "./support.js";

const ADDRESS = "/coins/embed.html?target=11&heads=1";
const DARK = "<style>.dark { color: #eee; background: #111 } .fading { transition: color 0.3s }</style>";

for (const [how, placeholder, load] of [
  ["lazysizes", "", (page) => page.addScriptTag(library("lazysizes/lazysizes.js"))],
  ["lazysizes, over a blank page", 'src="about:blank"', (page) => page.addScriptTag(library("lazysizes/lazysizes.js"))],
  ["a late src", "", (page) => page.locator("iframe").evaluate((frame) => (frame.src = frame.dataset.src))],
]) {
  test(`a frame loaded by ${how} is fitted and themed`, async ({ page, blog }) => {
    const lazy = iframe(ADDRESS, `class="lazyload" ${placeholder}`).replace("src", "data-src");
    await page.goto(blog.publish(`<div class="dark">${lazy}</div>`, { head: DARK + HELPER }));
    await load(page);
    await expectFitted(page.locator("iframe"));
    await expectScheme(inside(page.locator("iframe")), "dark");
  });
}

test("a frame follows the theme after the host has replaced its body", async ({ page, blog }) => {
  await page.goto(blog.publish("", { head: DARK + HELPER }));
  await page.evaluate(
    (innerHTML) => {
      document.body = Object.assign(document.createElement("body"), { innerHTML });
    },
    `<div>${iframe(ADDRESS)}</div>`,
  );
  const frame = page.locator("iframe");
  await expectFitted(frame);
  for (const [selector, classes] of [
    ["body", "dark"],
    ["body > div", "dark"],
    ["body", "dark fading"],
  ]) {
    await page.locator(selector).evaluate((element, classes) => element.setAttribute("class", classes), classes);
    await expectScheme(inside(frame), "dark");
    await page.locator(selector).evaluate((element) => element.classList.remove("dark"));
    await expectScheme(inside(frame), "light");
  }
});
