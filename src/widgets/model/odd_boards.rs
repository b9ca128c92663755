//! Boards that leave some of their squares out, as `any-size`, `hamming` and `hats` have.

use super::example::lay_out_example;
use crate::model::attributes::Change;
use crate::puzzle::{Board, Error, Size, Square};
use crate::text::quoted;

/// Tails on every square outside `first` to `last`.
pub fn keep_only(board: &mut Board, first: usize, last: usize) {
    for square in board.size().squares() {
        if square.number() < first || square.number() > last {
            board.set(square, false);
        }
    }
}

/// The smallest board that has a square `last`.
pub fn size_to_hold(last: usize) -> Size {
    Size::new((last + 1).next_power_of_two()).unwrap_or(Size::LARGEST)
}

/// Lays out `heads`, or the example if it is absent, on squares `first` to `last`.
pub fn read_heads(
    change: &Change,
    board: &mut Board,
    first: usize,
    last: usize,
) -> Result<(), Error> {
    // A picture or hex would have to describe squares that are not there.
    if change.touches("board") && change.get("board").is_some() {
        return Err(error!("board: this figure takes a list, in heads"));
    }
    if change.touches("heads") {
        let Some(text) = change.get("heads") else {
            lay_out_example(board);
            return Ok(());
        };
        let is_outside = |square: Square| square.number() < first || square.number() > last;
        if change.lay_out(board).is_err() || board.heads().any(is_outside) {
            return Err(error!(
                "heads: ",
                quoted(text),
                " is not a list of different numbers from ",
                first,
                " to ",
                last
            ));
        }
    }
    Ok(())
}
