// The panel's controls, and the widget that they choose.

import { languages, menus, widgets } from "#choices";
import { byId } from "../dom.js";
import { t } from "../words.js";
import { hasFile } from "./files.js";
import { chooseWidget } from "./widget.js";

/** @import { CoinPuzzleElement } from "../../package/element.js" */

/** @param {string} name */
export const part = (name) => byId(`embed-${name}`, HTMLElement);
/** @param {string} name */
export const select = (name) => byId(`embed-${name}`, HTMLSelectElement);
/** @param {string} name */
export const input = (name) => byId(`embed-${name}`, HTMLInputElement);
/** @param {string} name */
export const area = (name) => byId(`embed-${name}`, HTMLTextAreaElement);

export function fillMenus() {
  for (const [name, choices] of Object.entries(menus)) {
    const options = choices.map(({ value, title }) => new Option(t(title), value));
    document.querySelector(`#embed [data-menu=${name}]`)?.append(...options);
  }
  for (const { value, title, group } of widgets) {
    const menu = select("widget");
    if (menu.lastElementChild?.getAttribute("label") !== t(group)) {
      menu.append(Object.assign(document.createElement("optgroup"), { label: t(group) }));
    }
    menu.lastElementChild?.append(new Option(t(title), value));
  }
  for (const { code, name } of languages.filter(({ code }) => hasFile(`lang/${code}.js`))) {
    const isPages = code === document.documentElement.lang;
    select("lang").append(Object.assign(new Option(name, code, isPages, isPages), { lang: code }));
  }
}

/** How a widget gets into the chosen place: by "plugin", "script", "frame" or "picture". */
export const way = () => select("platform").selectedOptions[0]?.dataset.way ?? "script";

/** Switches off the choices that do not apply, and reads the rest. @param {CoinPuzzleElement} puzzle */
export function readWidget(puzzle) {
  const name = select("widget").value;
  input("answer").disabled = name !== "puzzle";
  const options = Object.entries({
    lang: select("lang").value,
    answer: name === "puzzle" && input("answer").checked ? "hidden" : "",
    labels: select("labels").value,
    tails: input("tails").checked ? "shown" : "",
    theme: select("theme").value,
  }).filter(([, value]) => value);
  const isRandom = way() !== "picture" && input("random").checked;
  const widget = chooseWidget({ name, isRandom, options: Object.fromEntries(options) }, puzzle);
  input("random").disabled = Boolean(widget.isDiagram);
  return widget;
}
