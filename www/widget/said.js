// Gathers what the host sets, by attribute or by property, until the bridge takes it as one change.

import { earlyProps } from "./early-props.js";

/** @typedef {[name: string, text: string | null, exact?: unknown]} Row */

/** The two ways to give the coins, each with the other. */
const OTHER_WAY = new Map([
  ["board", "heads"],
  ["heads", "board"],
]);

export class Said {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #observer = new MutationObserver((records) => this.#gather(records));
  #host;
  #onEnd;

  /** @param {HTMLElement} host @param {() => void} onEnd Called once the host's script has returned. */
  constructor(host, onEnd) {
    this.#host = host;
    this.#onEnd = onEnd;
    for (const name of host.getAttributeNames()) this.#rows.set(name, this.#attribute(name));
    this.#observer.observe(host, { attributes: true });
    for (const [name, value] of earlyProps(host)) this.setProperty(name, value);
  }

  /** @param {string} name @param {unknown} value */
  setProperty(name, value) {
    const exact = copyOf(value);
    const other = OTHER_WAY.get(name);
    // Vue sets `board` to "" on the way to removing it.
    if (other && (value !== "" || name === "heads")) this.remove(other);
    this.#gather();
    this.#add([name, [exact].flat().map(print).join(), exact]);
  }

  /** @param {string} name */
  remove(name) {
    this.#gather();
    this.#add([name, null]);
  }

  names() {
    this.#gather();
    return [...this.#rows.keys()];
  }

  /** @param {string[]} names */
  rows(names) {
    return names.map((name) => this.#rows.get(name) ?? this.#attribute(name));
  }

  /** @param {string[]} names */
  take(names) {
    const rows = this.rows(names);
    for (const name of names) this.#rows.delete(name);
    return rows;
  }

  #gather(records = this.#observer.takeRecords()) {
    for (const { attributeName } of records) {
      const row = this.#attribute(String(attributeName));
      const other = OTHER_WAY.get(row[0]);
      // An attribute for the coins takes the place of either property.
      if (other && row[1] !== null) this.#add(this.#attribute(other));
      this.#add(row);
    }
  }

  /** @param {Row} row */
  #add(row) {
    this.#rows.set(row[0], row);
    queueMicrotask(this.#onEnd);
  }

  /** @param {string} name @returns {Row} */
  #attribute = (name) => [name, this.#host.getAttribute(name)];
}

/** Printing an object would run its code. @param {unknown} value */
const print = (value) => (Object(value) === value ? "<object>" : String(value));

/** A list as it is now, or a bare object for one that cannot be read. @param {any} value */
function copyOf(value) {
  if (Object(value) !== value) return value;
  try {
    const items = [];
    // No board has more heads than this, and the list may be endless.
    if (value.values) for (const item of value) if (items.push(item) > 256) break;
    return value.values ? items : {};
  } catch {
    return {};
  }
}
