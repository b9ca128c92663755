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

/// Applies the position attributes for a figure that has only one size.
pub fn apply_at_one_size(
    change: &Change,
    position: &mut Position,
    chance: &mut dyn Chance,
) -> Result<(), Error> {
    let size = position.size();
    if change
        .read("squares", Size::read)
        .unwrap_or(Some(Size::LARGEST))
        .is_some_and(|given| given != size)
    {
        return Err(error!(
            "squares: this figure has only ",
            size.count(),
            " squares"
        ));
    }
    change.apply_to(position, size, chance)
}
