// Fills the screen with the two boards, for a projector.

import { byId } from "./dom.js";

export function connectStage() {
  const button = byId("fill-screen", HTMLButtonElement);
  // An iPhone has no such mode, and nor has a frame that was not allowed it.
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => byId("stage", HTMLElement).requestFullscreen());
  byId("leave-stage", HTMLButtonElement).addEventListener("click", () => document.exitFullscreen());
}
