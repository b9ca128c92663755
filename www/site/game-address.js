// Keeps the page's game. One with friends is in the fragment too, which no server sees.

import { KEEPER } from "../widget/keepers.js";
import { keeper } from "./keeper.js";

/** @import { GameKeeper } from "../widget/keepers.js" */

const MARKER = "#game=";

/** A link can be cut short inside the marker too, or have it escaped. The element says what is wrong. @param {string} hash */
const isGameLink = (hash) => /^#game[=%]/.test(hash) || (hash.length > 1 && MARKER.startsWith(hash));

/** @param {Element} game It plays by links if it has `link-page`. A friend could not open one into offline.html. */
export function keepGame(game) {
  const hasLinks = game.hasAttribute("link-page");
  let saved = "";
  /** The address holds a link that the game has not yet opened or dropped. */
  let isPending = false;

  /** @type {GameKeeper} */
  const kept = {
    memo: keeper.keep(game.id, /** @returns {string} */ () => kept.memo) ?? "",
    keep(memo, code) {
      if (!memo || (memo === kept.memo && code === saved && !isPending)) return;
      // Reopening a game leaves the reader at the heading that they had gone to.
      const isPlayed = Boolean(code) && memo !== kept.memo;
      [kept.memo, saved, isPending] = [memo, code, false];
      if (hasLinks && (isPlayed || isGameLink(keeper.fragment))) showCode();
      else keeper.save();
    },
  };
  Object.assign(game, { [KEEPER]: kept });
  if (!hasLinks) return;

  /** Replaces the entry, so that Back never leads to an earlier player's turn. */
  function showCode() {
    keeper.fragment = saved && MARKER + saved;
  }

  function openLink() {
    isPending = isGameLink(keeper.link);
    if (isPending) game.setAttribute("game", keeper.link);
    else game.removeAttribute("game");
  }

  addEventListener("popstate", () => {
    openLink();
    if (!isPending && isGameLink(keeper.fragment)) showCode();
  });
  game.setAttribute("link-page", location.href.replace(/[?#].*/, ""));
  openLink();
}
