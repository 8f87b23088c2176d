//! The exports that read a text without rolling it, for input boxes.

use dicewright_core::dice::{self, Dialect, Repeats, Vocabulary};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode_required, encode, to_js};

/// The tokens of any text.
#[wasm_bindgen(unchecked_return_type = "NotationToken[]")]
pub fn tokenize(text: &str, dialect: Ts<Dialect>) -> Result<JsValue, Thrown> {
    Ok(to_js(&dice::tokenize(text, decode_required(dialect.into(), "options.dialect")?)))
}

/// The words of a dialect.
#[wasm_bindgen]
pub fn vocabulary(dialect: Ts<Dialect>) -> Result<Ts<Vocabulary>, Thrown> {
    Ok(encode(&dice::vocabulary(decode_required(dialect.into(), "options.dialect")?)))
}

/// A text apart from its number of repeats.
#[wasm_bindgen(js_name = splitRepeats, unchecked_return_type = "Repeats")]
pub fn split_repeats(text: &str) -> Result<JsValue, Thrown> {
    Ok(to_js::<Repeats<'_>>(&dice::split_repeats(text)?))
}
