// Lets a mouse or a pen lay coins by dragging, to copy a real board. A finger keeps scrolling the page.

/** A press that slips less than this is still a press. */
const SLIP_PX = 12;

/** @param {HTMLElement} frame @param {(square: number, isFirst: boolean) => void} lay */
export function followDrags(frame, lay) {
  /** @type {{ first: number, last?: number, press: PointerEvent } | undefined} */
  let drag;
  /** @param {Event} event */
  const squareUnder = ({ target }) =>
    Number(
      /** @type {HTMLElement} */ (target).closest(".two-boards > .coins [data-square]")?.getAttribute("data-square"),
    );

  frame.addEventListener("pointerdown", (event) => {
    const { pointerType, pointerId, button } = event;
    const first = squareUnder(event);
    drag = pointerType !== "touch" && !button && first >= 0 ? { first, press: event } : undefined;
    // A pen's events would otherwise all go to the first square.
    if (drag && pointerType === "pen") /** @type {Element} */ (event.target).releasePointerCapture(pointerId);
  });
  frame.addEventListener("pointermove", (event) => {
    frame.classList.toggle("has-pen", event.pointerType === "pen");
    // A carousel round the widget claims the drag by cancelling its press.
    if (event.buttons !== 1 || drag?.press.defaultPrevented) drag = undefined;
    const square = squareUnder(event);
    if (!drag || !(square >= 0) || square === (drag.last ?? drag.first)) return;
    if (drag.last === undefined) {
      if (Math.hypot(event.x - drag.press.x, event.y - drag.press.y) < SLIP_PX) return;
      lay(drag.first, true);
    }
    drag.last = square;
    lay(square, false);
  });
  // A drag that ends where it began is a click too.
  frame.addEventListener("click", (event) => event.detail && drag?.last !== undefined && event.stopPropagation(), true);
}
