// The language menu, which keeps the reader's place, and the one line that offers the browser's language.

import { make } from "./dom.js";
import { keeper } from "./keeper.js";

/** The heading that the reader is under, unless the address holds a game or a sheet. */
function place() {
  if (keeper.fragment.includes("=")) return keeper.fragment;
  const passed = [...document.querySelectorAll("h2[id]")].filter(
    (one) => one.getBoundingClientRect().top < innerHeight / 2,
  );
  return passed.length ? `#${passed.at(-1)?.id}` : "";
}

/** @param {HTMLAnchorElement} link */
function carryPlace(link) {
  for (const type of ["pointerdown", "focus", "click"]) {
    link.addEventListener(type, () => Object.assign(link, { search: keeper.query, hash: place() }));
  }
  link.addEventListener("click", () => {
    link.closest("details")?.removeAttribute("open");
    keeper.handOver(link);
  });
}

/** A tag's language and script. Browsers on Linux also give tags that name none, such as `c`. @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

export function connectLanguages() {
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a[hreflang]"))];
  links.forEach(carryPlace);
  const [liked] = navigator.languages.flatMap(
    (tag) =>
      links.find(({ hreflang }) => hreflang === tag) ??
      links.find(({ hreflang }) => writing(hreflang) === writing(tag)) ??
      [],
  );
  // A reader who came from another page of ours has already chosen.
  if (!liked || liked.ariaCurrent || keeper.isReturning || document.referrer.startsWith(location.origin)) return;

  const link = Object.assign(document.createElement("a"), { href: liked.href, textContent: liked.dataset.offer });
  const close = Object.assign(make("button", "×"), { ariaLabel: liked.dataset.close });
  const line = Object.assign(make("aside"), { className: "offer wall", lang: liked.hreflang, dir: "auto" });
  carryPlace(link);
  // On a phone the line lies over the readouts, so any press sends it away.
  addEventListener("click", () => line.remove(), { once: true });
  line.append(link, close);
  document.body.append(line);
}
