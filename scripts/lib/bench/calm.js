// How little the widgets disturb a page: DOM changes, layout shift, and work while idle. The tests use these too.

/** @import { Page } from "@playwright/test" */

/** Mutation records for one flip, on a page that has a script of ours. @param {Page} page @param {number} squares */
export function changesPerFlip(page, squares) {
  return page.evaluate((squares) => {
    const widget = Object.assign(document.createElement("coin-puzzle"), { squares, heads: [1], target: 6 });
    const root = /** @type {ShadowRoot} */ (document.body.appendChild(widget).shadowRoot);
    const observer = new MutationObserver(() => {});
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    /** @type {HTMLElement} */ (root.querySelector('[part="coin-board"] [data-square="9"]')).click();
    return observer.takeRecords().length;
  }, squares);
}

/** @param {Page} page */
export function nextFrames(page, count = 2) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** The layout shift of a page whose widget script is held back until it has been painted. @param {Page} page @param {string} url */
export async function layoutShift(page, url) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  await page.route(/coin-(puzzle|explainer)\.js/, (route) => held.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  await page.locator(":not(:defined)").first().waitFor({ state: "attached" });
  await page.waitForFunction(() => document.readyState !== "loading");
  await nextFrames(page);
  release();
  await page.waitForFunction(() => customElements.get("coin-puzzle"));
  await page.evaluate("CoinPuzzle.ready");
  await nextFrames(page, 3);
  await page.unrouteAll();
  return Number(
    await page.evaluate(`{
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
    }`),
  );
}

/** Timers and frames that a page asks for from its start until a second after it is ready. @param {Page} page @param {string} url */
export async function idleWork(page, url) {
  await page.addInitScript(`globalThis.asked = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
      const real = globalThis[name];
      globalThis[name] = (...parts) => (asked++, real(...parts));
    }`);
  await page.goto(url);
  await page.evaluate("CoinPuzzle.ready");
  await page.waitForTimeout(1000);
  return Number(await page.evaluate("asked + document.getAnimations().length"));
}

/** @param {import("./main.js").Rig} rig */
export async function calm({ browser, site }) {
  /** @param {(page: Page) => Promise<string | number>} measure */
  async function inNewPage(measure, width = 1280) {
    const page = await browser.newPage({ viewport: { width, height: 1200 } });
    const result = await measure(page);
    await page.close();
    return result;
  }
  /** @param {string} path */
  async function shifts(path) {
    const measure = async (/** @type {Page} */ page) => (await layoutShift(page, site.url + path)).toFixed(4);
    return `${await inNewPage(measure, 360)}, ${await inNewPage(measure)}`;
  }
  const snippet = await inNewPage(async (page) => {
    await page.goto(`${site.url}index.html#embed`);
    await page.locator("#embed-platform").selectOption("html");
    await page.locator("#embed-preview > *").waitFor();
    return page.locator("#embed-snippet").inputValue();
  });
  const prose = "<p>A paragraph of the post. </p>";
  site.pages.set("/post.html", { body: `<!doctype html>${prose}${snippet}${prose.repeat(30)}` });
  const changes = await inNewPage(async (page) => {
    await page.goto(`${site.url}post.html`);
    await page.evaluate("CoinPuzzle.ready");
    return (await Promise.all([16, 64, 256].map((squares) => changesPerFlip(page, squares)))).join(", ");
  });
  return [
    ["Measure", "Ours", "Goal"],
    ["DOM changes for one flip at 16, 64 and 256 squares", changes, "the same few"],
    ["Layout shift of the explainer at 360 and 1280 px", await shifts("index.html"), "under 0.01"],
    ["Layout shift of the panel’s snippet at 360 and 1280 px", await shifts("post.html"), "under 0.01"],
    ["Timers and frames on the idle explainer", await inNewPage((page) => idleWork(page, `${site.url}index.html`)), 0],
  ];
}
