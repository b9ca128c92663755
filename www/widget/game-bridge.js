// What <coin-game> needs from the page, beyond what every widget does. It never touches the address.

import { KEEPER } from "./keepers.js";
import { PageBridge } from "./page-bridge.js";
import { guardPresses } from "./press-guard.js";

/** @import { GameKeeper } from "./keepers.js" */

export class GameBridge extends PageBridge {
  #saved = "";
  /** How the round stood after the last call. */
  #brief = "";
  /** @type {GameKeeper | undefined} */
  #keeper;

  /** @override */
  open() {
    const { frame, host } = this;
    /** @param {Event} event @param {string} selector */
    const isOn = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);
    // A pasted link is whole, so it need not wait for its button.
    frame.oninput = (event) => {
      if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") this.#readReply();
    };
    frame.onclick = (event) => {
      if (isOn(event, "[part~=copy]")) this.#copy();
      if (isOn(event, ".share")) this.#share();
      if (isOn(event, ".check")) this.#readReply();
    };
    // The focus stays put: leaving the field would read it, and change the screen in mid-press.
    frame.onmousedown = (event) => {
      if (event.target === frame || isOn(event, ".check")) event.preventDefault();
    };
    frame.classList.toggle("can-share", "share" in navigator);
    guardPresses(frame);
    super.open();

    const keeper = /** @type {{ [KEEPER]?: GameKeeper }} */ (host)[KEEPER];
    if (!keeper) return;
    this.run(() => this.widget.recall(frame, keeper.memo));
    this.#keeper = keeper;
    // A link in the address meets the game that was recalled.
    super.configure(["game"]);
  }

  /** @override @param {string[]} names */
  configure(names) {
    const before = this.#brief;
    super.configure(names);
    if (before && before !== this.#brief) this.run(() => this.widget.retell(this.frame));
  }

  /** @override */
  afterCall() {
    super.afterCall();
    this.#brief = this.widget.brief();
    const game = this.widget.saved();
    this.#keeper?.keep(this.widget.memo(), game);
    if (game !== this.#saved) {
      this.#saved = game;
      this.host.dispatchEvent(new CustomEvent("save", { bubbles: true, composed: true, detail: { game } }));
    }
  }

  #readReply() {
    this.frame.querySelector("[part~=reply]")?.dispatchEvent(new Event("change", { bubbles: true }));
  }

  async #share() {
    try {
      await navigator.share({ url: new URL(this.widget.link(), document.baseURI).href });
    } catch (error) {
      // Closing the share sheet is no failure. Being refused it, as a frame may be, is.
      if (/** @type {Error} */ (error).name !== "AbortError") this.#copy();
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
