// What the panel writes for a post's readers. Each export is a message for translators.

export const FRAME_TITLE = "The 64-coins puzzle";
export const TARGET_HEADING = "The target";
export const COINS_HEADING = "The coins";
export const NO_HEADS = "A board of {squares} coins has no heads.";
export const ONE_HEAD = "A board of {squares} coins has heads on square {square}.";
export const SOME_HEADS = "A board of {squares} coins has heads on squares {list}.";
export const MANY_HEADS = "A board of {squares} coins has {count} heads.";
export const QUESTION = "Which coin makes it point to the target, {target}?";
export const ANSWER = "It points to {parity}. Flip coin {flip} and it points to the target, {target}.";
export const TARGET_MARK = "The target is square {square}.";
export const PARITY_MARK = "The dashed ring is on square {square}.";
export const FLIP_MARK = "The solid ring is on square {square}.";
export const LIVE_LINK = "Open the interactive version";
