// A printable sheet of random boards, with the answers on a page of their own.

import { byId, make } from "./dom.js";
import { paperBoard } from "./paper-board.js";
import { headsOf, labelOf } from "./squares.js";

const BOARDS_PER_PAGE = 6;

/** @typedef {{ squares: number, heads: number[], parity: number, target?: number, flip?: number }} Question */

export function connectClassSheet() {
  const form = byId("sheet-form", HTMLFormElement);
  form.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && deal(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    deal(form);
  });
  const answers = byId("show-answers", HTMLInputElement);
  const showAnswers = () => byId("sheet", HTMLElement).classList.toggle("shows-answers", answers.checked);
  answers.addEventListener("change", showAnswers);
  showAnswers();
  deal(form);
}

/** @param {HTMLFormElement} form */
function deal(form) {
  const choices = new FormData(form);
  const player = choices.get("player");
  const questions = Array.from({ length: Number(choices.get("boards")) }, (_, index) => {
    // Reading a board comes first, since flipping builds on it.
    const isFirst = player === "both" ? index % BOARDS_PER_PAGE >= BOARDS_PER_PAGE / 2 : player === "first";
    return question(Number(choices.get("squares")), isFirst);
  });
  // The set's name matches a sheet to its answers, when a teacher prints several.
  const set = `Set ${CoinPuzzle.randomBoard({ squares: 16 }).slice(2).toUpperCase()}`;
  const pages = [];
  for (let start = 0; start < questions.length; start += BOARDS_PER_PAGE) {
    const items = questions.slice(start, start + BOARDS_PER_PAGE).map((each, index) => item(each, start + index + 1));
    pages.push(page("questions-page", set, ".boards", items));
  }
  pages.push(page("answers-page", set, "tbody", questions.map(answer)));
  byId("sheet", HTMLElement).replaceChildren(...pages);
}

/** @param {number} squares @param {boolean} isFirst @returns {Question} */
function question(squares, isFirst) {
  const options = { squares };
  const board = CoinPuzzle.randomBoard(options);
  const reading = { squares, heads: headsOf(board, squares), parity: CoinPuzzle.parity(board, options) };
  if (!isFirst) return reading;
  // A random board points to every square equally often.
  const target = CoinPuzzle.parity(CoinPuzzle.randomBoard(options), options);
  return { ...reading, target, flip: CoinPuzzle.coinToFlip(board, target, options) };
}

/** @param {Question} question @param {number} number */
function item(question, number) {
  const { target } = question;
  const task = make("p", target === undefined ? "The board points to" : `The target is ${target}. Flip`);
  task.prepend(make("b", `${number}.`), " ");
  const element = make("li");
  element.append(paperBoard(question), task);
  return element;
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
