// Keeps the keys that a control uses from the page. Slide decks and books bind them too, and cannot see
// into a shadow root to tell what has the focus.

const IN_A_FIELD = /^(?!Tab$|Escape$)/;
const IN_A_GRID = /^( $|Enter|Home|End|Arrow|Page)/;
const ON_A_BUTTON = /^( $|Enter)/;

/** @param {KeyboardEvent} event */
export function keepUsedKey(event) {
  const control = /** @type {Element} */ (event.target);
  const used = control.matches("input,select")
    ? IN_A_FIELD
    : control.matches("[role=gridcell]")
      ? IN_A_GRID
      : ON_A_BUTTON;
  const isShortcut = event.altKey || event.metaKey || (event.ctrlKey && !/Home|End/.test(event.key));
  if (!isShortcut && used.test(event.key)) event.stopPropagation();
}
