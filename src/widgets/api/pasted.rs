//! For the explainer page's paste box, which says how it read the text. It is no public function.

use super::foreign::text_of;
use super::values::size_from;
use super::{Thrown, hex};
use crate::prelude::*;
use crate::puzzle::notation::{self, Form, Source};
use crate::puzzle::{Board, Error};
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
    let (board, text) = (
        &mut Board::all_tails(size_from(squares).map_err(Thrown)?),
        &text_of(text),
    );
    let name = |form| match form {
        Form::List => "list",
        Form::Hex => "hex",
        Form::Picture => "picture",
    };
    match notation::read_or_doubt(board, text, source) {
        Ok((form, Ok(()))) => Ok(Array::of2(&hex(board), &name(form).into())),
        Ok((form, Err(doubt))) => Err(with_choice(doubt, name(form), board, &[])),
        Err(error) => Err(match notation::read_two_symbols(board, text) {
            Some(symbols) => with_choice(error, name(Form::Picture), board, &symbols),
            None => Thrown(error).into(),
        }),
    }
}

fn with_choice(error: Error, form: &str, board: &Board, symbols: &[String]) -> JsValue {
    let swapped = board.size().squares().fold(*board, Board::flipped);
    let choice = Array::of3(&form.into(), &hex(board), &hex(&swapped));
    for symbol in symbols {
        choice.push(&symbol.into());
    }
    let error = Thrown(error).into();
    // A fresh error takes any property.
    let _ = Reflect::set(&error, &"choice".into(), &choice);
    error
}
