// The custom element: its lifecycle, properties and methods, each handed to a Bridge.

import { Widget } from "#wasm";
import { COINS, givesCoins, WRITABLE, writeAsAttribute } from "./properties.js";
import { isOnDarkPage } from "./theme.js";

/** @import { Bridge } from "./bridge.js" */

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
    #wasConnected = false;
    /** Whichever of `board` and `heads` last gave the coins as a property. @type {string | undefined} */
    #coinsBy;

    get squares() {
      return this.#bridge().position?.squares;
    }
    set squares(value) {
      this.#write("squares", value);
    }

    get board() {
      return this.#bridge().position?.board;
    }
    set board(value) {
      this.#write("board", value);
    }

    get heads() {
      return this.#bridge().position?.heads.slice();
    }
    set heads(value) {
      this.#write("heads", value);
    }

    get target() {
      return this.#bridge().position?.target;
    }
    set target(value) {
      this.#write("target", value);
    }

    get parity() {
      return this.#bridge().position?.parity;
    }

    get coinToFlip() {
      return this.#bridge().position?.coinToFlip;
    }

    connectedCallback() {
      this.#wasConnected = true;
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
      this.#set("heads", []);
    }

    /**
     * Frameworks write props as properties, one at a time and in any order. So until the element is
     * first connected, and where it has no position to set, a property acts as its attribute.
     * @param {string} name
     * @param {unknown} value
     */
    #write(name, value) {
      if (value === null || value === undefined) return this.#remove(name);
      if ((this.#wasConnected || this.isConnected) && this.#bridge().position) this.#set(name, value);
      else writeAsAttribute(this, name, value);
      if (givesCoins(name, value)) this.#coinsBy = name;
    }

    /** @param {string} name @param {unknown} value */
    #set(name, value) {
      const bridge = this.#bridge();
      bridge.run(() => bridge.widget.set(bridge.frame, name, value));
    }

    /** @param {string} name */
    #remove(name) {
      const coinsBy = COINS.includes(name) && this.#coinsBy;
      // The other has taken its place already.
      if (coinsBy && coinsBy !== name) return;
      for (const attribute of coinsBy ? COINS : [name]) this.removeAttribute(attribute);
      // A property leaves no attribute behind, so there may have been none to remove.
      this.#opened?.touch(name);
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
