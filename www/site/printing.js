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

export function connectCard() {
  const button = byId("print-card", HTMLButtonElement);
  const { classList } = document.documentElement;
  button.addEventListener("click", () => {
    classList.add("prints-card");
    print();
  });
  addEventListener("afterprint", () => classList.remove("prints-card"));
  showControls(button);
}

/** A page prints the paper that is open. With none open, it prints itself. */
export function connectPrinting() {
  const drawers = ["lesson", "crib", "class"].map((id) => byId(id, HTMLDetailsElement));
  for (const drawer of drawers) {
    drawer.querySelector("[data-prints]")?.addEventListener("click", () => print());
    showControls(drawer.querySelector("p.needs-script"));
  }
  addEventListener("beforeprint", () => {
    const isAnyOpen = drawers.some(({ open }) => open);
    document.documentElement.classList.toggle("prints-paper", isAnyOpen);
  });
}
