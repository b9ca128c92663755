//! Turns JavaScript values into boards and squares, without wrapping, rounding or clamping.

pub use super::foreign::text_of;
use super::foreign::{self, Items};
use crate::puzzle::notation::{self, Source};
use crate::puzzle::{Board, Error, Size, Square};
use js_sys::BigInt;
use wasm_bindgen::prelude::*;

/// The size in an optional `{ squares }`.
pub fn size_in(options: &JsValue) -> Result<Size, Error> {
    if options.is_undefined() {
        return Ok(Size::CHESSBOARD);
    }
    match foreign::get(options, "squares") {
        Ok(squares) if squares.is_undefined() => Ok(Size::CHESSBOARD),
        Ok(squares) => size_from(&squares),
        Err(error) if options.is_object() => Err(error.about("options")),
        Err(_) => Err(error!("options: give an object, such as { squares: 16 }")),
    }
}

pub fn size_from(value: &JsValue) -> Result<Size, Error> {
    Size::read(&text_of(value)).map_err(|error| error.about("squares"))
}

pub fn square_from(value: &JsValue, size: Size, name: &str) -> Result<Square, Error> {
    // The number 10 is ten, even on a board where the text "10" is a binary label.
    let read = if value.is_string() {
        notation::square
    } else {
        notation::decimal_square
    };
    read(&text_of(value), size).map_err(|error| error.about(name))
}

/// Lays out `board` from a collection of squares, a BigInt, or text: a list if `name` is `heads`, else any form.
pub fn lay_out(board: &mut Board, value: &JsValue, name: &str) -> Result<(), Error> {
    if let Some(squares) = Items::of(value).map_err(|error| error.about(name))? {
        return lay_out_listed(board, &squares, name);
    }
    let verdict = if value.is_string() {
        let source = if name == "heads" {
            Source::List
        } else {
            Source::Anywhere
        };
        notation::read_into(board, &text_of(value), source)
    } else if value.is_bigint() {
        match value
            .unchecked_ref::<BigInt>()
            .to_string(16)
            .map(|digits| text_of(&digits))
        {
            Ok(digits) if !digits.starts_with("-") => {
                notation::read_into(board, &text!("0x", digits), Source::Anywhere)
            }
            _ => Err(error!("a BigInt cannot be negative")),
        }
    } else {
        Err(error!(
            "give a string, an array of squares or a BigInt, not ",
            text_of(value)
        ))
    };
    verdict.map_err(|error| error.about(name))
}

/// Even an endless iterator ends here, since it soon repeats a square or leaves the board.
fn lay_out_listed(board: &mut Board, squares: &Items, name: &str) -> Result<(), Error> {
    board.clear();
    loop {
        let place = &*text!(name, "[", board.heads().count(), "]");
        let Some(item) = squares.next().map_err(|error| error.about(place))? else {
            return Ok(());
        };
        let verdict = square_from(&item, board.size(), place)
            .and_then(|square| board.add_head(square).map_err(|error| error.about(place)));
        match verdict {
            // A second 0 or 1, a boolean or a row: the caller has given every coin.
            Err(error) if notation::number(&text_of(&item)).unwrap_or(0) < 2 => {
                return Err(error!(
                    error,
                    ". An array is a list of the heads-up squares; give a picture as text"
                ));
            }
            _ => verdict?,
        }
    }
}
