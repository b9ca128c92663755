// Runs first in the frame of translate.html. It lends the page the volunteer's words, and keeps its links in the frame.

import { offerToPage } from "../site/page-pack.js";

/** @type {import("./translate.js").Trial} */
const trial = Reflect.get(parent, Symbol.for("64-coins trial"));
offerToPage(trial.code, trial.phrases);

/** @param {string} hash */
const goTo = (hash) => document.getElementById(hash.slice(1))?.scrollIntoView();
addEventListener("load", () => goTo(trial.hash));
addEventListener("click", (event) => {
  const address = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (!address) return;
  event.preventDefault();
  if (address.startsWith("#")) goTo(address);
  else trial.open(address);
});
