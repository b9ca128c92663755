// What a widget does on a page of ours: it takes over from its still, and goes on from where the reader left it.

import { Bridge } from "./bridge.js";
import { DIARY } from "./keepers.js";

/** @import { Diary, Press } from "./keepers.js" */

/** Playing any more again would hold up the page. */
const MOST_PRESSES = 2000;

export class PageBridge extends Bridge {
  #hasWoken = false;
  /** @type {Diary | undefined} */
  #diary;
  /** The event that is being handled, in case it turns out to do something. @type {Press | undefined} */
  #press;
  #acts = 0;
  /** When the press that is being played again was made. @type {number | undefined} */
  #then;
  #timer = 0;

  /** @override @param {boolean} isOnDark */
  connect(isOnDark) {
    if (this.#hasWoken) {
      super.connect(isOnDark);
      return this.#tick();
    }
    this.#hasWoken = true;
    const still = /** @type {(Element & { pressed?: Set<Element> })?} */ (this.root.querySelector(".is-still"));
    const waiting = [...(still?.pressed ?? [])].map(pressOn);
    const focused = this.root.activeElement && pressOn(this.root.activeElement);
    super.connect(isOnDark);

    const diary = /** @type {{ [DIARY]?: Diary }} */ (this.host)[DIARY];
    this.widget.seed(diary?.seed ?? 0);
    for (const press of diary?.presses ?? []) {
      this.#then = press[1];
      this.#play(press, this.#find(press));
    }
    [this.#diary, this.#then] = [diary, undefined];
    this.#tick();
    diary?.hear(this.widget);
    if (focused) this.#find(focused)?.focus({ preventScroll: true });
    // The reader aimed all of these at one picture, so find their places before any changes it.
    const places = waiting.map((press) => this.#find(press));
    for (const [index, press] of waiting.entries()) this.#play(press, places[index]);
  }

  /** @override @param {Event} event */
  handleEvent(event) {
    if (!/^(click|keydown|change)/.test(event.type)) return super.handleEvent(event);
    this.#press = pressOn(/** @type {Element} */ (event.target));
    this.#tick();
    super.handleEvent(event);
    this.#tick();
  }

  /** Tells the widget the time, and again soon while it has a clock running. */
  #tick() {
    clearTimeout(this.#timer);
    const tenths = Math.floor((this.#then ?? Date.now()) / 100) % 2 ** 32;
    if (this.run(() => this.widget.tick(this.frame, tenths)) && this.host.isConnected) {
      this.#timer = window.setTimeout(() => this.#tick(), 250);
    }
  }

  /** @override */
  afterCall() {
    const [before, diary] = [this.#acts, this.#diary];
    this.#acts = this.widget.acts();
    if (!diary || !this.#press || before === this.#acts) return;
    if (diary.presses.length < MOST_PRESSES) diary.presses.push(this.#press);
    diary.hear(this.widget);
  }

  /** @param {Press} press */
  #find([path]) {
    /** @type {Element | undefined} */
    let element = this.frame;
    for (const index of path) element = element?.children[index];
    return /** @type {HTMLElement | undefined} */ (element);
  }

  /** @param {Press} press @param {HTMLElement | undefined} target */
  #play([, , value], target) {
    if (!target || target.closest("[hidden]")) return;
    if (value !== undefined) Object.assign(target, { value });
    target.dispatchEvent(new Event(value === undefined ? "click" : "change", { bubbles: true }));
  }
}

/** @param {Element} target @returns {Press} */
function pressOn(target) {
  const path = [];
  for (let element = target; element.parentElement; element = element.parentElement) {
    path.unshift([...element.parentElement.children].indexOf(element));
  }
  return target instanceof HTMLSelectElement ? [path, Date.now(), target.value] : [path, Date.now()];
}
