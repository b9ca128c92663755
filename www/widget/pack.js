// The code in each language pack. scripts/lib/languages.js bundles it with one language's phrases.

import { FINDER, LANGUAGE_EVENT } from "./language.js";

/** @import { Finder, Pack } from "./language.js" */

/** A plural is OPEN, its number, then each category and its form, all parted by NEXT, and CLOSE. */
export const [OPEN, NEXT, CLOSE] = ["\ue000", "\ue001", "\ue002"];

/** A short name for a phrase's source, so that a pack need not carry the English. @param {string} source */
export function fingerprint(source) {
  let hash = 0;
  for (let index = 0; index < source.length; index++) hash = (Math.imul(hash, 31) + source.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

/** @param {string} code @param {Record<string, string>} phrases By fingerprint. @returns {Pack} */
export function openPack(code, phrases) {
  const rules = new Intl.PluralRules(code);
  const plural = new RegExp(`${OPEN}(.*?)${CLOSE}`, "gs");
  /** @param {string} _ @param {string} inside */
  function choose(_, inside) {
    const [count, ...forms] = inside.split(NEXT);
    const formFor = (/** @type {string} */ category) => forms.find((_, at) => at % 2 && forms[at - 1] === category);
    return formFor(`=${count}`) ?? formFor(rules.select(Number(count))) ?? formFor("other") ?? "";
  }
  return { code, find: (source) => phrases[fingerprint(source)], inflect: (text) => text.replace(plural, choose) };
}

/** Offers a pack to every widget, present and to come, that `selector` matches. @param {Pack} pack @param {string} selector */
export function offer(pack, selector) {
  if (!globalThis.document) return;
  /** @type {Finder | undefined} */
  const earlier = Reflect.get(globalThis, FINDER);
  /** @type {Finder} */
  const finder = (element) => {
    const other = earlier?.(element);
    // A pack for pt-BR comes before one for pt.
    const isCloser = !other || other.code.length <= pack.code.length;
    return isCloser && element.matches(selector) ? pack : other;
  };
  Reflect.set(globalThis, FINDER, finder);
  const tell = () => document.dispatchEvent(new Event(LANGUAGE_EVENT));
  if (!earlier) new MutationObserver(tell).observe(document, { subtree: true, attributeFilter: ["lang"] });
  tell();
}
