// A page with its words taken out, and how to put them back in any language.
//
// In a passage, `[1|some words]` are inside the first tag, such as a link, and `{2}` is the second tag with all that is in it.

/** @typedef {{ english: string, tags: [open: string, close?: string][] }} Passage */
/** @typedef {{ html: string, passages: Passage[] }} Blank */

/** What stands in the HTML for a passage. @param {number} index */
export const gapFor = (index) => `\ue010${index}\ue011`;

export const MARKER = /\[(\d+)\||\{(\d+)\}|\]/g;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** @param {Blank} page @param {(english: string) => string | undefined} translate Its markers must have been checked. */
export function fillPage({ html, passages }, translate) {
  /** @param {string} text @returns {string} */
  const fill = (text) =>
    text.replace(/\ue010(\d+)\ue011/g, (_, index) => write(/** @type {Passage} */ (passages[index])));

  /** @param {Passage} passage */
  function write({ english, tags }) {
    /** @type {string[]} */
    const closers = [];
    return escaped(translate(english) ?? english).replace(MARKER, (_, opened, whole) => {
      if (!opened && !whole) return `${closers.pop()}`;
      const [open = "", close = ""] = tags[Number(opened ?? whole) - 1] ?? [];
      if (opened) closers.push(close);
      return fill(open);
    });
  }
  return fill(html);
}
