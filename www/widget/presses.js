// Keeps presses working under carousels and fast-tap scripts, which cancel them and cannot see into a shadow root.

/** @param {HTMLElement} host @param {HTMLElement} frame */
export function keepPresses(host, frame) {
  /** What was last touched, until a click reaches it. @type {Element | undefined} */
  let touched;
  /** @type {Record<string, Event>} */
  const latest = {};

  /** @param {Event} event */
  function hear(event) {
    const target = /** @type {Element} */ (event.target);
    // Only a press that nobody cancels opens a menu, or a phone's keyboard.
    if (target.closest("input,select")) event.stopPropagation();
    latest[event.type] = event;
    touched = target;
  }
  for (const type of ["pointerdown", "touchstart", "touchend"]) frame.addEventListener(type, hear, { passive: true });

  /** A cancelled press gives no focus, and the arrows would then go to the page. */
  function focusSquare() {
    const square = /** @type {HTMLElement | undefined} */ (touched?.closest("[role=gridcell]"));
    if (latest.pointerdown?.defaultPrevented) square?.focus({ preventScroll: true, focusVisible: false });
    touched = undefined;
  }
  frame.addEventListener("click", focusSquare, true);

  // The click that a script sends in place of a touch stops at the host. It may cancel the touch only afterwards.
  host.addEventListener("click", ({ detail, clientX, clientY }) =>
    queueMicrotask(() => {
      if (latest.touchstart?.defaultPrevented || latest.touchend?.defaultPrevented) {
        touched?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail, clientX, clientY }));
      }
    }),
  );
}
