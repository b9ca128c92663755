//! For the explainer page's paste box, which says how it read the text. It is no public function.

use super::values::{size_from, text_of};
use crate::puzzle::Board;
use crate::puzzle::notation::{self, Form, Source};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// `[hex, form]`. `key` is `board` or `heads` for that part of a link, and absent for plain text.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(
    text: &JsValue,
    squares: &JsValue,
    key: &JsValue,
) -> Result<Array, super::Thrown> {
    let source = match &*text_of(key) {
        "board" => Source::Link,
        "heads" => Source::List,
        _ => Source::Anywhere,
    };
    let mut board = Board::all_tails(size_from(squares)?);
    let form = match notation::read(&mut board, &text_of(text), source)? {
        Form::List => "list",
        Form::Hex => "hex",
        Form::Picture => "picture",
    };
    Ok(Array::of2(&super::hex(&board), &form.into()))
}
