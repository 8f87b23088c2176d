//! The exports that say something of a notation without rolling it.

use dicewright_core::dice::{self, Inputs};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::request::{Host, Request};
use crate::boundary::{Thrown, decode, encode, to_js};

/// What is wrong with a notation.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn validate(notation: &str, host: Option<Host>) -> Result<JsValue, Thrown> {
    Ok(to_js(&dice::validate(notation, &Request::new(host)?.options())))
}

/// The variables and queries of a notation.
#[wasm_bindgen(js_name = listInputs)]
pub fn list_inputs(notation: &str, host: Option<Host>) -> Result<Ts<Inputs>, Thrown> {
    Ok(encode(&dice::inputs(notation, &Request::new(host)?.options())?))
}

/// A notation with variables resolved and constants folded.
#[wasm_bindgen]
pub fn normalize(notation: &str, host: Option<Host>) -> Result<String, Thrown> {
    Ok(Request::new(host)?.formula(notation)?.normalize()?)
}

/// The formula of a critical hit.
#[wasm_bindgen(js_name = criticalFormula)]
pub fn critical_formula(
    notation: &str,
    host: Option<Host>,
    #[wasm_bindgen(unchecked_param_type = "CriticalOptions")] options: JsValue,
) -> Result<String, Thrown> {
    let options = decode(options, "options")?;
    Ok(Request::new(host)?.formula(notation)?.critical(options)?)
}
