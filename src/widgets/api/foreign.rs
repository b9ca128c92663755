//! Looks inside a caller's objects. That can run the caller's code, and an exception must never
//! unwind through wasm, which would leak its stack and leave a widget borrowed for ever.

use crate::prelude::*;
use crate::puzzle::Error;
use crate::puzzle::notation::LONGEST_TEXT;
use crate::text::quoted;
use js_sys::{Function, JsString, Reflect, Symbol};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> JsString;
}

/// The value as JavaScript prints it, cut just past our limit so that it cannot swell the memory.
pub fn text_of(value: &JsValue) -> Text {
    // An array such as [5] prints as a number, but is not one. Printing any object would run its code.
    if value.is_object() || value.is_function() {
        return text!("<object>");
    }
    let text = stringify(value);
    text!(
        &*text
            .slice(0, LONGEST_TEXT as u32 + 1)
            .as_string()
            .unwrap_or_default()
    )
}

/// `object[name]`.
pub fn get(object: &JsValue, name: &str) -> Result<JsValue, Error> {
    Reflect::get(object, &name.into()).map_err(thrown)
}

/// The items of an array, a Set or a typed array, from any frame and behind any proxy.
pub struct Items(JsValue);

impl Items {
    /// Nothing for any other value. A string in an object is iterable too, but has no `values`.
    pub fn of(value: &JsValue) -> Result<Option<Self>, Error> {
        if !value.is_object() || !get(value, "values")?.is_function() {
            return Ok(None);
        }
        // The bytes of a file's text would pass for squares.
        if get(value, "readUInt8")?.is_function() {
            return Err(error!("a Buffer holds bytes; give its toString()"));
        }
        let start = Reflect::get(value, &Symbol::iterator()).map_err(thrown)?;
        call(&start, value).map(|iterator| Some(Self(iterator)))
    }

    pub fn next(&self) -> Result<Option<JsValue>, Error> {
        let step = call(&get(&self.0, "next")?, &self.0)?;
        if get(&step, "done")?.is_truthy() {
            return Ok(None);
        }
        get(&step, "value").map(Some)
    }
}

fn call(method: &JsValue, object: &JsValue) -> Result<JsValue, Error> {
    method
        .unchecked_ref::<Function>()
        .call0(object)
        .map_err(thrown)
}

fn thrown(exception: JsValue) -> Error {
    let message = Reflect::get(&exception, &"message".into()).unwrap_or(exception);
    error!("reading it threw ", quoted(&text_of(&message)))
}
