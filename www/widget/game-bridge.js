// What <coin-game> needs from the page, beyond what every widget does. It never touches the address.

import { Bridge } from "./bridge.js";

export class GameBridge extends Bridge {
  #saved = "";
  /** How the round stood after the last call. */
  #brief = "";

  /** @override */
  open() {
    // A pasted link is whole, so it need not wait for Enter.
    this.frame.oninput = (event) => {
      if (/** @type {InputEvent} */ (event).inputType !== "insertFromPaste") return;
      event.target?.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.frame.onclick = ({ target }) => /** @type {Element} */ (target).closest("[part~=copy]") && this.#copy();
    super.open();
  }

  /** @override @param {string[]} names */
  configure(names) {
    const before = this.#brief;
    super.configure(names);
    if (before && before !== this.#brief) this.run(() => this.widget.retell(this.frame));
  }

  /** @override */
  afterCall() {
    this.#brief = this.widget.brief();
    const game = this.widget.saved();
    if (game !== this.#saved) {
      this.#saved = game;
      this.host.dispatchEvent(new CustomEvent("save", { bubbles: true, composed: true, detail: { game } }));
    }
  }

  async #copy() {
    const link = this.widget.link();
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      isCopied = false;
      const field = /** @type {HTMLInputElement?} */ (this.frame.querySelector("[part~=link]"));
      field?.focus();
      field?.select();
    }
    if (link === this.widget.link()) this.run(() => this.widget.copied(this.frame, isCopied));
  }
}
