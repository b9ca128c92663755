// Picks light or dark from the page round a widget.

/** False for what the browser is skipping. An older one, which cannot say, skips nothing. @param {Element} element */
export const isRendered = (element) => element.checkVisibility?.({ contentVisibilityAuto: true }) ?? true;

/** Light text means a dark page, whatever the system prefers. @param {HTMLElement} host */
export function isOnDarkPage(host) {
  // Asking for the style of what the browser is skipping would make it do the work after all.
  let shown = host;
  while (shown.parentElement && !isRendered(shown)) shown = shown.parentElement;
  const color = getComputedStyle(shown).color;
  const [first = 0, green = 0] = color.match(/(?<=[( ])[\d.]+/g)?.map(Number) ?? [];
  const lightness = /^rgb/.test(color) ? (first + 2 * green) / 765 : /^l/.test(color) ? first / 100 : first;
  return lightness > 0.55;
}

/** @param {HTMLElement} frame @param {boolean} isOnDark */
export function showTheme(frame, isOnDark) {
  frame.classList.toggle("on-dark", isOnDark);
}

/** Keeps the frame's theme in step with the page's. @param {HTMLElement} host @param {HTMLElement} frame */
export function followTheme(host, frame) {
  const check = () => showTheme(frame, isOnDarkPage(host));
  // The frame's colour has a transition, so that we hear when the page changes it.
  frame.ontransitionend = ({ target }) => target === frame && check();
  // A hidden frame hears nothing, but its size changes when it is shown again.
  new ResizeObserver(check).observe(frame);
}
