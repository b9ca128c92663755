// The language of what the panel writes.

import { packFor } from "../../widget/language.js";

/** @import { Widget } from "./widget.js" */

/** The smallest pack that serves the widget, if it needs one. @param {Widget} widget */
export const packFile = ({ tag, attributes: { lang } }) =>
  lang && `lang/${lang}${tag === "coin-puzzle" ? ".boards" : ""}.js`;

/** Nothing until it has arrived, and the words are English till then. @param {Widget} widget */
export const packOf = ({ tag, attributes: { lang = "en" } }) =>
  packFor(Object.assign(document.createElement(tag), { lang }));

/** @param {Widget} widget @param {string[]} items */
export const sayList = (widget, items) => new Intl.ListFormat(packOf(widget)?.code ?? "en-GB").format(items);

/** @param {Widget} widget @param {string} source English, after `key=` if it is a widget's phrase. @param {Record<string, string | number>} [slots] */
export function say(widget, source, slots = {}) {
  const pack = packOf(widget);
  const filled = (pack?.find(source) ?? source.replace(/^[\w-]+=/, "")).replace(
    /\{(\w+)\}/g,
    (_, slot) => `${slots[slot]}`,
  );
  return pack?.inflect(filled) ?? filled;
}

/** A title gets a full stop. @param {string[]} parts */
export const inSentences = (parts) => parts.map((part) => part.trim().replace(/[\p{L}\d]$/u, "$&.")).join(" ");
