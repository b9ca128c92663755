// Checks what reaches the screen. A browser drops CSS that it cannot read, and the DOM looks no different.

import { expect } from "@playwright/test";
import { bringIntoView } from "./driving.js";

/** Runs in the page. Gives the screenshot's colours within each box, as `[red, green, blue, share]`, commonest first. */
async function coloursWithin(screenshot, boxes, done) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${screenshot}`)).blob());
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  canvas.drawImage(image, 0, 0);
  done(
    boxes.map((box) => {
      const { data } = canvas.getImageData(
        ...[box.x, box.y, box.width, box.height].map((px) => px * (box.scale ?? devicePixelRatio)),
      );
      const shares = new Map();
      for (let start = 0; start < data.length; start += 4) {
        const colour = data.slice(start, start + 3).join();
        shares.set(colour, (shares.get(colour) ?? 0) + 4 / data.length);
      }
      return [...shares].sort((a, b) => b[1] - a[1]).map(([key, share]) => [...key.split(",").map(Number), share]);
    }),
  );
}

const isBrass = ([red, green, blue]) => red > 150 && green > 120 && green - blue > 60;
const isGreen = ([red, green, blue]) => green - red > 50 && green - blue > 30;
const shareOf = (colours, isMeant) => colours.filter(isMeant).reduce((sum, [, , , share]) => sum + share, 0);

/** Runs in the page. Gives the PNG that the Embed panel saves, in place of saving it. */
function savePng(done) {
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (blob) => {
    Object.assign(new FileReader(), { onload: ({ target }) => done(target.result.split(",")[1]) }).readAsDataURL(blob);
    return "";
  };
  document.getElementById("embed-png").click();
}

/**
 * The coin board is a chessboard in `theme`, with brass coins and a green ring. Squares 2 and 3 must be bare.
 * `isPicture` judges the panel's PNG of its preview, and not the screen.
 */
export async function expectPainted(browser, widget, theme, isPicture) {
  const queries = ['[data-square="2"]', '[data-square="3"]', "[part~=heads]", "[part~=is-flip]"];
  await bringIntoView(browser, await widget.first("[part~=coin-board]"));
  await expect(async () => {
    const boxOf = async (query) =>
      (await widget.all(`[part~=coin-board] ${query}`, "one.getBoundingClientRect().toJSON()"))[0];
    const [card] = await widget.all(".card", "one.getBoundingClientRect().toJSON()");
    const inPicture = ({ x, y, width, height }) => ({ x: x - card.x, y: y - card.y, width, height, scale: 3 });
    const boxes = (await Promise.all(queries.map(boxOf))).map((box) => (isPicture ? inPicture(box) : box));
    const screenshot = await (isPicture ? browser.executeAsyncScript(savePng) : browser.takeScreenshot());
    const [[light], [dark], coin, flip] = await browser.executeAsyncScript(coloursWithin, screenshot, boxes);
    expect(light[1] - dark[1], "the squares have two tones").toBeGreaterThan(5);
    expect(light[1] > 128 ? "light" : "dark", "the squares follow the theme").toBe(theme);
    expect(shareOf(coin, isBrass), "a coin is painted").toBeGreaterThan(0.2);
    expect(shareOf(flip, isGreen), "the green ring is painted").toBeGreaterThan(0.05);
  }).toPass({ timeout: 10_000 });
}
