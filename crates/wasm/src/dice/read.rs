//! Lets the core read a stored result straight from the caller's objects.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dicewright_core::Result;
use dicewright_core::dice::{Bump, Json, RollResult, read_result};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

thread_local! {
    /// The names of fields as JavaScript strings, which cost more to make than a field does to read.
    static KEYS: RefCell<BTreeMap<&'static str, JsValue>> = const { RefCell::new(BTreeMap::new()) };
}

/// Reads a result. A field whose getter throws is taken to be absent, so it needs no plain copy.
pub fn result<'a>(value: &JsValue, arena: &'a Bump) -> Result<RollResult<'a>> {
    read_result(Js(value.clone()), arena)
}

struct Js(JsValue);

impl Json for Js {
    fn field(&self, key: &'static str) -> Option<Self> {
        let key = KEYS.with_borrow_mut(|keys| keys.entry(key).or_insert_with(|| key.into()).clone());
        Reflect::get(&self.0, &key).ok().filter(|value| !value.is_null_or_undefined()).map(Js)
    }

    fn entries(&self) -> Option<Vec<(String, Self)>> {
        let entry = |key: JsValue| Some((key.as_string()?, Js(Reflect::get(&self.0, &key).ok()?)));
        Some(Reflect::own_keys(&self.0).ok()?.iter().filter_map(entry).collect())
    }

    fn length(&self) -> Option<usize> {
        Array::is_array(&self.0).then(|| Some(self.field("length")?.number()? as usize))?
    }

    fn element(&self, index: usize) -> Option<Self> {
        Reflect::get_u32(&self.0, index as u32).ok().map(Js)
    }

    fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    fn boolean(&self) -> Option<bool> {
        self.0.as_bool()
    }

    fn text(&self) -> Option<String> {
        self.0.as_string()
    }
}
