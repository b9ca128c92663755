// Keeps the second half of a double tap from landing on a screen that nobody has seen yet.

/** The longest gap that phones and desktops take for a double press. */
const GUARD_MS = 500;

/**
 * After a press changes the screen, the styles cover that spot for a moment. Presses anywhere else,
 * and keys, pass. So do runs of presses on squares, lamps and answers, which stay where they are.
 * @param {HTMLElement} frame
 */
export function guardPresses(frame) {
  // A figure's button that stays, such as Next, may be pressed as fast as the reader likes.
  const words = () => frame.querySelector(".game, .story")?.textContent;
  /** @type {string | null | undefined} */
  let before;
  let timer = 0;
  frame.addEventListener("click", () => (before = words()), true);
  frame.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const pressed = /** @type {Element} */ (target);
    const isGone = !pressed.isConnected || pressed.closest("[hidden]");
    const hasChanged = isGone || (pressed.closest("button:not(.lamp, .choice)") && words() !== before);
    // A key's click has no count, and no place.
    if (!detail || !hasChanged) return;
    // In shares of the frame, which a slide deck may have scaled.
    const { x, y, width, height } = frame.getBoundingClientRect();
    frame.style.setProperty("--pressed", `${((clientX - x) / width) * 100}% ${((clientY - y) / height) * 100}%`);
    frame.classList.add("guarded");
    clearTimeout(timer);
    timer = window.setTimeout(() => frame.classList.remove("guarded"), GUARD_MS);
  });
}
