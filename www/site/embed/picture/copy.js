// A still copy of a widget, laid out as on paper and at full width, whatever the author's screen.

/** @typedef {{ host: HTMLElement, card: HTMLElement, css: string }} Copy `host` stands in for the element. */

/** Buttons that only start afresh say nothing in a picture. */
const STILL = `*, ::before, ::after { animation: none !important; transition: none !important }
.host { margin: 0 !important; forced-color-adjust: none }
.host .frame { font-size: 16px }
.host .card { border-radius: 0; forced-color-adjust: none }
.two-boards > .buttons, .top > button { visibility: hidden }`;

/** The styles as they were written, since `cssRules` loses a shorthand that has a variable. @param {ShadowRoot} root */
const stylesOf = (root) =>
  `${Reflect.get(root.adoptedStyleSheets[0] ?? {}, "text")}`
    .replace(/:host(\()?/g, (_, bracket) => (bracket ? ".host:is(" : ".host"))
    .replace(/@media print\b/g, "@media all")
    .replace(/forced-colors: ?active/g, "max-width:0") + STILL;

/** Markup does not say what a field holds now. @param {Element} from @param {Element} to */
function copyFields(from, to) {
  const [options, inputs] = [to.querySelectorAll("option"), to.querySelectorAll("input")];
  for (const [at, one] of from.querySelectorAll("option").entries())
    options[at]?.toggleAttribute("selected", one.selected);
  for (const [at, one] of from.querySelectorAll("input").entries()) inputs[at]?.setAttribute("value", one.value);
}

/**
 * Lends `use` the copy, which is off the page again before anything is painted.
 * @template T @param {Element} element @param {(copy: Copy) => T} use
 */
export function withCopy(element, use) {
  const root = /** @type {ShadowRoot} */ (element.shadowRoot);
  const frame = /** @type {Element} */ (root.querySelector(".frame"));
  const host = Object.assign(document.createElement("div"), { className: "host" });
  for (const { name, value } of element.attributes) host.setAttribute(name, value);
  const copy = /** @type {Element} */ (host.appendChild(frame.cloneNode(true)));
  // An automatic theme would follow our page, and the picture is for another.
  copy.classList.remove("on-dark");
  copyFields(frame, copy);
  for (const one of copy.querySelectorAll("[data-more]")) one.removeAttribute("data-more");

  const [css, sheet] = [stylesOf(root), new CSSStyleSheet()];
  sheet.replaceSync(css);
  const easel = Object.assign(document.createElement("div"), { className: "embed-easel" });
  Object.assign(easel.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] }).append(host);
  document.body.append(easel);
  try {
    return use({ host, card: /** @type {HTMLElement} */ (copy.querySelector(".card")), css });
  } finally {
    easel.remove();
  }
}
