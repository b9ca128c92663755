// Gives wasm-bindgen's JavaScript the short names that the optimiser gave the wasm.

/** @typedef {Record<"modules" | "imports" | "exports", string[]>} Names What a wasm module shares with its glue. */

/** Where the glue spells out each kind of name. */
const PLACES = {
  modules: /(?<=")[^"\n]+(?=": import\d+)/g,
  imports: /\b__wb\w+(?=: function)/g,
  exports: /(?<=\bwasm\.)\w+/g,
};

/** @param {string} fault */
const missed = (fault) => new Error(`cannot rename wasm-bindgen's glue: ${fault}. Mend scripts/lib/glue.js.`);

/**
 * Throws if the glue is not laid out as we expect, since a name left behind would fail in a reader's browser.
 * @param {string} glue
 * @param {Names} long
 * @param {Names} short The same names in the same order, shortened.
 */
export function renameInGlue(glue, long, short) {
  /** @param {string} text @param {keyof Names} kind */
  function rename(text, kind) {
    if (long[kind].length !== short[kind].length) throw missed(`the optimiser changed the number of ${kind}`);
    const found = /** @type {string[]} */ (text.match(PLACES[kind]) ?? []);
    // The optimiser drops imports that are never called, and the glue need not use every export.
    const [needed, known] = kind === "exports" ? [found, long[kind]] : [long[kind], found];
    const lost = needed.find((name) => !known.includes(name));
    if (lost || found.length === 0) throw missed(`found no match among the ${kind} for ${lost ?? "any name"}`);
    return text.replace(PLACES[kind], (name) => short[kind][long[kind].indexOf(name)] ?? name);
  }

  const otherUse = glue.match(/\bwasm\s*(\[|\?\.)|\}\s*=\s*wasm\b|\bexports\s*[.[]/);
  if (otherUse) throw missed(`it reaches an export through ${otherUse[0]}`);
  return rename(rename(rename(glue, "modules"), "imports"), "exports");
}
