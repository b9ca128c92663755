// Gives a widget its styles.

import { css } from "./core.js";

/** A constructed stylesheet belongs to one document. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    // The Embed panel draws its pictures from `text`.
    sheet = Object.assign(new page.defaultView.CSSStyleSheet(), { text: css });
    // True everywhere, but Dark Reader takes it for print. It would spoil the colours of our own dark theme.
    sheet.replaceSync(`@media print,not print{${css}}`);
    sheets.set(page, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
