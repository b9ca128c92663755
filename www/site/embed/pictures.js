// The panel's pictures, which are of the preview as it stands.

import { tell } from "../dom.js";
import { t } from "../words.js";
import { area, input, part } from "./controls.js";
import { readAddress, runFile, save } from "./files.js";

/** @import { Camera, Picture } from "../../entries/embed-picture.js" */
/** @import { Widget } from "./widget.js" */

/** The last picture that was saved, and the widget that it is of. @type {(Picture & { of: string }) | undefined} */
let saved;

/** @param {(camera: Camera, element: Element) => unknown} use */
async function withCamera(use) {
  try {
    await runFile("embed-picture.js");
    const element = part("preview").firstElementChild;
    if (element) await use(Reflect.get(window, Symbol.for("64-coins camera")), element);
  } catch (error) {
    tell(part("picture-note"), `${t("No picture was made.")} ${/** @type {Error} */ (error).message}`, true);
  }
}

/** @param {Widget} widget */
export const showAltText = (widget) =>
  withCamera((camera, element) => {
    area("alt").value = camera.describe(element, widget).alt;
  });

/** @param {Widget} widget @param {"png" | "svg"} format */
export const savePicture = (widget, format) =>
  withCamera(async (camera, element) => {
    const picture = camera.describe(element, widget);
    const { kind, player, step } = widget.attributes;
    const name = [widget.tag, kind, player, step].filter(Boolean).join("-");
    save(`${name}.${format}`, await camera[format](element, widget, picture.alt));
    saved = { ...picture, of: JSON.stringify(widget) };
    tell(part("picture-note"), "");
  });

/** Asks where the saved picture is. One of another widget is left out: it could give a hidden answer away. @param {Widget} widget */
export function readPicture(widget) {
  const isCurrent = saved?.of === JSON.stringify(widget);
  const field = input("picture");
  const typed = field.value.trim();
  const src = readAddress(typed);
  const isRefused = Boolean(typed) && !src;
  part("uploaded").hidden = !saved;
  field.disabled = !isCurrent;
  field.setAttribute("aria-invalid", `${isRefused}`);
  const advice = !isCurrent
    ? t("Your choices have changed, so the snippet has no picture. Download a new one.")
    : `${isRefused ? `${t("That is no address, so the snippet has no picture.")} ` : ""}${t("Start with https://, or feeds may not find it.")}`;
  tell(part("picture-advice"), advice, isRefused || !isCurrent);
  return saved && isCurrent && src ? { ...saved, src } : undefined;
}
