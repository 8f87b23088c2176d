//! How values and failures cross between Rust and JavaScript.
//!
//! An exception that unwinds through wasm frames leaks their stack and memory. So the package hands
//! over only plain copies of its callers' data (`runtime/plain.ts`), and callbacks are caught.
//!
//! An export that gives a JavaScript value wraps it in a `Result`, even if it can't fail. Node 20 inlines a call that
//! gives a bare reference, and can abort the process if the caller is deoptimised during it.

use dicewright_core::Diagnostic;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use serde_wasm_bindgen::{Deserializer, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The code for an argument or option of the wrong type.
pub const INVALID_OPTION: &str = "INVALID_OPTION";

const SERIALIZER: Serializer = Serializer::new().serialize_maps_as_objects(true);

/// A failure on its way out. JavaScript catches it as a plain `Diagnostic`.
#[derive(Debug)]
pub struct Thrown(pub Box<Diagnostic>);

impl From<Box<Diagnostic>> for Thrown {
    fn from(diagnostic: Box<Diagnostic>) -> Self {
        Thrown(diagnostic)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(diagnostic): Thrown) -> Self {
        to_js(&diagnostic)
    }
}

/// A value as plain JavaScript data, with maps as objects.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from)
}

/// [`to_js`], keeping the TypeScript type.
pub fn encode<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// Reads an object whose fields are all optional; `undefined` and `null` are an empty one.
pub fn decode<T: DeserializeOwned + Default>(value: JsValue, name: &str) -> Result<T, Thrown> {
    if value.is_null_or_undefined() { Ok(T::default()) } else { decode_required(value, name) }
}

/// Reads a value. A failure names the field at fault, as `<name>.<field>`.
pub fn decode_required<T: DeserializeOwned>(value: JsValue, name: &str) -> Result<T, Thrown> {
    serde_path_to_error::deserialize(Deserializer::from(value)).map_err(|error| unusable(name, error))
}

fn unusable(name: &str, error: serde_path_to_error::Error<serde_wasm_bindgen::Error>) -> Thrown {
    let option = match error.path().iter().next() {
        None => name.into(),
        Some(Segment::Seq { .. }) => format!("{name}{}", error.path()),
        Some(_) => format!("{name}.{}", error.path()),
    };
    let cause = String::from(JsValue::from(error.into_inner()).unchecked_into::<js_sys::Error>().message());
    let cause = in_plain_words(&cause);
    Thrown(Diagnostic::error(INVALID_OPTION, format!("`{option}` is not usable: {cause}")).param("option", option))
}

/// Serde names Rust's types, which mean nothing to a caller in JavaScript.
fn in_plain_words(cause: &str) -> String {
    // Where a map was wanted and a number given, the message is the engine's own.
    if cause.starts_with("Reflect.") {
        return "an object was expected".into();
    }
    let Some((found, wanted)) = cause.rsplit_once("expected ") else { return cause.into() };
    let wanted = match wanted {
        "f32" | "f64" => "a number",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "a sequence" => "a list",
        _ if wanted == "a map" || wanted.starts_with("struct ") => "an object",
        _ => wanted,
    };
    format!("{}expected {wanted}", found.replacen("floating point `", "number `", 1))
}

/// The candidate that `name` is most likely a mistyping of.
#[wasm_bindgen(js_name = nearMiss)]
pub fn near_miss(name: &str, candidates: Vec<String>) -> Option<String> {
    dicewright_core::near_miss(name, candidates.iter().map(String::as_str)).map(String::from)
}
