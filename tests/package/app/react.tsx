// Only type-checked, never run.

import type { CoinPuzzleElement } from "coin-puzzle/element";
import type {} from "coin-puzzle/react";
import { useRef } from "react";

export function Widgets() {
  const puzzle = useRef<CoinPuzzleElement>(null);
  return (
    <>
      <coin-puzzle ref={puzzle} heads="1,2" text-undo="Zurück" onChange={(event) => event.currentTarget.parity}>
        The boards need JavaScript.
      </coin-puzzle>
      <coin-figure key="one" kind="regions" step="count" for="mine" target={undefined} className="wide" />
      <coin-game player="second" squares="16" onsave={({ detail }) => detail.game.length} />
      {/* @ts-expect-error There is no such kind. */}
      <coin-figure kind="dice" />
      {/* @ts-expect-error A plain number is not a board. */}
      <coin-puzzle board={5} />
      {/* @ts-expect-error An array would undo the reader's flips at every render. */}
      <coin-puzzle heads={[1, 2]} />
    </>
  );
}
