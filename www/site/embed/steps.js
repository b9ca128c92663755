// Shows the steps for the chosen place, and writes what is to be copied.

import { tell } from "../dom.js";
import { t } from "../words.js";
import { area, input, part, select, way } from "./controls.js";
import { canDownload, publicFolder, readFolder } from "./files.js";
import { packFile } from "./language.js";
import { readPicture, showAltText } from "./pictures.js";
import { liveLink, SNIPPETS, spaceRule } from "./snippets.js";
import { spaceFor } from "./space.js";
import { fallback, positionAdvice } from "./widget.js";

/** @import { CoinPuzzleElement } from "../../package/element.js" */
/** @import { Widget } from "./widget.js" */

/** @param {string} selector */
const all = (selector) => part("result").querySelectorAll(selector);

/** @param {Widget} widget @param {CoinPuzzleElement} puzzle */
export function showSteps(widget, puzzle) {
  const platform = select("platform").value;
  for (const element of all("[data-for]")) {
    const names = `${element.getAttribute("data-for")}`.split(" ");
    element.toggleAttribute("hidden", !names.includes(platform) && !names.includes(way()));
  }
  for (const note of all("[data-copies] + .note")) note.textContent = "";
  tell(part("position"), positionAdvice(widget));
  const folder = showFiles(widget, platform);
  part("svg").hidden = widget.tag !== "coin-puzzle";
  if (way() === "picture") {
    showAltText(widget);
    area("link").value = liveLink(widget, folder);
    return;
  }
  const site = publicFolder();
  const standIn = {
    fallback: fallback(widget, puzzle),
    link: widget.isDiagram ? undefined : site ? liveLink(widget, site) : "",
    picture: readPicture(widget),
  };
  const parts = { widget, folder, ...spaceFor(widget), ...standIn };
  area("snippet").value = SNIPPETS[platform]?.(parts) ?? "";
  area("snippet").rows = way() === "plugin" ? 3 : 6;
  area("rule").value = spaceRule(parts);
}

/** Shows the step that puts the files online, if one is needed, and returns their folder. @param {Widget} widget @param {string} platform */
function showFiles(widget, platform) {
  const { script } = widget;
  // A strict policy allows only the blog's own scripts, and a book only those inside it.
  const canLend = way() !== "plugin" && !["csp", "epub"].includes(platform) && publicFolder();
  const lent = !input("own").checked && canLend;
  part("hosting").hidden = !canLend;
  part("files").hidden = Boolean(lent) || way() === "plugin";
  if (lent) return lent;

  const hasZip = Boolean(document.querySelector('a[href$="coin-puzzle-site.zip"]'));
  for (const element of all("[data-needs=site]")) element.toggleAttribute("hidden", !hasZip);
  offerFile("script", script);
  offerFile("pack", packFile(widget));
  part("beside").hidden = canDownload(script);
  return way() === "script"
    ? showFolder(platform === "jupyter" ? "/files/" : "/", script)
    : showFolder("/coins/", "index.html");
}

/** @param {string} name Of the button. @param {string} [file] */
function offerFile(name, file = "") {
  const bareName = `${file.split("/").at(-1)}`;
  part(`${name}-name`).textContent = bareName;
  part(`${name}-name`).parentElement?.toggleAttribute("hidden", !file);
  part(name).textContent = t("Download {file}", { file: bareName });
  part(name).dataset.saves = file;
  part(name).hidden = !file || !canDownload(file);
}

/** Reads the folder that the author has typed. @param {string} usual @param {string} file One that it must hold. */
function showFolder(usual, file) {
  const field = input("folder");
  const typed = part("address").hidden ? "" : field.value.trim();
  const folder = readFolder(typed) ?? usual;
  const isRefused = Boolean(typed) && !readFolder(typed);
  field.placeholder = usual;
  field.setAttribute("aria-invalid", `${isRefused}`);
  const isPath = folder.startsWith("/");
  const advice = [
    isRefused &&
      t("That is not a folder’s address, so {folder} is used. Start with https:// or /, and leave out ? and #.", {
        folder,
      }),
    isPath
      ? t("Check that {address} on your site opens.", { address: folder + file })
      : t("Check that {address} opens.", { address: folder + file }),
    isPath && way() === "picture" && t("For a link from another site, start with https://."),
  ];
  tell(part("upload"), advice.filter(Boolean).join(" "), isRefused);
  return folder;
}
