//! Warns of the fields of a caller's object that its type does not have, which serde passes over in silence.

use dicewright_core::catalog::codes;
use dicewright_core::{Diagnostic, near_miss};
use js_sys::Object;
use serde::de::value::Error;
use serde::de::{DeserializeOwned, Deserializer, Error as _, Visitor};
use wasm_bindgen::prelude::*;

/// Warnings for one object.
const MAX_WARNINGS: usize = 20;

/// `whole` is what a message calls the object.
pub fn unknown_fields<T: DeserializeOwned>(value: &JsValue, whole: &str) -> Vec<Diagnostic> {
    let mut known: &[&str] = &[];
    _ = T::deserialize(FieldNames(&mut known));
    let given = value.is_object().then(|| Object::keys(value.unchecked_ref::<Object>())).into_iter().flatten();
    let unknown = given.filter_map(|name| name.as_string()).filter(|name| !known.contains(&name.as_str()));
    let warn = |name: String| {
        let warning =
            Diagnostic::warning(codes::UNKNOWN_FIELD, format!("`{name}` is no field of {whole}, and is ignored"));
        match near_miss(&name, known.iter().copied()) {
            Some(meant) => *warning.hint(format!("Did you mean `{meant}`?")),
            None => *warning,
        }
    };
    unknown.take(MAX_WARNINGS).map(warn).collect()
}

/// A deserializer that only notes which fields a struct asks it for.
struct FieldNames<'n>(&'n mut &'static [&'static str]);

impl<'de> Deserializer<'de> for FieldNames<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("no value"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        *self.0 = fields;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct
        seq tuple tuple_struct map enum identifier ignored_any
    }
}
