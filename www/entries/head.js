// Inside every page's head, so it runs before the first paint. docs/publishing.md gives its hash.

const { classList } = document.documentElement;

// A still shows a figure's opening, which is false for a link and for a reader who is coming back.
const hasLink = /[?&;](squares|board|heads|target|labels|answer|dare)\b|#game/.test(location.search + location.hash);
classList.toggle("has-no-link", !hasLink);
classList.toggle("is-fresh", !hasLink && !history.state);
try {
  const page = location.pathname.replace(/.*\/|\.html/g, "") || "index";
  if (sessionStorage.getItem(`64-coins on ${page}`)) classList.remove("is-fresh");
} catch {
  // With storage refused, there is no earlier visit to go on from.
}

/** Notes a press on a still, for its figure to play when it wakes. @param {Event} event */
function notePress(event) {
  const [target] = event.composedPath();
  const still = target instanceof Element && /** @type {{ pressed?: Set<Element> }?} */ (target.closest(".is-still"));
  if (!still || classList.contains("has-no-widgets")) return;
  const isSquare = target.matches("[role=gridcell]");
  if (event instanceof KeyboardEvent) {
    if (!isSquare || !/^(Enter| )$/.test(event.key)) return;
    event.preventDefault();
  }
  // A second press on one thing is impatience, and must not undo the first.
  still.pressed = (still.pressed ?? new Set()).add(target);
  target.closest("button, [role=gridcell]")?.toggleAttribute("data-pressed", true);
}
for (const type of ["click", "keydown", "input"]) addEventListener(type, notePress, true);

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && target.defer && classList.add("has-no-widgets"),
  true,
);

// The far chapters need not be laid out before the first screen. But a link to a heading, a reload and Back all need
// their true heights, to land in the right place.
classList.toggle("top-first", !history.state && !location.hash);
addEventListener("scroll", () => classList.remove("top-first"), { once: true });
addEventListener("load", () => {
  classList.remove("top-first");
  // This reports after the next layout. A chapter that is in sight would count as shifted, so it waits until it is not.
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (!isIntersecting) target.classList.add("has-been-far");
  });
  for (const chapter of document.querySelectorAll(".chapter")) observer.observe(chapter);
});
