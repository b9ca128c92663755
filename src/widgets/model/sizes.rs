//! The `squares` attribute, on figures that have their own range of sizes.

use crate::model::attributes::Change;
use crate::puzzle::{Chance, Error, Position, Size, notation};
use crate::text::quoted;

/// Reads `squares`, or gives `usual` if it is absent. `range` puts `is_allowed` into words.
pub fn read_squares(
    change: &Change,
    usual: usize,
    is_allowed: fn(usize) -> bool,
    range: &str,
) -> Result<usize, Error> {
    let Some(text) = change.get("squares") else {
        return Ok(usual);
    };
    match notation::number(text) {
        Some(squares) if is_allowed(squares) => Ok(squares),
        _ => Err(out_of_range(text, range)),
    }
}

pub fn out_of_range(squares: &str, range: &str) -> Error {
    error!("squares: ", quoted(squares), " is not ", range)
}

/// Applies the position attributes for a figure that has only one size and deals nothing: an
/// absent attribute means what `usual` has.
pub fn apply_at_one_size(
    change: &Change,
    position: &mut Position,
    usual: &Position,
    chance: &mut dyn Chance,
) -> Result<(), Error> {
    let size = usual.size();
    let is_other_size = |text| Size::read(text) != Ok(size);
    if change.touches("squares") && change.get("squares").is_some_and(is_other_size) {
        return Err(error!(
            "squares: this figure has only ",
            size.count(),
            " squares"
        ));
    }
    change.apply_to(position, size, chance)?;
    if change.touches_coins() && change.get("board").or(change.get("heads")).is_none() {
        position.board = usual.board;
    }
    if change.touches("target") && change.get("target").is_none() {
        position.target = usual.target;
    }
    Ok(())
}
