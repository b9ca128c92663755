// Any widget as a PNG. The browser draws the widget's own markup with its own styles, inside an SVG image.

import { escaped, tag } from "../markup.js";

/** Enough pixels for print, and for a small diagram to fill a column. */
const [SCALE, LEAST_WIDTH] = [3, 720];

/** @param {import("./copy.js").Copy} copy @returns {Promise<Blob>} */
export async function drawPng({ host, card, css }) {
  const size = { width: card.offsetWidth, height: card.offsetHeight };
  const content =
    tag("style", {}, escaped(css)) + tag("foreignObject", size, new XMLSerializer().serializeToString(host));
  const svg = tag("svg", { xmlns: "http://www.w3.org/2000/svg", ...size }, content);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.max(SCALE, Math.ceil(LEAST_WIDTH / size.width));
  const canvas = new OffscreenCanvas(size.width * scale, size.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
