// Where the widgets and the language packs meet, whichever is loaded first.

/**
 * @typedef {object} Pack
 * @property {string} code
 * @property {(source: string) => string | undefined} find The translation of a phrase.
 * @property {(text: string) => string} inflect Keeps the right form of each plural, once its number is filled in.
 */
/** @typedef {(element: Element) => Pack | undefined} Finder */

/** The packs keep a Finder under this name on the global object. */
export const FINDER = Symbol.for("coin-puzzle.language");
/** Sent to the document when a pack arrives, or a `lang` changes. */
export const LANGUAGE_EVENT = "coin-puzzle-language";

/** The pack for an element's nearest `lang`. @type {Finder} */
export const packFor = (element) => Reflect.get(globalThis, FINDER)?.(element);

/** Words of our JavaScript's own, in an element's language. @param {Element} element @param {string} english */
export const translate = (element, english) => packFor(element)?.find(english) ?? english;
