// Gets each page ready for paper.

import { byId } from "./dom.js";
import { showControls } from "./drawers.js";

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

/** A page prints the paper that is open. With none open, play.html prints the crib, and offline.html itself. */
export function connectPrinting() {
  const drawers = ["lesson", "crib", "class"].map((id) => byId(id, HTMLDetailsElement));
  const { classList } = document.documentElement;
  const printsOnlyPaper = classList.contains("prints-paper");
  for (const drawer of drawers) {
    drawer.querySelector("[data-prints]")?.addEventListener("click", () => print());
    showControls(drawer.querySelector("p.needs-script"));
  }
  addEventListener("beforeprint", () => {
    const isAnyOpen = drawers.some(({ open }) => open);
    if (!printsOnlyPaper) classList.toggle("prints-paper", isAnyOpen);
    else if (!isAnyOpen) byId("crib", HTMLDetailsElement).open = true;
  });
}
