import type { CoinPuzzleElement } from "./element.js";

export type { CoinPuzzleElement, CoinPuzzleEventMap, Detail } from "./element.js";

/** `<coin-figure>`. A kind that shows no position takes its properties, but reads them as undefined. */
export interface CoinFigureElement extends CoinPuzzleElement {}

/** `<coin-game>`. It keeps its position to itself, so as not to give the answer away. */
export type CoinGameElement = HTMLElement & {
  /** The code that reopens a game with friends changed. It is empty in any other game. */
  addEventListener(
    type: "save",
    listener: (event: CustomEvent<{ game: string }>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
};

declare global {
  interface HTMLElementTagNameMap {
    "coin-figure": CoinFigureElement;
    "coin-game": CoinGameElement;
  }
}
