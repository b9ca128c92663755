// Small helpers for the pages.

import { t } from "./words.js";

/**
 * The element with this id, which must be of this kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} with the id ${id}`);
  return element;
}

/** An element with text in it. @param {string} tag @param {string | number} [text] */
export function make(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = `${text}`;
  return element;
}

/** @param {HTMLElement} note @param {string} text @param {boolean} [isError] */
export function tell(note, text, isError = false) {
  note.textContent = text;
  note.classList.toggle("is-error", isError);
}

/**
 * Copies `text`. Where the clipboard is refused, shows the text in `note`, selected.
 * @param {string} text
 * @param {HTMLElement} note
 * @param {HTMLTextAreaElement | HTMLInputElement} [field] Already holds the text, so select that instead.
 */
export async function copy(text, note, field) {
  try {
    await navigator.clipboard.writeText(text);
    tell(note, t("Copied."));
  } catch {
    tell(note, `${t("The clipboard was refused. Copy the selected text.")} `);
    if (field) {
      field.focus();
      field.select();
    } else {
      getSelection()?.selectAllChildren(note.appendChild(make("code", text)));
    }
  }
}
