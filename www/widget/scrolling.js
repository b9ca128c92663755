// Boards that are too large for their box: shows where there is more, and brings the square that matters into view.

export class Scrolling {
  #frame;
  /** It reports just after a layout, so measuring costs nothing more. */
  #observer = new ResizeObserver(() => this.#look());
  /** The square that each board last brought into view. @type {WeakMap<Element, Element | null>} */
  #shown = new WeakMap();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    frame.addEventListener("scroll", ({ target }) => markEdges(/** @type {HTMLElement} */ (target)), true);
  }

  /** Looks at the boards after the next layout. */
  refresh() {
    this.#observer.disconnect();
    this.#observer.observe(this.#frame);
  }

  /** Leaves a board where it is, since nothing may slide under a finger. @param {Element | null} board */
  hold(board) {
    if (board) this.#shown.set(board, squareToShow(board));
  }

  #look() {
    for (const board of /** @type {NodeListOf<HTMLElement>} */ (this.#frame.querySelectorAll(".board"))) {
      const square = squareToShow(board);
      if (!board.clientWidth) continue;
      if (square && square !== this.#shown.get(board)) reveal(square, board);
      this.hold(board);
      markEdges(board);
    }
  }
}

/** The coin to flip, or else the target. @param {Element} board */
const squareToShow = (board) => (board.querySelector(".flip") ?? board.querySelector(".target"))?.parentElement ?? null;

/** Centres the square if it is near an edge or past it. scrollIntoView would move the page too. @param {HTMLElement} square @param {HTMLElement} board */
function reveal({ offsetLeft, offsetTop, offsetWidth: side }, board) {
  const place = (/** @type {number} */ start, /** @type {number} */ scrolled, /** @type {number} */ room) =>
    start < scrolled + side || start + 2 * side > scrolled + room ? start - (room - side) / 2 : scrolled;
  board.scrollTo(
    place(offsetLeft, board.scrollLeft, board.clientWidth),
    place(offsetTop, board.scrollTop, board.clientHeight),
  );
}

/** Names the edges past which there is more, for the styles to fade. @param {HTMLElement} box */
function markEdges(box) {
  const { scrollLeft: left, scrollTop: top } = box;
  const [right, bottom] = [box.scrollWidth - box.clientWidth - left, box.scrollHeight - box.clientHeight - top];
  const edges = Object.entries({ left, top, right, bottom }).flatMap(([edge, more]) => (more > 1 ? edge : []));
  const more = edges.join(" ");
  if (more !== (box.dataset.more ?? "")) box.dataset.more = more;
}
