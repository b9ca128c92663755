// What a page prints, as Poppler reads it.

import { execFileSync } from "node:child_process";

const MARGIN = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };

/** Only letters and digits, in a form that lines, columns and ligatures do not change. */
export const lettersOf = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");

/** Prints with a browser's usual margins. Gives each sheet's letters, and a way to see it. */
export async function print(page, options) {
  const input = await page.pdf({ format: "A4", margin: MARGIN, ...options });
  const poppler = (tool, ...args) => execFileSync(tool, args, { input, maxBuffer: 2 ** 26 });
  const texts = `${poppler("pdftotext", "-raw", "-", "-")}`.split("\f").slice(0, -1);
  return texts.map((text, index) => ({
    letters: lettersOf(text),
    /** The sheet's rows of pixels, from 0 for black to 255. */
    greys(dotsPerInch) {
      const picture = poppler("pdftoppm", "-gray", "-r", `${dotsPerInch}`, "-f", `${index + 1}`, "-singlefile", "-");
      const [header, width, height] = picture.toString("latin1", 0, 32).match(/^P5\s(\d+) (\d+)\s255\s/);
      const row = (y) => picture.subarray(header.length + y * width, header.length + (y + 1) * width);
      return Array.from({ length: Number(height) }, (_, y) => row(y));
    },
  }));
}
