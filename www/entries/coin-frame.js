// For a host page: fits each embed.html frame to its widget, and tells it the colour of the page's text.

/** A frame that asks for one height this often, this quickly, is chasing the page's scrollbar. */
const [REPEATS, WINDOW_MS] = [3, 2000];

/** The latest times that each frame shrank. @type {WeakMap<HTMLIFrameElement, { height: number, time: number }[]>} */
const shrinkings = new WeakMap();

/** The snippets give a frame this much more than its widget needs. Taking it back would shift the post. */
const SPARE_PX = 2;

/** The frames that no longer have their snippet's height. @type {WeakSet<HTMLIFrameElement>} */
const resized = new WeakSet();

/**
 * Lazy loaders keep the address in a `data-` attribute, and some never copy it to `src`. Some hosts drop `.html`.
 * @param {Element} frame
 */
function addressOf({ attributes }) {
  const sources = [...attributes].filter(({ name }) => /^(src$|data-)/.test(name));
  return sources.find(({ value }) => /^([^?#]*\/)?embed(\.html)?([?#]|$)/.test(value.trim()))?.value;
}

/** Greets our frames inside these nodes, whose colour may have changed. @param {Node[]} nodes */
function greetWithin(nodes) {
  for (const frame of document.querySelectorAll("iframe")) {
    if (addressOf(frame) && nodes.some((node) => node.contains(frame.parentNode))) greet(frame);
  }
}

/** @param {HTMLIFrameElement} frame */
function greet(frame) {
  // A sandboxed frame has no origin to name.
  frame.contentWindow?.postMessage({ coinFrame: "host", color: getComputedStyle(frame).color }, "*");
}

/** @param {HTMLIFrameElement} frame @param {number} height */
function mayShrink(frame, height) {
  const time = performance.now();
  const recent = (shrinkings.get(frame) ?? []).filter((earlier) => time - earlier.time < WINDOW_MS);
  shrinkings.set(frame, [...recent, { height, time }]);
  return recent.filter((earlier) => earlier.height === height).length < REPEATS;
}

/** @param {HTMLIFrameElement} frame @param {number} height */
function fit(frame, height) {
  frame.style.colorScheme = "light";
  const spare = frame.clientHeight - height;
  if (!resized.has(frame) && spare >= 0 && spare <= SPARE_PX) return;
  if (spare > 0 && !mayShrink(frame, height)) return;
  resized.add(frame);
  Object.assign(frame.style, { height: `${height}px`, boxSizing: "content-box" });
}

/** @param {MessageEvent} event */
function hearFrame({ source, origin, data }) {
  if (data?.coinFrame !== "height" || !Number.isFinite(data.height) || data.height <= 0) return;
  const frame = [...document.querySelectorAll("iframe")].find(({ contentWindow }) => contentWindow === source);
  const address = frame && addressOf(frame);
  if (!address || (origin !== "null" && origin !== new URL(address, document.baseURI).origin)) return;
  // The frame answers a greeting with its height, and that answer is not greeted.
  if (data.isFitted) fit(frame, data.height);
  else greet(frame);
}

if (!Reflect.has(window, Symbol.for("coin-frame"))) {
  Reflect.set(window, Symbol.for("coin-frame"), true);
  addEventListener("message", hearFrame);
  // Pages change theme with the system, or by an attribute of anything round the frame, perhaps through a fade.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => greetWithin([document]));
  const themeWatcher = new MutationObserver((records) => greetWithin(records.map(({ target }) => target)));
  themeWatcher.observe(document, { attributes: true, subtree: true });
  addEventListener("transitionend", ({ target }) => greetWithin([/** @type {Node} */ (target)]));
  greetWithin([document]);
}
