// The code in a translated page's words.js.

import { offer, openPack } from "../widget/pack.js";
import { PAGE_PACK } from "./words.js";

/** @param {string} code @param {Record<string, string>} phrases */
export function offerToPage(code, phrases) {
  const pack = openPack(code, phrases);
  Reflect.set(window, PAGE_PACK, pack);
  offer(pack, `:lang(${code})`);
}
