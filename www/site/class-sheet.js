// A printable sheet of boards, with the answers on a page of their own. The address holds its set.

import { byId, make, tell } from "./dom.js";
import { showControls } from "./drawers.js";
import { keeper, keepFields } from "./keeper.js";
import { paperBoard, paperStripe } from "./paper-board.js";
import { BOARDS_PER_PAGE, questionsOf } from "./questions.js";
import { labelOf } from "./squares.js";
import { t } from "./words.js";

/** @import { Question } from "./questions.js" */

const MARKER = "#class=";
const SETS = { first: 1000, count: 9000 };

const isSet = (/** @type {string} */ text) => /^[1-9]\d{3}$/.test(text);
const DAMAGED = t(
  "This link is cut short or damaged, so these are not its boards. Ask for it again, or press New boards.",
);

export function connectClassSheet() {
  const drawer = byId("class", HTMLDetailsElement);
  const form = byId("sheet-form", HTMLFormElement);
  const menus = [...form.querySelectorAll("select")];
  const [field, answers] = [byId("sheet-set", HTMLInputElement), byId("show-answers", HTMLInputElement)];
  const note = byId("sheet-note", HTMLElement);
  /** @type {number} */
  let set = keeper.keep("set", () => set) ?? newSet();
  const code = () => MARKER + [set, ...menus.map(({ value }) => value)].join("-");

  function showInAddress() {
    if (drawer.open && note.textContent !== DAMAGED) keeper.fragment = code();
  }

  /** @param {number} number */
  function show(number) {
    set = number;
    field.value = `${set}`;
    tell(note, "");
    draw(form, set, code());
  }

  /** @param {number} number */
  function change(number) {
    show(number);
    showInAddress();
  }

  /** @param {string} fragment */
  function open(fragment) {
    if (/^#class[=%]/.test(fragment)) {
      const [number = "", ...values] = fragment.replace(/^#class(=|%3d)/i, "").split("-");
      const isOffered = menus.every(({ options }, index) => [...options].some(({ value }) => value === values[index]));
      // Other boards under the same name would be marked against the wrong answers.
      if (!isOffered || !isSet(number)) return tell(note, DAMAGED, true);
      for (const [index, menu] of menus.entries()) menu.value = `${values[index]}`;
      show(Number(number));
    }
    if (location.hash.startsWith("#class")) showInAddress();
  }

  function takeTypedSet() {
    if (isSet(field.value.trim())) change(Number(field.value));
    else tell(note, t("A set’s number has four digits, from 1000. These boards are still set {set}.", { set }), true);
  }

  for (const menu of menus) menu.addEventListener("change", () => change(set));
  field.addEventListener("input", () => isSet(field.value) && takeTypedSet());
  field.addEventListener("change", takeTypedSet);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("new-set", HTMLButtonElement).addEventListener("click", () => change(newSet()));
  const showAnswers = () => byId("sheet", HTMLElement).classList.toggle("shows-answers", answers.checked);
  answers.addEventListener("change", showAnswers);
  drawer.addEventListener("toggle", showInAddress);
  // Back to where a sheet was on show brings that sheet again.
  addEventListener("popstate", () => open(drawer.open ? location.hash : ""));
  keepFields([...menus, answers]);
  showAnswers();
  show(set);
  showControls(drawer);
  // The page was too short to scroll to a sheet that had no boards yet.
  if (keeper.link.startsWith("#class")) drawer.scrollIntoView();
  open(keeper.link);
}

const newSet = () => SETS.first + Math.floor(Math.random() * SETS.count);

/** @param {HTMLFormElement} form @param {number} set @param {string} fragment */
function draw(form, set, fragment) {
  const choices = new FormData(form);
  const questions = questionsOf(
    set,
    Number(choices.get("squares")),
    Number(choices.get("boards")),
    `${choices.get("player")}`,
  );
  // The set's name matches a sheet to its answers, when a teacher prints several.
  const name = t("Set {set}", { set });
  const pages = [];
  for (let start = 0; start < questions.length; start += BOARDS_PER_PAGE) {
    const items = questions.slice(start, start + BOARDS_PER_PAGE).map((each, index) => item(each, start + index + 1));
    pages.push(page("questions-page", name, ".boards", items));
  }
  const last = page("answers-page", name, "tbody", questions.map(answer));
  const chosen = [...form.querySelectorAll("option:checked")].map(({ textContent }) => textContent);
  const address = location.href.replace(/[?#].*/, "") + fragment;
  for (const [place, text] of [set, ...chosen, address].entries())
    last.querySelector(`.again [data-place="${place}"]`)?.append(`${text}`);
  pages.push(last);
  const shortfall = byId("sheet-shortfall", HTMLElement);
  shortfall.hidden = questions.length === Number(choices.get("boards"));
  byId("sheet", HTMLElement).replaceChildren(...pages);
}

/** @param {Question} question @param {number} number */
function item(question, number) {
  const { target } = question;
  const task = make(
    "p",
    target === undefined ? t("The board points to") : t("The key is at {target}. Flip", { target }),
  );
  task.prepend(make("b", `${number}.`), " ");
  const element = make("li");
  element.append(paperBoard(question), working(question), task);
  return element;
}

/** A table to fill in, with a row for each stripe. @param {Question} question */
function working({ squares, target }) {
  const headings = [t("Heads"), t("Odd?"), ...(target === undefined ? [] : [t("Key?")])];
  const table = document.createElement("table");
  table.className = "working";
  table.insertRow().append(...[t("Stripe"), ...headings].map((heading) => make("th", heading)));
  for (let worth = squares / 2; worth >= 1; worth /= 2) {
    const stripe = make("th", worth);
    stripe.prepend(paperStripe(squares, worth));
    table.insertRow().append(stripe, ...headings.map(() => make("td")));
  }
  return table;
}

/** @param {Question} question @param {number} index */
function answer({ squares, parity, target, flip }, index) {
  const bits = (/** @type {number | undefined} */ square) =>
    square === undefined ? "" : `${labelOf(square, squares)} = ${square}`;
  const verdict = flip === undefined ? t("Square {square}", { square: parity }) : t("Flip {square}", { square: flip });
  const row = make("tr");
  row.append(...[index + 1, bits(parity), bits(target), bits(flip), verdict].map((text) => make("td", text)));
  return row;
}

/** @param {string} template @param {string} set @param {string} slot @param {HTMLElement[]} children */
function page(template, set, slot, children) {
  const copy = document.importNode(byId(template, HTMLTemplateElement).content, true);
  copy.querySelector("small")?.append(set);
  copy.querySelector(slot)?.append(...children);
  return copy;
}
