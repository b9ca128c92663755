// A printable sheet of boards, with the answers on a page of their own. The address holds its set.

import { byId, make } from "./dom.js";
import { rewriteAddress } from "./history.js";
import { paperBoard, paperStripe } from "./paper-board.js";
import { BOARDS_PER_PAGE, questionsOf } from "./questions.js";
import { labelOf } from "./squares.js";

/** @import { Question } from "./questions.js" */

const MARKER = "#class=";
const SETS = { first: 1000, count: 9000 };

export function connectClassSheet() {
  const drawer = byId("class", HTMLDetailsElement);
  const form = byId("sheet-form", HTMLFormElement);
  const menus = [...form.querySelectorAll("select")];
  const note = byId("sheet-note", HTMLElement);
  let set = newSet();

  function keep() {
    const code = [set, ...menus.map(({ value }) => value)].join("-");
    if (drawer.open && note.hidden) rewriteAddress(() => location.pathname + location.search + MARKER + code, true);
  }

  function change() {
    note.hidden = true;
    draw(form, set);
    keep();
  }

  function open() {
    if (!/^#class[=%]/.test(location.hash)) return;
    const [number = "", ...values] = location.hash.replace(/^#class(=|%3d)/i, "").split("-");
    const isOffered = menus.every(({ options }, index) => [...options].some(({ value }) => value === values[index]));
    // Other boards under the same name would be marked against the wrong answers.
    note.hidden = isOffered && /^[1-9]\d{3}$/.test(number);
    if (note.hidden) {
      set = Number(number);
      for (const [index, menu] of menus.entries()) menu.value = `${values[index]}`;
      draw(form, set);
    }
    drawer.open = true;
    drawer.scrollIntoView();
  }

  form.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && change());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    set = newSet();
    change();
  });
  const answers = byId("show-answers", HTMLInputElement);
  const showAnswers = () => byId("sheet", HTMLElement).classList.toggle("shows-answers", answers.checked);
  answers.addEventListener("change", showAnswers);
  drawer.addEventListener("toggle", keep);
  addEventListener("hashchange", () => (location.hash === "#class" ? keep() : open()));
  showAnswers();
  draw(form, set);
  open();
  keep();
}

const newSet = () => SETS.first + Math.floor(Math.random() * SETS.count);

/** @param {HTMLFormElement} form @param {number} set */
function draw(form, set) {
  const choices = new FormData(form);
  const questions = questionsOf(
    set,
    Number(choices.get("squares")),
    Number(choices.get("boards")),
    `${choices.get("player")}`,
  );
  // The set's name matches a sheet to its answers, when a teacher prints several.
  const name = `Set ${set}`;
  const pages = [];
  for (let start = 0; start < questions.length; start += BOARDS_PER_PAGE) {
    const items = questions.slice(start, start + BOARDS_PER_PAGE).map((each, index) => item(each, start + index + 1));
    pages.push(page("questions-page", name, ".boards", items));
  }
  pages.push(page("answers-page", name, "tbody", questions.map(answer)));
  const shortfall = byId("sheet-shortfall", HTMLElement);
  shortfall.hidden = questions.length === Number(choices.get("boards"));
  byId("sheet", HTMLElement).replaceChildren(...pages);
}

/** @param {Question} question @param {number} number */
function item(question, number) {
  const { target } = question;
  const task = make("p", target === undefined ? "The board points to" : `The key is at ${target}. Flip`);
  task.prepend(make("b", `${number}.`), " ");
  const element = make("li");
  element.append(paperBoard(question), working(question), task);
  return element;
}

/** A table to fill in, with a row for each stripe. @param {Question} question */
function working({ squares, target }) {
  const headings = ["Heads", "Odd?", ...(target === undefined ? [] : ["Key?"])];
  const table = document.createElement("table");
  table.className = "working";
  table.insertRow().append(...["Stripe", ...headings].map((heading) => make("th", heading)));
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
  const verdict = flip === undefined ? `Square ${parity}` : `Flip ${flip}`;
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
