// A property that acts as its attribute.

/** In the order that they must be applied. */
export const WRITABLE = /** @type {const} */ (["squares", "board", "heads", "target"]);

/** The two ways to give the coins. */
export const COINS = ["board", "heads"];

/** @param {unknown} value @returns {value is Iterable<unknown>} */
const isList = (value) =>
  Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value);

/** @param {Element} element @param {string} name @param {unknown} value */
export function writeAsAttribute(element, name, value) {
  const [attribute, text] = isList(value)
    ? [COINS.includes(name) ? "heads" : name, Array.from(value, String).join()]
    : typeof value === "bigint" && COINS.includes(name)
      ? ["board", `0x${value.toString(16)}`]
      : [name, String(value)];
  element.setAttribute(attribute, text);
  if (givesCoins(name, value)) element.removeAttribute(attribute === "board" ? "heads" : "board");
}

/** Vue sets an absent `board` to "" before it removes the attribute. @param {string} name @param {unknown} value */
export const givesCoins = (name, value) => name === "heads" || (name === "board" && value !== "");
