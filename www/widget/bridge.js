// Forwards one element's attributes, properties and DOM events to its Rust widget.

import { LANGUAGE_EVENT, packFor } from "./language.js";
import { keepPresses } from "./presses.js";
import { Scrolling } from "./scrolling.js";
import { adoptStyles } from "./stylesheet.js";
import { followTheme, showTheme } from "./theme.js";

/** @import { Widget } from "#wasm" */
/** @import { Detail } from "../package/element.js" */
/** @typedef {Detail & { heads: number[] }} Position */

const EVENTS = "click keydown keypress keyup change focusin focusout pointerover pointerleave".split(" ");

export class Bridge {
  /** A copy of the widget's position, so that reading it never enters Rust. @type {Position | undefined} */
  position;
  #observer = new MutationObserver((records) => this.#observe(records));
  /** Removing a focused square fires `focusout`, here and on the page, in the middle of a redraw. */
  #isBusy = false;
  #scrolling;
  /** @type {string[]} */
  #touched = [];
  /** @type {ReturnType<typeof packFor>} */
  #pack;

  #followLanguage = () => {
    const pack = packFor(this.host);
    if (pack === this.#pack) return;
    this.#pack = pack;
    this.frame.classList.toggle("translated", Boolean(pack));
    this.run(() => this.widget.speak(this.frame, pack));
  };

  /** @param {HTMLElement} host @param {Widget} widget */
  constructor(host, widget) {
    this.host = host;
    this.widget = widget;
    this.root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.frame = document.createElement("div");
    this.frame.className = "frame";
    this.root.replaceChildren(this.frame);
    for (const type of EVENTS) this.frame.addEventListener(type, this);
    this.#scrolling = new Scrolling(this.frame);
    followTheme(host, this.frame);
    keepPresses(host, this.frame);
    this.#observer.observe(host, { attributes: true });
  }

  /** Applies the attributes that the element starts with. */
  open() {
    this.configure(this.host.getAttributeNames());
    this.#followLanguage();
  }

  /** @param {boolean} isOnDark */
  connect(isOnDark) {
    showTheme(this.frame, isOnDark);
    adoptStyles(this.root);
    this.#followLanguage();
    document.addEventListener(LANGUAGE_EVENT, this.#followLanguage);
  }

  disconnect() {
    document.removeEventListener(LANGUAGE_EVENT, this.#followLanguage);
    if (!this.#isBusy) this.widget.rest();
  }

  /** Applies attribute changes now, ahead of the microtask that gathers them. */
  flush() {
    if (!this.#isBusy) this.#observe(this.#observer.takeRecords());
  }

  /** Applies an attribute as it stands, with the others set in this task. @param {string} name */
  touch(name) {
    this.#touched.push(name);
    queueMicrotask(() => this.flush());
  }

  /** @param {string[]} names */
  configure(names) {
    const changes = names.flatMap((name) => [name, this.host.getAttribute(name)]);
    this.run(() => this.widget.configure(this.frame, changes));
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
    const [squares, board, target, parity, coinToFlip, heads] = this.widget.position();
    const detail = { squares, board, target, parity, coinToFlip };
    this.position = squares && { ...detail, heads };
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.#refocus(focused);
    if (before && squares && (before.squares !== squares || before.board !== board || before.target !== target)) {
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

  /** @param {MutationRecord[]} records */
  #observe(records) {
    const names = [...this.#touched.splice(0), ...records.map((record) => String(record.attributeName))];
    if (names.length) this.configure(names);
    // The packs watch the document, but cannot see into a shadow tree.
    if (names.includes("lang")) this.#followLanguage();
  }
}
