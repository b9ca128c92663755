// Only type-checked, never run.

import { type Board, parity, randomBoard } from "coin-puzzle";
import manifest from "coin-puzzle/custom-elements.json" with { type: "json" };
import "coin-puzzle/lang/ru";
import type { CoinFigureElement, CoinGameElement } from "coin-puzzle/explainer";

export const version: string = manifest.schemaVersion;
export const board: Board = randomBoard({ squares: 16 });
export const square: number = parity(5n, { squares: 16 });
export const figure: CoinFigureElement = document.createElement("coin-figure");
export const game: CoinGameElement = document.createElement("coin-game");
game.addEventListener("save", ({ detail }) => detail.game.length);

// @ts-expect-error A plain number is not a board.
parity(5);
// @ts-expect-error The parity is read-only.
document.createElement("coin-puzzle").parity = 3;
