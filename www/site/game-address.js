// Keeps a game with friends in the page's fragment, which no server sees. The tab's history keeps the
// rest, such as a round played alone and the ladder.

import { KEEPER } from "../widget/game-keeper.js";
import { cancelRewrite, rewriteAddress } from "./history.js";

/** @import { Keeper } from "../widget/game-keeper.js" */

const MARKER = "#game=";

/** A link can be cut short inside the marker too, or have it escaped. The element says what is wrong. */
const hasLink = ({ hash } = location) => /^#game[=%]/.test(hash) || (hash.length > 1 && MARKER.startsWith(hash));

/** @param {string} code */
const kindOf = (code) => code.split("-")[1];

/** @param {HTMLElement} game */
export function connectAddress(game) {
  let saved = "";
  /** The address holds a link that the game has not yet opened or dropped. */
  let isPending = false;

  /** @type {Keeper} */
  const keeper = {
    memo: history.state?.memo ?? "",
    keep(memo, code) {
      if (!memo || (memo === keeper.memo && code === saved && !isPending)) return;
      // Only the warden's coins come in flurries. A move is never kept waiting.
      const isMove = kindOf(memo) !== kindOf(keeper.memo) || isPending;
      // Reopening a game leaves the reader at the heading that they had gone to.
      const isPlayed = Boolean(code) && memo !== keeper.memo;
      [keeper.memo, saved, isPending] = [memo, code, false];
      write(hasLink() || isPlayed, isMove);
    },
  };

  /** Replaces the entry, so that Back never leads to an earlier player's turn. @param {boolean} withCode */
  function write(withCode, isUrgent = true) {
    const hash = withCode ? saved && MARKER + saved : location.hash;
    rewriteAddress(() => location.pathname + location.search + hash, isUrgent, { memo: keeper.memo });
  }

  function open() {
    isPending = hasLink();
    if (isPending) game.setAttribute("game", location.hash);
  }

  addEventListener("popstate", ({ state }) => {
    cancelRewrite();
    // Back and Forward come to entries that we wrote earlier, so the game in hand is the newer.
    if (state) game.removeAttribute("game");
    else open();
    write(Boolean(state) && hasLink());
  });
  Object.assign(game, { [KEEPER]: keeper });
  game.setAttribute("link-page", location.href.replace(/[?#].*/, ""));
  open();
}
