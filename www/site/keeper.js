// Keeps a page's state through Back and reload, and its address in step.
//
// A visit is all the entries of the tab's history that one page has made, by links to its own headings. The visit has
// one state, which is written into whichever entry is current.

/** Safari allows 100 rewrites in 30 seconds. After a burst, ours come at this pace. */
const [BURST, GAP_MS] = [30, 500];

/** @typedef {Pick<Location, "pathname" | "search">} Address */

/** A page's name, which is the same in any language and with or without `.html`. @param {Address} address */
const pageOf = ({ pathname }) => `${pathname.split("/").at(-1)}`.replace(".html", "") || "index";
/** Where the tab holds the state for the next visit to this address. Any other link shows its own board. @param {Address} address */
const handedTo = (address) => `64-coins for ${pageOf(address)}${address.search}`;
/** Where it holds what outlasts a visit to a page. `head.js` looks there too. @param {string} page */
const notesOn = (page) => `64-coins on ${page}`;

class Keeper {
  /** The reader has come back to this visit, and did not just arrive by a link. */
  isReturning = Boolean(history.state?.visit);
  /** @type {string} */
  #visit = history.state?.visit ?? `64-coins ${Date.now()}`;
  /** @type {Record<string, any>} */
  #values = this.#takeParked() ?? history.state?.values ?? this.#takeParked(handedTo(location)) ?? {};
  /** @type {Map<string, () => unknown>} */
  #readers = new Map();
  /** A fragment of ours that is waiting to be written. @type {string | undefined} */
  #fragment;
  /** When the rewrites so far will have been paid for. */
  #paidAt = Number.NEGATIVE_INFINITY;
  #timer = 0;
  #hasHistory = false;

  constructor() {
    for (const type of ["toggle", "input", "change"]) {
      document.addEventListener(type, ({ target }) => isControl(target) && this.save(), true);
    }
    addEventListener("popstate", () => {
      this.#fragment = undefined;
      this.#write();
    });
    addEventListener("pagehide", () => this.#park());
    addEventListener("pageshow", () => this.#takeParked());
    this.#write();
  }

  /**
   * Keeps whatever `read` gives from now on, and returns what it last gave in this visit.
   * @template T @param {string} name @param {() => T} read @returns {T | undefined}
   */
  keep(name, read) {
    this.#readers.set(name, read);
    return this.#values[name];
  }

  /** The query that the page last asked for, or else the one that the reader came by. @returns {string} */
  get query() {
    return this.#values.query ?? location.search;
  }

  set query(query) {
    this.#values.query = query;
    this.save();
  }

  get fragment() {
    return this.#fragment ?? location.hash;
  }

  set fragment(fragment) {
    this.#fragment = fragment;
    this.save();
  }

  /** The fragment, unless the page wrote it. One of our own says nothing that is not kept. */
  get link() {
    return this.#isFragmentOurs() ? "" : location.hash;
  }

  /** Writes the entry at once, or after a burst as soon as the browser allows. */
  save() {
    const wait = this.#paidAt - BURST * GAP_MS - performance.now();
    if (wait > 0) this.#writeIn(wait);
    else this.#write();
  }

  /** Lets the same page in another language go on from here. @param {Address} address */
  handOver(address) {
    this.#park(handedTo(address));
  }

  /** What was noted for a page on any visit in this tab. @returns {Record<string, any>} */
  notes(page = pageOf(location)) {
    return this.#readParked(notesOn(page)) ?? {};
  }

  /** @param {string} name @param {unknown} value */
  note(name, value, page = pageOf(location)) {
    this.#park(notesOn(page), { ...this.notes(page), [name]: value });
  }

  #isFragmentOurs() {
    return this.#fragment !== undefined || Boolean(history.state?.isFragmentOurs);
  }

  #sample() {
    for (const [name, read] of this.#readers) this.#values[name] = read();
    return this.#values;
  }

  /** @param {number} milliseconds */
  #writeIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#write(), milliseconds);
  }

  #write() {
    clearTimeout(this.#timer);
    this.#paidAt = Math.max(this.#paidAt, performance.now()) + GAP_MS;
    const address = Object.assign(new URL(location.href), { search: this.query, hash: this.fragment });
    const state = { visit: this.#visit, values: this.#sample(), isFragmentOurs: this.#isFragmentOurs() };
    try {
      history.replaceState(state, "", address);
      [this.#fragment, this.#hasHistory] = [undefined, true];
    } catch {
      // A browser that has had too many rewrites will relent. A sandboxed frame never takes one.
      if (this.#hasHistory) this.#writeIn(GAP_MS);
    }
  }

  /** The entry may be behind, and the reader may come back to another. So the tab holds the state while we are away. */
  #park(name = this.#visit, values = this.#sample()) {
    try {
      sessionStorage.setItem(name, JSON.stringify(values));
    } catch {
      // With storage refused, the entry still has all but the last moment.
    }
  }

  /** @param {string} name */
  #readParked(name) {
    try {
      return JSON.parse(`${sessionStorage.getItem(name)}`);
    } catch {
      return undefined;
    }
  }

  #takeParked(name = this.#visit) {
    const parked = this.#readParked(name);
    if (parked) sessionStorage.removeItem(name);
    return parked;
  }
}

/** @param {EventTarget | null} target */
const isControl = (target) => target instanceof Element && target.matches("details, input, select, textarea");

/** A page may have several scripts, and they share one keeper. */
const SHARED = Symbol.for("64-coins keeper");
if (!Reflect.has(window, SHARED)) Reflect.set(window, SHARED, new Keeper());

/** @type {Keeper} */
export const keeper = Reflect.get(window, SHARED);

/** Text that is any longer is no board, and could overfill the history. */
const LONGEST_TEXT = 100_000;

/** Keeps what the reader has chosen or typed in these fields. @param {Iterable<Element>} fields */
export function keepFields(fields) {
  for (const field of /** @type {Iterable<HTMLInputElement>} */ (fields)) {
    const isBox = field.type === "checkbox";
    const read = () => (isBox ? field.checked : field.value.slice(0, LONGEST_TEXT));
    const kept = keeper.keep(`field ${field.id || field.name}`, read);
    if (kept !== undefined) Reflect.set(field, isBox ? "checked" : "value", kept);
  }
}
