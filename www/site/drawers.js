// Every <details> on a page: a link to one opens it, and those that were open are open again after Back or a reload.

import { keeper } from "./keeper.js";

/** @typedef {Record<number, string>} Heights Of those that are open, by their place in the page. */

export function connectDrawers() {
  const drawers = [...document.querySelectorAll("details")];

  /** @returns {Heights} */
  const measure = () =>
    Object.fromEntries(drawers.flatMap((drawer, place) => (drawer.open ? [[place, heightOf(drawer)]] : [])));

  /** @param {Heights} [heights] */
  function reopen(heights = {}) {
    for (const [place, drawer] of drawers.entries()) {
      if (!heights[place]) continue;
      open(drawer);
      // What a script has yet to fill must have its room, or the browser would scroll back to the wrong place.
      if (isWaiting(drawer)) drawer.style.setProperty("--held", heights[place]);
    }
  }

  /** @param {HTMLDetailsElement} drawer */
  function open(drawer) {
    // Older browsers ignore `name`, which lets only one of a group be open.
    const group = drawer.getAttribute("name");
    for (const other of drawers) if (group && other.getAttribute("name") === group) other.open = other === drawer;
    drawer.open = true;
  }

  function followLink() {
    const drawer = drawers.find(({ id }) => id && id === /^#([\w-]+)/.exec(location.hash)?.[1]);
    if (!drawer) return;
    open(drawer);
    drawer.scrollIntoView();
  }

  /** A drawer that opened below the screen would seem to have done nothing. @param {HTMLDetailsElement} drawer */
  function showPressed(drawer) {
    if (!drawer.open) return;
    open(drawer);
    bringIntoView(drawer);
  }

  for (const drawer of drawers.filter((drawer) => drawer.matches(".drawer"))) {
    const show = () => drawer.addEventListener("toggle", () => showPressed(drawer), { once: true });
    drawer.querySelector("summary")?.addEventListener("click", show);
  }
  addEventListener("popstate", ({ state }) => (state ? reopen(state.values?.drawers) : followLink()));
  reopen(keeper.keep("drawers", measure));
  if (!keeper.isReturning) followLink();
}

/** @param {HTMLDetailsElement} drawer */
const heightOf = (drawer) => (drawer.matches(".drawer") ? getComputedStyle(drawer).height : "auto");

const WAITING = ".needs-script:not(.is-ready)";

/** @param {Element} drawer */
const isWaiting = (drawer) => drawer.matches(WAITING) || drawer.querySelector(WAITING);

/** Shows controls whose script has come. Until then they hold their room, unseen. @param {Element | null} control */
export function showControls(control) {
  control?.closest(".needs-script")?.classList.add("is-ready");
  const drawer = control?.closest("details");
  if (drawer && !isWaiting(drawer)) drawer.style.removeProperty("--held");
}

/** @param {Element} drawer */
export function bringIntoView(drawer) {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  drawer.scrollIntoView({ block: "nearest", behavior });
}
