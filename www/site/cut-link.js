// Spots a link of ours that has lost its end. We write `board` last, so such a link has lost its coins.

/** Whether the query stops inside a key, or between two. @param {string} search */
export const isCutShort = (search) => !/[?&](board|heads|game)=|[?&]heads(&|$)/.test(search) && endsInKey(search);

/** @param {string} search */
function endsInKey(search) {
  const stump = /[?&](\w*)$/.exec(search)?.[1];
  const keys = ["squares", "answer", "labels", "tails", "theme", "target", "board"];
  return stump !== undefined && keys.some((key) => key.startsWith(stump));
}
