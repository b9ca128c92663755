// "Dare a friend": each time, a link to new coins, which dare.html judges by itself.

import { byId, copy } from "./dom.js";
import { showControls } from "./drawers.js";
import { keeper } from "./keeper.js";
import { t } from "./words.js";

export function connectDare() {
  const link = document.getElementById("dare-link");
  if (!(link instanceof HTMLAnchorElement)) return;
  /** @param {string | undefined} search */
  const showSent = (search) => search && Object.assign(link, { search, hidden: false });
  showSent(keeper.keep("dare", () => link.search));

  let sentAt = Number.NEGATIVE_INFINITY;
  byId("dare-send", HTMLButtonElement).addEventListener("click", async ({ timeStamp }) => {
    // A double tap is one dare.
    if (timeStamp - sentAt < 1000) return;
    sentAt = timeStamp;
    const search = `?board=${CoinPuzzle.randomBoard()}`;
    const url = new URL(search, link.href).href;
    try {
      await navigator.share({ text: t("One of these 64 squares hides a key. Can you tell which?"), url });
    } catch (error) {
      // Closing the share sheet is no failure. Having none is.
      if (/** @type {Error} */ (error).name === "AbortError") return;
      copy(url, byId("dare-note", HTMLElement));
    }
    showSent(search);
    keeper.save();
  });
  showControls(link);
}
