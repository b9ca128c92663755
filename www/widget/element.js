// The custom element: its lifecycle, properties and methods, each handed to a Bridge.

import { Widget } from "#wasm";
import { isOnDarkPage } from "./theme.js";

/** @import { Bridge } from "./bridge.js" */

const WRITABLE = ["squares", "board", "heads", "target"];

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
    #made;

    get squares() {
      return this.#bridge().foresee()?.squares;
    }
    set squares(value) {
      this.#write("squares", value);
    }

    get board() {
      return this.#bridge().foresee()?.board;
    }
    set board(value) {
      this.#write("board", value);
    }

    get heads() {
      return this.#bridge().foresee()?.heads.slice();
    }
    set heads(value) {
      this.#write("heads", value);
    }

    get target() {
      return this.#bridge().foresee()?.target;
    }
    set target(value) {
      this.#write("target", value);
    }

    get parity() {
      return this.#bridge().foresee()?.parity;
    }

    get coinToFlip() {
      return this.#bridge().foresee()?.coinToFlip;
    }

    connectedCallback() {
      if (waiting?.has(this)) return;
      // Asked before drawing, or the browser would style every square to answer.
      const isOnDark = isOnDarkPage(this);
      this.#bridge().connect(isOnDark);
    }

    disconnectedCallback() {
      this.#made?.disconnect();
    }

    randomize() {
      this.#bridge().deal(true);
    }

    clear() {
      this.#bridge().deal(false);
    }

    /** This takes a property back too, which is how Vue drops a prop. @override @param {string} name */
    removeAttribute(name) {
      super.removeAttribute(name);
      if (WRITABLE.includes(name)) this.#made?.said.remove(name);
    }

    /** @param {string} name @param {unknown} value */
    #write(name, value) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.#bridge().said.setProperty(name, value);
    }

    /** Made on first use, since a parsed element has no attributes yet when it is constructed. */
    #bridge() {
      if (!this.#made) {
        this.#made = new BridgeKind(this, new Widget(tag, "still" in this.dataset));
        // A property set before the element was defined hides our accessor.
        for (const name of WRITABLE.filter((name) => Object.hasOwn(this, name))) {
          const value = Reflect.get(this, name);
          Reflect.deleteProperty(this, name);
          Reflect.set(this, name, value);
        }
      }
      return this.#made;
    }
  }

  customElements.define(tag, CoinElement);
}
