// The elements in coin-explainer.js.

import { define } from "./element.js";
import { FigureBridge } from "./figure-bridge.js";
import { GameBridge } from "./game-bridge.js";
import { PageBridge } from "./page-bridge.js";
import { nextTask } from "./task.js";
import { isRendered } from "./theme.js";

export const tags = ["coin-puzzle", "coin-figure", "coin-game"];

/** Starting this larger wasm is work enough for one task. */
export const afterStarting = nextTask;

/** Resolves once every element on the page is drawn. */
export async function defineAll() {
  // A still that is being pressed must stay until the finger lifts, or the press would land on nothing.
  if (document.querySelector(`:is(${tags}):not(:defined):active`)) await pressEnded();
  // Drawing a long page's figures all at once would keep a phone from answering the first tap.
  const figures = [...document.querySelectorAll(":is(coin-figure, coin-game):not(:defined)")];
  const waiting = new Set(figures.filter(isFarOff));
  // The puzzle comes first, so that figures find it defined.
  define("coin-puzzle", PageBridge);
  define("coin-figure", FigureBridge, waiting);
  define("coin-game", GameBridge, waiting);
  for (const figure of waiting) {
    await nextTask();
    waiting.delete(figure);
    if (figure.isConnected) Reflect.get(figure, "connectedCallback").call(figure);
    const menu = figure.shadowRoot?.querySelector("select");
    // Autofill is about to measure every new menu in one long task. This does its work a menu at a time.
    if (menu) await nextTask().then(() => menu.offsetWidth);
  }
}

function pressEnded() {
  return new Promise((end) => {
    for (const type of ["click", "pointercancel"]) addEventListener(type, end, { once: true });
    setTimeout(end, 1000);
  });
}

/** Measuring a figure that the browser is skipping would make it lay the figure out. @param {Element} figure */
function isFarOff(figure) {
  return !isRendered(figure) || figure.getBoundingClientRect().top > 2 * innerHeight;
}
