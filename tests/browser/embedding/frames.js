// A frame of embed.html on a blog.

import { WIDGETS } from "../support/examples.js";
import { expect, expectDrawn, heightOf } from "./support.js";

export const HELPER = '<script src="/coins/coin-frame.js"></script>';

export const iframe = (address, more = "") =>
  `<iframe src="${address}" title="Coins" width="100%" height="200" style="display:block;border:0" ${more}></iframe>`;
export const inside = (frame) => frame.contentFrame().locator(WIDGETS);

export async function expectFitted(frame) {
  await expectDrawn(inside(frame));
  const contents = frame.contentFrame().locator("main");
  await expect.poll(async () => (await heightOf(frame)) - Math.ceil(await heightOf(contents))).toBe(0);
  return heightOf(frame);
}
