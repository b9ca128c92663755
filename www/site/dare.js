// "Dare a friend": a link to new coins, which dare.html judges by itself.

import { byId, copy } from "./dom.js";
import { showControls } from "./drawers.js";

export function connectDare() {
  const link = document.getElementById("dare-link");
  if (!(link instanceof HTMLAnchorElement)) return;
  // New coins, so that the friend's own turn at the story is not spoiled.
  link.search = `board=${CoinPuzzle.randomBoard()}`;
  byId("dare-send", HTMLButtonElement).addEventListener("click", async () => {
    try {
      await navigator.share({ text: "One of these 64 squares hides a key. Can you tell which?", url: link.href });
    } catch (error) {
      // Closing the share sheet is no failure. Having none is.
      if (/** @type {Error} */ (error).name !== "AbortError") copy(link.href, byId("dare-note", HTMLElement));
    }
  });
  showControls(link);
}
