//! Attributes and properties on their way from the shell, and a position on its way back.

use crate::api::values::{lay_out, square_from, text_of};
use crate::model::attributes::{Exact, Settings, Value};
use crate::puzzle::{Board, Error, Position, Size, Square};
use alloc::rc::Rc;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

/// `[squares, board, target, parity, coinToFlip, heads]`, or nothing.
pub fn all(position: Option<&Position>) -> Array {
    let values = Array::new();
    if let Some(position) = position {
        let number = |square: Square| JsValue::from(square.number() as u32);
        let heads = Array::new();
        for square in position.board.heads() {
            heads.push(&number(square));
        }
        values.push(&(position.size().count() as u32).into());
        values.push(&crate::api::hex(&position.board));
        for square in [position.target, position.parity(), position.coin_to_flip()] {
            values.push(&number(square));
        }
        values.push(&heads);
    }
    values
}

/// Reads rows of `[name, text, exact]`. Null text is a removal, and only a property has `exact`.
pub fn settings(rows: &Array) -> Settings {
    let mut settings = Settings::default();
    for index in 0..rows.length() {
        let row: Array = rows.get(index).unchecked_into();
        let (name, text, exact) = (text_of(&row.get(0)), row.get(1), row.get(2));
        let value = (!text.is_null()).then(|| Value {
            exact: (!exact.is_undefined()).then(|| Rc::new(exact) as _),
            ..Value::new(&name, &text_of(&text))
        });
        settings.0.push((name, value));
    }
    settings
}

impl Exact for JsValue {
    fn lay_out(&self, board: &mut Board, name: &str) -> Result<(), Error> {
        lay_out(board, self, name)
    }

    fn target(&self, size: Size) -> Result<Square, Error> {
        square_from(self, size, "target")
    }
}
