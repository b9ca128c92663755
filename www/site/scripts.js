// Runs the scripts that a page holds back. A widget never starts before its page has given it the link's position.

import { byId } from "./dom.js";

/**
 * Runs a template's scripts, none of which waits for another, and resolves once each has run or failed. Copying a tag
 * needs no Trusted Types policy, as setting `src` would.
 * @param {string} id
 */
export function runScripts(id) {
  const scripts = [...document.importNode(byId(id, HTMLTemplateElement).content, true).querySelectorAll("script")];
  const ended = scripts.map(
    (script) => new Promise((end) => Object.assign(script, { async: true, onload: end, onerror: end })),
  );
  document.head.append(...scripts);
  return Promise.all(ended);
}

/**
 * Resolves to whether the widgets can run. If not, the page drops its dead controls and reserved space.
 * @param {string} [later] A template of scripts that should take none of the widgets' bandwidth.
 */
export async function startWidgets(later) {
  // In offline.html the scripts are at the end of the page, and the templates are empty.
  const parsed = new Promise((end) => document.addEventListener("DOMContentLoaded", end));
  await Promise.all([runScripts("widgets"), parsed]);
  if (later) runScripts(later);
  try {
    await CoinPuzzle.ready;
    return true;
  } catch {
    document.documentElement.classList.add("has-no-widgets");
    return false;
  }
}
