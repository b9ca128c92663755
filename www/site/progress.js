// Keeps what the reader has done in each figure, and marks the scenes that they have won.

import { DIARY } from "../widget/keepers.js";
import { make } from "./dom.js";
import { keeper } from "./keeper.js";
import { t } from "./words.js";

/** @import { Diary, Press } from "../widget/keepers.js" */
/** @typedef {{ seed: number, presses: Press[], isWon?: boolean, guess?: number }} Progress */

/** A whole game has a keeper of its own, and a figure with no still follows the two boards. */
const FIGURES = "[id][data-still]:not([player]), #dare-figure";
/** The links that lead back to a reader's progress. The site's name starts afresh, and so does a lesson. */
const ONWARD = 'a:is([href^="index.html"], [href^="deeper.html"]):not([href*="?"], [hreflang], .name, .paper a)';

/** @param {(figure: Element, progress: Progress) => void} [onChange] */
export function keepProgress(onChange) {
  for (const figure of document.querySelectorAll(FIGURES)) {
    // In offline.html, the story and the game both ask.
    if (DIARY in figure) continue;
    const seed = 1 + Math.floor(Math.random() * 2 ** 31);
    /** @type {Progress} */
    const progress = keeper.keep(figure.id, /** @returns {Progress} */ () => progress) ?? { seed, presses: [] };
    const show = () => {
      figure.closest(".has-scene")?.classList.toggle("is-won", Boolean(progress.isWon));
      showCoins();
      onChange?.(figure, progress);
    };
    /** @type {Diary["hear"]} */
    const hear = (widget) => {
      if (!progress.presses.length) return;
      progress.guess ??= widget.guessed();
      progress.isWon ||= widget.won();
      show();
      keeper.save();
    };
    Object.assign(figure, { [DIARY]: { seed: progress.seed, presses: progress.presses, hear } });
    if (progress.presses.length) show();
  }
  layCoins();
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(ONWARD))) {
    link.addEventListener("click", () => keeper.handOver(link));
  }
}

/** A coin for each scene, in the bar and at the story's end. Each links to its scene. */
function layCoins() {
  const headings = [...document.querySelectorAll(".has-scene > h2")];
  for (const place of headings.length
    ? document.querySelectorAll(":is(.bar > nav, .dare > button):not(.progress + *)")
    : []) {
    const row = Object.assign(make("span"), { className: "progress", role: "group", ariaLabel: t("Your progress") });
    row.append(...headings.map(({ id }) => Object.assign(make("a"), { href: `#${id}` })));
    place.before(row);
  }
  showCoins();
}

function showCoins() {
  for (const coin of document.querySelectorAll(".progress > a")) {
    const heading = document.querySelector(`${coin.getAttribute("href")}`);
    const isWon = Boolean(heading?.closest(".is-won"));
    const name = isWon ? t("{scene}, done", { scene: `${heading?.textContent}` }) : `${heading?.textContent}`;
    coin.classList.toggle("is-won", isWon);
    if (coin.getAttribute("title") !== name) coin.setAttribute("title", name);
  }
}
