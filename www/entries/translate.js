// translate.html: checks a volunteer's file, and shows the real pages with it.

import { parsePo } from "pofile-ts";
import { byId, make, tell } from "../site/dom.js";
import { showControls } from "../site/drawers.js";
import { codeOf, directionOf, phrasesOf, readTranslation, wordingsOf } from "../translation/messages.js";
import { fillPage } from "../translation/passages.js";

/** @import { Entry } from "../translation/messages.js" */
/** @import { Blank } from "../translation/passages.js" */
/** @typedef {{ code: string, phrases: Record<string, string>, open: (address: string) => void, hash: string }} Trial */

/** @type {{ entries: Entry[], pages: Record<string, Blank> }} */
const { entries, pages } = JSON.parse(`${byId("source", HTMLElement).textContent}`);
const [input, preview] = [byId("file", HTMLInputElement), byId("preview", HTMLIFrameElement)];
const report = byId("report", HTMLElement);

/** @param {string} id @param {string[]} lines */
function list(id, lines) {
  byId(id, HTMLElement).hidden = !lines.length;
  document.querySelector(`#${id} > ol`)?.replaceChildren(...lines.map((line) => make("li", line)));
}

/** @param {File} file */
async function tryOut(file) {
  const text = await file.text();
  const { headers, items } = parsePo(text);
  const code = codeOf(file.name) ?? codeOf(headers.Language ?? "");
  if (!items.length) return tell(report, `${file.name} holds no translations. Choose a .po file.`, true);
  if (text.includes("\ufffd")) return tell(report, `${file.name} is not in UTF-8. Save it in that encoding.`, true);
  if (!code) return tell(report, `${file.name} names no language. Call it something like nl.po or pt_BR.po.`, true);

  const translation = readTranslation(text, code, entries);
  const { sound, missing, malformed } = translation;
  tell(
    report,
    `${file.name} has ${sound.length} of ${entries.length} passages ready, ${missing.length} missing and ${malformed.length} malformed.`,
  );
  list(
    "missing",
    missing.map(({ english }) => english),
  );
  list(
    "malformed",
    malformed.map(({ entry, faults }) => `“${entry.english}”: ${faults.join("; ")}.`),
  );

  const passages = wordingsOf(translation, ["page"]);
  /** @type {Trial} */
  const trial = {
    code,
    phrases: phrasesOf(translation, ["boards", "figures", "site"]),
    hash: "",
    open(address) {
      const [, name = "", hash = ""] = /^([^?#]*)[^#]*(.*)/.exec(address) ?? [];
      const page = pages[name];
      if (!page) return;
      trial.hash = hash;
      preview.srcdoc = fillPage(page, (english) => passages.get(english))
        .replace('<html lang="en">', `<html lang="${code}" dir="${directionOf(code)}">`)
        .replace("<head>", '<head><script src="translate-frame.js"></script>');
    },
  };
  Reflect.set(window, Symbol.for("64-coins trial"), trial);
  preview.hidden = false;
  trial.open("index.html");
}

input.addEventListener("change", async () => {
  if (input.files?.[0]) await tryOut(input.files[0]);
  // So that the same file can be chosen again, once it is mended.
  input.value = "";
});
showControls(input);
