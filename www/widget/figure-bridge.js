// Keeps a <coin-figure for="…"> and its <coin-puzzle> on one position, by the puzzle's public interface.

import { PageBridge } from "./page-bridge.js";
import { guardPresses } from "./press-guard.js";

/** @import { CoinPuzzleElement } from "../package/element.js" */

export class FigureBridge extends PageBridge {
  /** @type {CoinPuzzleElement | undefined} */
  #puzzle;
  /** @type {AbortController | undefined} */
  #connection;

  /** @override */
  open() {
    guardPresses(this.frame);
    super.open();
  }

  /** @override @param {boolean} isOnDark */
  connect(isOnDark) {
    super.connect(isOnDark);
    this.#connection?.abort();
    this.#connection = new AbortController();
    const options = { signal: this.#connection.signal, capture: true };
    const tree = this.host.getRootNode();
    tree.addEventListener("update", (event) => this.#hear(event.target), options);
    // The puzzle may come later in the page.
    tree.addEventListener("DOMContentLoaded", () => this.#read(), options);
    this.#read();
    if (!this.#puzzle) queueMicrotask(() => this.#read());
  }

  /** @override */
  disconnect() {
    this.#connection?.abort();
    this.#connection = this.#puzzle = undefined;
    super.disconnect();
  }

  /** @override @param {string[]} names */
  configure(names) {
    const isRelinked = names.includes("for") || names.includes("kind");
    // A new kind deals coins of its own, which must not reach the puzzle.
    if (isRelinked) this.#puzzle = undefined;
    super.configure(names);
    if (isRelinked) this.#read(true);
  }

  /** @param {EventTarget | null} source */
  #hear(source) {
    if (source === this.host) this.#write();
    else if (source instanceof Element && source.id && this.#ids().includes(source.id)) this.#read();
  }

  /** `for` as written and without curly quotes, since an editor may have curled the puzzle's id too. */
  #ids() {
    const id = this.host.getAttribute("for");
    return id === null ? [] : [id, id.replace(/^[\u2018-\u201f\u2033]|[\u2018-\u201f\u2033]$/g, "")];
  }

  /** @param {boolean} [evenIfUnlinked] */
  #read(evenIfUnlinked) {
    const ids = this.#ids();
    if (!this.#connection || (!ids.length && !evenIfUnlinked)) return;
    const tree = /** @type {Document} */ (this.host.getRootNode());
    const found = ids.map((id) => tree.getElementById(id)).find(Boolean);
    if (!found && document.readyState === "loading") return;
    if (found) customElements.upgrade(found);
    const puzzle = found?.localName === "coin-puzzle" ? /** @type {CoinPuzzleElement} */ (found) : undefined;
    const { squares, board, target } = puzzle ?? {};
    this.#puzzle = undefined;
    if (this.run(() => this.widget.follow(this.frame, squares, board, target))) this.#puzzle = puzzle;
  }

  #write() {
    const [puzzle, position] = [this.#puzzle, this.position];
    if (!puzzle || !position) return;
    const { squares, board, target } = position;
    if (puzzle.squares !== squares || puzzle.board !== board || puzzle.target !== target) {
      Object.assign(puzzle, { squares, board, target });
    }
  }
}
