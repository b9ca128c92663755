// The custom element: its lifecycle, properties and methods, each handed to a Bridge.

import { Widget } from "#wasm";
import { isOnDarkPage } from "./theme.js";

/** @import { Bridge } from "./bridge.js" */

/** In the order that they must be applied. */
const WRITABLE = /** @type {const} */ (["squares", "board", "heads", "target"]);

/**
 * Defines `tag`, unless another copy of the script has.
 * @param {string} tag
 * @param {typeof Bridge} BridgeKind
 * @param {Set<Element>} [waiting] Elements that are not to be drawn yet.
 */
export function define(tag, BridgeKind, waiting) {
  if (customElements.get(tag)) return;

  class CoinElement extends HTMLElement {
    /** @type {Bridge | undefined} */
    #opened;

    static {
      for (const name of /** @type {const} */ ([...WRITABLE, "parity", "coinToFlip"])) {
        /** @this {CoinElement} */
        function get() {
          const value = this.#bridge().position?.[name];
          return Array.isArray(value) ? [...value] : value;
        }
        /** @this {CoinElement} @param {unknown} value */
        function set(value) {
          const bridge = this.#bridge();
          bridge.run(() => bridge.widget.set(bridge.frame, name, value));
        }
        const isWritable = WRITABLE.some((writable) => writable === name);
        Object.defineProperty(CoinElement.prototype, name, { get, set: isWritable ? set : undefined });
      }
    }

    connectedCallback() {
      if (waiting?.has(this)) return;
      // Asked before drawing, or the browser would style every square to answer.
      const isOnDark = isOnDarkPage(this);
      this.#bridge().connect(isOnDark);
    }

    disconnectedCallback() {
      this.#opened?.disconnect();
    }

    randomize() {
      const bridge = this.#bridge();
      bridge.run(() => bridge.widget.randomize(bridge.frame));
    }

    clear() {
      Reflect.set(this, "heads", []);
    }

    /** Opens on first use, since a parsed element has no attributes yet when it is constructed. */
    #bridge() {
      if (!this.#opened) {
        this.#opened = new BridgeKind(this, new Widget(tag));
        this.#opened.open();
        this.#adoptEarlyProperties();
      }
      this.#opened.flush();
      return this.#opened;
    }

    /** A property set before the element was defined hides our accessor. */
    #adoptEarlyProperties() {
      for (const name of WRITABLE.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        try {
          Reflect.set(this, name, value);
        } catch (error) {
          console.error(error);
        }
      }
    }
  }

  customElements.define(tag, CoinElement);
}
