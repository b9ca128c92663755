// Terms in the prose that light up their part of a figure. A term is live only while that figure is in sight.

import { byId } from "./dom.js";

const IN_SIGHT = 0.8;

export function connectTerms() {
  for (const term of document.querySelectorAll("[data-lights]")) {
    if (term instanceof HTMLElement) connectTerm(term);
  }
}

/** @param {HTMLElement} term Its second class names what it lights. */
function connectTerm(term) {
  const widget = byId(String(term.dataset.lights), HTMLElement);
  const isLive = () => term.hasAttribute("tabindex");
  new IntersectionObserver(
    (entries) => {
      if (Number(entries.at(-1)?.intersectionRatio) >= IN_SIGHT) term.tabIndex = 0;
      else if (document.activeElement !== term) term.removeAttribute("tabindex");
    },
    { threshold: IN_SIGHT },
  ).observe(widget);
  for (const type of ["pointerenter", "focus"]) {
    term.addEventListener(type, () => isLive() && widget.setAttribute("highlight", String(term.classList[1])));
  }
  for (const type of ["pointerleave", "blur"]) {
    term.addEventListener(type, () => document.activeElement === term || widget.removeAttribute("highlight"));
  }
}
