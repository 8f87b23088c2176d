//! Lets the core read a stored result straight from the caller's objects.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dicewright_core::Result;
use dicewright_core::dice::{Bump, Json, RollResult, read_result};
use js_sys::{Array, Map, Reflect};
use wasm_bindgen::prelude::*;

thread_local! {
    /// The names of fields as JavaScript strings, which cost more to make than a field does to read.
    static KEYS: RefCell<BTreeMap<&'static str, JsValue>> = const { RefCell::new(BTreeMap::new()) };
}

/// Reads a result. A field whose getter throws is taken to be absent, so it needs no plain copy.
pub fn result<'a>(value: &JsValue, arena: &'a Bump) -> Result<RollResult<'a>> {
    read_result(Js { value: value.clone(), identities: &Map::new() }, arena)
}

struct Js<'a> {
    value: JsValue,
    /// The identity of each object that has been asked for one.
    identities: &'a Map,
}

impl Js<'_> {
    fn get(&self, key: &JsValue) -> Option<Self> {
        Reflect::get(&self.value, key).ok().map(|value| Js { value, ..*self })
    }
}

impl Json for Js<'_> {
    fn field(&self, key: &'static str) -> Option<Self> {
        let key = KEYS.with_borrow_mut(|keys| keys.entry(key).or_insert_with(|| key.into()).clone());
        self.get(&key).filter(|field| !field.value.is_null_or_undefined())
    }

    fn entries(&self) -> Option<Vec<(String, Self)>> {
        let entry = |key: JsValue| Some((key.as_string()?, self.get(&key)?));
        Some(Reflect::own_keys(&self.value).ok()?.iter().filter_map(entry).collect())
    }

    fn length(&self) -> Option<usize> {
        Array::is_array(&self.value).then(|| Some(self.field("length")?.number()? as usize))?
    }

    fn element(&self, index: usize) -> Option<Self> {
        Reflect::get_u32(&self.value, index as u32).ok().map(|value| Js { value, ..*self })
    }

    fn number(&self) -> Option<f64> {
        self.value.as_f64()
    }

    fn boolean(&self) -> Option<bool> {
        self.value.as_bool()
    }

    fn text(&self) -> Option<String> {
        self.value.as_string()
    }

    fn identity(&self) -> Option<u32> {
        let known = self.identities.get(&self.value).as_f64().map(|identity| identity as u32);
        known.or_else(|| Some(self.identities.set(&self.value, &self.identities.size().into()).size() - 1))
    }
}
