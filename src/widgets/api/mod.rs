//! The functions exported to JavaScript. Each takes `{ squares }` last, and throws an `Error` that
//! names the cause of any bad input.

mod foreign;
#[cfg(feature = "explainer")]
mod pasted;
pub(crate) mod values;

use crate::puzzle::{self, Board, Error};
use values::{lay_out, size_in, square_from};
use wasm_bindgen::prelude::*;

/// An [`Error`] on its way to JavaScript.
#[derive(Debug, PartialEq)]
pub struct Thrown(pub Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        js_sys::Error::new(error.message()).into()
    }
}

/// The square that `board` points to.
#[wasm_bindgen]
pub fn parity(board: &JsValue, options: &JsValue) -> Result<usize, Thrown> {
    Ok(puzzle::parity(&read(board, options)?).number())
}

/// The coin whose flip makes `board` point to `target`.
#[wasm_bindgen(js_name = coinToFlip)]
pub fn coin_to_flip(board: &JsValue, target: &JsValue, options: &JsValue) -> Result<usize, Thrown> {
    let board = &read(board, options)?;
    Ok(puzzle::coin_to_flip(board, square_from(target, board.size(), "target")?).number())
}

/// `board` with the coin on `square` turned over, as hex.
#[wasm_bindgen]
pub fn flip(board: &JsValue, square: &JsValue, options: &JsValue) -> Result<JsValue, Thrown> {
    let board = &mut read(board, options)?;
    board.flip(square_from(square, board.size(), "square")?);
    Ok(hex(board))
}

/// A board with every coin tossed, as hex.
#[wasm_bindgen(js_name = randomBoard)]
pub fn random_board(options: &JsValue) -> Result<JsValue, Thrown> {
    Ok(hex(&Board::random(size_in(options)?, &mut crate::toss)))
}

fn read(value: &JsValue, options: &JsValue) -> Result<Board, Error> {
    let mut board = Board::all_tails(size_in(options)?);
    lay_out(&mut board, value, "board")?;
    Ok(board)
}

pub(crate) fn hex(board: &Board) -> JsValue {
    JsValue::from_str(&text!(board))
}
