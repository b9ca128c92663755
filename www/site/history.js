// Rewrites the page's address without adding to its history.

/** Safari refuses more than 100 rewrites of the address in 10 seconds. */
const [BURST, WINDOW_MS] = [16, 2000];

/** When each of the latest rewrites happened. @type {number[]} */
const times = [];
let timer = 0;

/** Drops a rewrite that is still waiting. */
export function cancelRewrite() {
  clearTimeout(timer);
}

/**
 * Rewrites the address at once, or after a burst of changes as soon as the browser allows.
 * @param {() => string} address Asked for at the moment of writing.
 * @param {boolean} [isUrgent] Never wait.
 * @param {unknown} [state] What this entry of the history remembers, if that has changed.
 */
export function rewriteAddress(address, isUrgent, state = history.state) {
  cancelRewrite();
  const wait = isUrgent || times.length < BURST ? 0 : Number(times[0]) + WINDOW_MS - performance.now();
  if (wait > 0) {
    timer = window.setTimeout(rewriteAddress, wait, address, false, state);
    return;
  }
  if (times.push(performance.now()) > BURST) times.shift();
  try {
    history.replaceState(state, "", address());
  } catch {
    // A sandboxed frame has no history, and the page works without it.
  }
}
