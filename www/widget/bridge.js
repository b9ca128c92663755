// Forwards one element's attributes, properties and DOM events to its Rust widget.

import { followDrags } from "./drags.js";
import { LANGUAGE_EVENT, packFor } from "./language.js";
import { keepPresses } from "./presses.js";
import { Said } from "./said.js";
import { Scrolling } from "./scrolling.js";
import { adoptStyles } from "./stylesheet.js";
import { followTheme, showTheme } from "./theme.js";

/** @import { Widget } from "#wasm" */
/** @import { Detail } from "../package/element.js" */
/** @typedef {Detail & { heads: number[] }} Position */

const EVENTS = "click keydown keypress keyup change focusin focusout pointerover pointerleave".split(" ");

/** @param {any[]} values @returns {Position | undefined} */
const toPosition = ([squares, board, target, parity, coinToFlip, heads]) =>
  squares && { squares, board, target, parity, coinToFlip, heads };

export class Bridge {
  /** A copy of the widget's position, so that reading it never enters Rust. @type {Position | undefined} */
  position;
  #isOpen = false;
  /** Removing a focused square fires `focusout`, here and on the page, in the middle of a redraw. */
  #isBusy = false;
  #scrolling;
  /** @type {ReturnType<typeof packFor>} */
  #pack;

  #followLanguage = () => {
    const pack = packFor(this.host);
    if (pack === this.#pack) return;
    this.#pack = pack;
    this.run(() => this.widget.speak(this.frame, pack));
  };

  /** @param {HTMLElement} host @param {Widget} widget */
  constructor(host, widget) {
    this.host = host;
    this.widget = widget;
    this.root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.frame = document.createElement("div");
    this.frame.className = "frame";
    for (const type of EVENTS) this.frame.addEventListener(type, this);
    this.#scrolling = new Scrolling(this.frame);
    followTheme(host, this.frame);
    keepPresses(host, this.frame);
    followDrags(this.frame, (square, isFirst) => this.run(() => widget.drag(this.frame, square, isFirst), true));
    this.said = new Said(host, () => this.flush());
  }

  /** Applies all that the host has said so far. */
  open() {
    this.configure(this.said.names());
    this.#followLanguage();
  }

  /** @param {boolean} isOnDark */
  connect(isOnDark) {
    this.#openOnce();
    showTheme(this.frame, isOnDark);
    adoptStyles(this.root);
    this.#followLanguage();
    document.addEventListener(LANGUAGE_EVENT, this.#followLanguage);
  }

  disconnect() {
    document.removeEventListener(LANGUAGE_EVENT, this.#followLanguage);
    if (!this.#isBusy) this.widget.rest();
  }

  /** Ends the host's change, and applies it. */
  flush() {
    if (this.#isBusy || !this.#isOpen) return;
    const names = this.said.names();
    if (names.length) this.configure(names);
    // The packs watch the document, but cannot see into a shadow tree.
    if (names.includes("lang")) this.#followLanguage();
  }

  /** @param {string[]} names */
  configure(names) {
    const change = this.said.take(names);
    this.run(() => this.widget.configure(this.frame, change));
  }

  /** The position as it will be if the host says no more. */
  foresee() {
    const names = this.said.names();
    if (this.#isBusy || (this.#isOpen && !names.length)) return this.position;
    return toPosition(this.widget.foresee(this.said.rows(names)));
  }

  /** @param {boolean} isRandom */
  deal(isRandom) {
    this.#openOnce();
    this.flush();
    this.run(() => this.widget.deal(this.frame, isRandom));
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (this.#isBusy) return;
    this.flush();
    const pressed = /** @type {Element} */ (event.target).closest(".board");
    this.run(() => this.widget.handle(this.frame, event), true)?.focus();
    if (/^(click|keydown)/.test(event.type)) this.#scrolling.hold(pressed);
  }

  /**
   * Calls into Rust, and tells the page of any change once the call has returned.
   * @template T
   * @param {() => T} call
   * @param {boolean} [byReader]
   * @returns {T | undefined} Nothing if the call must wait for the one under way.
   */
  run(call, byReader) {
    if (this.#isBusy) return void queueMicrotask(() => this.run(call));
    const [before, focused] = [this.position, this.root.activeElement];
    let result;
    this.#isBusy = true;
    try {
      result = call();
    } finally {
      this.#isBusy = false;
    }
    const after = toPosition(this.widget.position());
    this.position = after;
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.#refocus(focused);
    if (before && after && JSON.stringify(before) !== JSON.stringify(after)) {
      const { heads: _, ...detail } = after;
      for (const type of byReader ? ["update", "change"] : ["update"]) {
        this.host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: { ...detail } }));
      }
    }
    this.#scrolling.refresh();
    this.afterCall();
    return result;
  }

  /** For a subclass that has more to tell the page. Rust is free again by now. */
  afterCall() {}

  /** Moves the focus to the place marked for it, or else to the board that replaced its own. @param {Element} lost */
  #refocus(lost) {
    const find = (/** @type {string} */ selector) => /** @type {HTMLElement?} */ (this.frame.querySelector(selector));
    const board = lost.closest("[role=grid]")?.part;
    (find("[data-catches-focus]") ?? find(`[part="${board}"] [tabindex="0"]`))?.focus();
  }

  #openOnce() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.root.replaceChildren(this.frame);
    this.open();
  }
}
