// The one reader of a position in an address. It finds what is wrong with the link; the element judges the values.

import { linkAttributes } from "#choices";
import { translate } from "../widget/language.js";
import { CUT_LINK, DROPPED_QUERY, MAYBE_ANOTHER, NO_COINS, REPEATED_KEY } from "../widget/notices.js";
import { siteRoot } from "./words.js";

/** @typedef {{ message: string, key?: string }} Fault */
/** @typedef {{ attributes: Record<string, string>, hasCoins: boolean, fault?: Fault }} Link */

/** Anyone can write a link, so nothing else is copied: `onclick` and `style` are attributes too. @param {string} key */
const isKnown = (key) =>
  key === "lang" || key === "dare" || linkAttributes.includes(key) || /^text-[a-z\d-]+$/.test(key);

/**
 * We write `board` last, so a link of ours that is cut short has lost its coins, or part of its hex.
 * @param {string} query
 * @param {string[] | "always"} needsCoins The keys that make no sense here without coins.
 * @returns {Link}
 */
export function readLink(query, needsCoins) {
  const pairs = [...new URLSearchParams(query.replaceAll("&amp;", "&"))].filter(([key]) => isKnown(key));
  const attributes = Object.fromEntries(pairs);
  const repeated = pairs.filter(([key, value]) => value !== attributes[key]).map(([key]) => key);
  for (const key of repeated) delete attributes[key];
  const hasCoins = ["board", "heads", "game"].some((key) => key in attributes);
  const lacksCoins = !hasCoins && (needsCoins === "always" || needsCoins.some((key) => key in attributes));
  const isCut = endsEarly(query, hasCoins && "target" in attributes);
  const message = repeated.length ? REPEATED_KEY : isCut ? CUT_LINK : lacksCoins && NO_COINS;
  return { attributes, hasCoins, ...(message && { fault: { message, key: repeated[0] } }) };
}

/** Whether the query stops inside a key, between two, or inside a list. @param {string} query @param {boolean} isWhole */
function endsEarly(query, isWhole) {
  const stump = /(?:\?|&amp;|&)([\w-]*)$/.exec(query)?.[1];
  // A bare `heads` is a list of none.
  if (stump === "heads" || (stump === "" && isWhole)) return false;
  if (stump !== undefined) return linkAttributes.some((key) => key.startsWith(stump));
  const [key = "", value = ""] = [...new URLSearchParams(query.replaceAll("&amp;", "&"))].at(-1) ?? [];
  return /^(board|heads)$/.test(key) && /\d[\s,;]+$/.test(value);
}

/** @param {Fault} fault @param {Element} place Says it in this element's language. */
export const explain = ({ message, key = "" }, place) => translate(place, message).replace("{key}", key);

/** Says above the board why it may be the wrong one. @param {HTMLElement} notice @param {Fault} [fault] */
export async function showFault(notice, fault) {
  const show = (/** @type {Fault} */ cause) => {
    notice.textContent = `${explain(cause, notice)} ${translate(notice, MAYBE_ANOTHER)}`;
    notice.hidden = false;
  };
  if (fault) show(fault);
  if (await wasQueryDropped()) show({ message: DROPPED_QUERY });
}

/** Some hosts redirect `embed.html?…` to a clean address, and lose the query on the way. */
async function wasQueryDropped() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!visit?.redirectCount || visit.name.includes("?")) return false;
  // Most redirects are harmless, so ask this host for a page with a query. A sandboxed frame may not ask.
  const answer = await fetch(`${siteRoot()}embed.html?squares=2`, { method: "HEAD" }).catch(() => undefined);
  return !answer?.url.includes("?");
}
