// Gets each page ready for paper.

import { byId } from "./dom.js";

/** Paper cannot be pressed, so open every answer for printing, and close them again after. */
export function openAnswersToPrint() {
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll(".chapter details:not([open])")];
    for (const details of closed) details.toggleAttribute("open", true);
    const close = () => {
      for (const details of closed) details.removeAttribute("open");
    };
    addEventListener("afterprint", close, { once: true });
  });
}

/** The game's page prints whichever of the crib and the class sheet is open, and the crib if neither is. */
export function connectPrinting() {
  const drawers = [byId("crib", HTMLDetailsElement), byId("class", HTMLDetailsElement)];
  for (const drawer of drawers) {
    drawer.querySelector("[data-prints]")?.addEventListener("click", () => print());
    if (location.hash === `#${drawer.id}`) drawer.open = true;
    // Older browsers ignore `name`, and would print both.
    drawer.addEventListener("toggle", () => {
      for (const other of drawers) if (drawer.open && other !== drawer) other.open = false;
    });
  }
  addEventListener("beforeprint", () => {
    if (!drawers.some(({ open }) => open)) byId("crib", HTMLDetailsElement).open = true;
  });
}
