// What the pages' scripts say, in the page's language. The build finds each string that is given straight to `t`.

export const PAGE_PACK = Symbol.for("64-coins words");

/** @param {string} english @param {Record<string, string | number>} [slots] */
export function t(english, slots = {}) {
  /** @type {import("../widget/language.js").Pack | undefined} */
  const pack = Reflect.get(globalThis, PAGE_PACK);
  const filled = (pack?.find(english) ?? english).replace(/\{(\w+)\}/g, (_, slot) => `${slots[slot]}`);
  return pack?.inflect(filled) ?? filled;
}

/** The way from this page to the top of the site. */
export const siteRoot = () => document.documentElement.dataset.root ?? "";
