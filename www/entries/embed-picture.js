// What the Embed panel needs to make pictures. It is fetched only when an author asks for one.

import { describePicture } from "../site/embed/picture/alt.js";
import { withCopy } from "../site/embed/picture/copy.js";
import { drawPng } from "../site/embed/picture/png.js";
import { drawSvg } from "../site/embed/picture/svg.js";

/** @import { Widget } from "../site/embed/widget.js" */
/** @typedef {{ alt: string, width: number, height: number }} Picture */
/** @typedef {typeof camera} Camera */

/** Each takes the element as it stands. */
const camera = {
  /** @param {Element} element @param {Widget} widget @returns {Picture} */
  describe: (element, widget) =>
    withCopy(element, ({ card }) => ({
      width: card.offsetWidth,
      height: card.offsetHeight,
      alt: describePicture(widget, card),
    })),
  /** @param {Element} element */
  png: (element) => withCopy(element, drawPng),
  /** @param {Element} element @param {Widget} widget @param {string} alt */
  svg: (element, widget, alt) =>
    new Blob([withCopy(element, ({ card }) => drawSvg(card, widget, alt))], { type: "image/svg+xml" }),
};

Reflect.set(window, Symbol.for("64-coins camera"), camera);
