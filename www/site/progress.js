// Keeps what the reader has done in each figure, and marks the scenes that they have won.

import { DIARY } from "../widget/keepers.js";
import { make } from "./dom.js";
import { keeper } from "./keeper.js";
import { t } from "./words.js";

/** @import { Diary, Press } from "../widget/keepers.js" */
/** @typedef {{ seed: number, presses: Press[], isWon?: boolean, guess?: number }} Progress */

/** A whole game has a keeper of its own, and a figure with no still follows the two boards. */
const FIGURES = "[id][data-still]:not([player]), #dare-figure";

/** @param {(figure: Element, progress: Progress) => void} [onChange] */
export function keepProgress(onChange) {
  for (const figure of document.querySelectorAll(FIGURES)) {
    // In offline.html, the story and the game both ask.
    if (DIARY in figure) continue;
    const seed = 1 + Math.floor(Math.random() * 2 ** 31);
    // Presses on one dare's board say nothing of another's.
    const name = [figure.id, ...["squares", "board", "heads"].map((one) => figure.getAttribute(one))].join();
    const kept = keeper.keep(name, /** @returns {Progress} */ () => progress);
    /** @type {Progress} */
    const progress = keeper.notes()[name] ?? kept ?? { seed, presses: [] };
    // Back may wake this page from memory, after the reader has played on in a later visit.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && keeper.notes()[name]?.presses.length > progress.presses.length) location.reload();
    });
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
      keeper.note(name, progress);
      keeper.save();
    };
    Object.assign(figure, { [DIARY]: { seed: progress.seed, presses: progress.presses, hear } });
    if (progress.presses.length) show();
  }
  layCoins();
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
