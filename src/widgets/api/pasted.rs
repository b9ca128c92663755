//! For the explainer page's paste box, which says how it read the text. It is no public function.

use super::foreign::text_of;
use super::hex;
use super::values::size_from;
use crate::puzzle::Board;
use crate::puzzle::notation::Source;
use crate::puzzle::notation::form::{self, Form};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

/// `[hex, form]`. `key` is `board` or `heads` for that part of a link, and absent for plain text.
///
/// Where only the writer can say which side is heads, the error has a `choice`: the form, the hex
/// for each answer, and a picture's two symbols.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &JsValue, squares: &JsValue, key: &JsValue) -> Result<Array, JsValue> {
    let source = match &*text_of(key) {
        "board" => Source::Link,
        "heads" => Source::List,
        _ => Source::Anywhere,
    };
    let mut board = Board::all_tails(size_from(squares)?);
    let (form, verdict) = form::read(&mut board, &text_of(text), source)?;
    let (form, [first, second]) = match form {
        Form::List => ("list", Default::default()),
        Form::Hex => ("hex", Default::default()),
        Form::Picture => ("picture", Default::default()),
        Form::Symbols(symbols) => ("picture", symbols),
    };
    let Err(doubt) = verdict else {
        return Ok(Array::of2(&hex(&board), &form.into()));
    };
    let swapped = board.size().squares().fold(board, Board::flipped);
    let choice = Array::of3(&form.into(), &hex(&board), &hex(&swapped));
    choice.push(&first.into());
    choice.push(&second.into());
    let error = doubt.into();
    Reflect::set(&error, &"choice".into(), &choice)?;
    Err(error)
}
