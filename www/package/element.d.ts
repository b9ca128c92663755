import type { Board, Square } from "./index.js";

/** The position, as `change` and `update` report it. */
export interface Detail {
  squares: number;
  /** Full-width hex, with bit i for square i. */
  board: string;
  target: number;
  parity: number;
  coinToFlip: number;
}

export interface CoinPuzzleEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The reader changed the position. */
  change: CustomEvent<Detail>;
  /** The position changed, whoever changed it. */
  update: CustomEvent<Detail>;
}

/**
 * `<coin-puzzle>`. What a script sets in one task is one change. If it is bad, the widget keeps its board and says
 * what is wrong. `null` and `undefined` remove a value.
 */
export interface CoinPuzzleElement extends HTMLElement {
  get squares(): number;
  set squares(value: number | string | null | undefined);
  get board(): string;
  set board(value: Board | null | undefined);
  get heads(): number[];
  set heads(value: Exclude<Board, bigint> | null | undefined);
  get target(): number;
  set target(value: Square | null | undefined);
  /** The square that the board points to. */
  readonly parity: number;
  /** The coin whose flip makes the board point to the target. */
  readonly coinToFlip: number;
  /** Deals new coins, and keeps the target. */
  randomize(): void;
  /** Sets every coin to tails, and keeps the target. */
  clear(): void;
  addEventListener<K extends keyof CoinPuzzleEventMap>(
    type: K,
    listener: (this: CoinPuzzleElement, event: CoinPuzzleEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "coin-puzzle": CoinPuzzleElement;
  }
}
