// Opens pages and works widgets through WebDriver.

import { mkdirSync, writeFileSync } from "node:fs";
import { at } from "../../scripts/lib/paths.js";
import { serve } from "../../scripts/lib/server.js";

/** Put before a page's own scripts, since WebDriver has no standard way to read the console. */
export const WATCH = `<script>
  var problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  console.error = console.warn = (...values) => problems.push(values.join(" "));
</script>`;

/** Serves the built site, with its pages watched. */
export async function serveWatched() {
  const site = await serve();
  for (const name of ["index.html", "play.html"]) {
    const page = await (await fetch(site.url + name)).text();
    site.pages.set(`/${name}`, { body: page.replace("<script", `${WATCH}<script`) });
  }
  return site;
}

export const problemsIn = (browser) => browser.executeScript("return problems");

/** WebKit's screenshot shows the last frame that was painted, so wait for one with the widgets in it. */
function settle(browser) {
  return browser.executeAsyncScript(
    "CoinPuzzle.ready.finally(() => requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]())))",
  );
}

export async function open(browser, url) {
  await browser.get(url);
  // WebKit calls a page loaded before the script that it has added for itself has run.
  await browser.wait(() => browser.executeScript("return Boolean(window.CoinPuzzle)"), 30_000);
  await settle(browser);
}

export async function saveScreenshot(browser, name) {
  mkdirSync(at("target/screenshots"), { recursive: true });
  writeFileSync(at(`target/screenshots/${name}.png`), await browser.takeScreenshot(), "base64");
}

export async function bringIntoView(browser, element) {
  await browser.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element);
  await settle(browser);
}

export async function click(browser, element) {
  await bringIntoView(browser, element);
  await browser.actions().move({ origin: element, duration: 0 }).press().release().perform();
}

/** Drives the first widget that `selector` finds. */
export function widget(browser, selector) {
  const inside = (body, ...values) =>
    browser.executeScript(`const root = document.querySelector("${selector}").shadowRoot; ${body}`, ...values);
  const all = (query, read) => inside(`return [...root.querySelectorAll(arguments[0])].map((one) => ${read})`, query);
  const first = async (query) => (await all(query, "one"))[0];
  return {
    all,
    first,
    choose: async (board, square) => click(browser, await first(`[part~=${board}] [data-square="${square}"]`)),
    press: async (name) =>
      click(browser, (await all("button", "one"))[(await all("button", "one.textContent")).indexOf(name)]),
    heads: () => all("[part~=coin-board] [part~=heads]", "Number(one.dataset.square)"),
    read: async (part) => Number((await all(`[part~=${part}]`, "one.textContent"))[0]),
  };
}
