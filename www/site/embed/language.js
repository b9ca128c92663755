// The language of what the panel writes. A pack is fetched only once its language is chosen.

import { packFor } from "../../widget/language.js";
import { addressOfFile } from "./files.js";

/** @import { Widget } from "./widget.js" */

const asked = new Set();

/** The widget's pack as a file of the site, if it needs one. @param {Widget} widget */
export const packFile = ({ attributes: { lang } }) => lang && `lang/${lang}.js`;

/** The pack sends LANGUAGE_EVENT when it arrives. @param {Widget} widget */
export function loadPack(widget) {
  const file = packFile(widget);
  if (!file || asked.has(file)) return;
  asked.add(file);
  const script = Object.assign(document.createElement("script"), { src: addressOfFile(file) });
  script.addEventListener("error", () => asked.delete(file));
  document.head.append(script);
}

/** Nothing until it has arrived, and the words are English till then. @param {Widget} widget */
const packOf = ({ attributes: { lang = "en" } }) => packFor(Object.assign(document.createElement("i"), { lang }));

/** @param {Widget} widget @param {string[]} items */
export const sayList = (widget, items) => new Intl.ListFormat(packOf(widget)?.code ?? "en-GB").format(items);

/** @param {Widget} widget @param {string} english @param {Record<string, string | number>} [slots] */
export function say(widget, english, slots = {}) {
  const pack = packOf(widget);
  const filled = (pack?.find(english) ?? english).replace(/\{(\w+)\}/g, (_, slot) => `${slots[slot]}`);
  return pack?.inflect(filled) ?? filled;
}
