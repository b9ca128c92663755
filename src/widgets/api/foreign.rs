//! Looks inside a caller's objects. That can run the caller's code, and an exception must never
//! unwind through wasm, which would leak its stack and leave a widget borrowed for ever.

use super::values::text_of;
use crate::puzzle::Error;
use crate::text::quoted;
use js_sys::{Function, Reflect, Symbol};
use wasm_bindgen::prelude::*;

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
