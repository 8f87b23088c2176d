//! The exports for dice.

mod encode;
pub mod request;
pub mod short;
mod stored;
mod workspace;

use dicewright_core::dice::{self as core, Bump, CriticalOptions, FoundryRoll, Inputs, Subtotal};
use dicewright_core::{Diagnostic, Span};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::request::{Host, Request};
use crate::boundary::{Thrown, encode, given, nth, to_js};

/// Rolls a notation, and gives the address of its result in the flat form of `encode.rs`.
/// The result lasts until the next call.
#[wasm_bindgen]
pub fn evaluate(notation: &str, dialect: u8, host: Option<Host>) -> Result<usize, Thrown> {
    Request::new(dialect, host).evaluate(notation)
}

/// Rolls a notation once for each place in `totals`.
#[wasm_bindgen(js_name = rollTotals)]
pub fn roll_totals(notation: &str, dialect: u8, host: Option<Host>, totals: &mut [f64]) -> Result<usize, Thrown> {
    let request = Request::new(dialect, host);
    let formula = request.formula(notation)?;
    request.with_dice(&mut |dice, _, _| formula.roll_totals(dice, totals).map(|()| 0))
}

/// One inline roll on its way out: its flat result, or its fault.
#[derive(Serialize, Tsify)]
pub struct FlatInlineRoll {
    span: Span,
    /// Where its result starts, in words after the address.
    offset: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Box<Diagnostic>>,
}

/// The inline rolls of a text.
#[derive(Serialize, Tsify)]
pub struct FlatInlineRolls {
    address: usize,
    rolls: Vec<FlatInlineRoll>,
}

/// Rolls the inline rolls of a text.
#[wasm_bindgen(js_name = evaluateInline)]
pub fn evaluate_inline(text: &str, dialect: u8, host: Option<Host>) -> Result<Ts<FlatInlineRolls>, Thrown> {
    let request = Request::new(dialect, host);
    let mut rolls = Vec::new();
    let address = request.with_dice(&mut |dice, _, buffer| {
        core::roll_inline(text, &request.options(), dice, &mut |roll| {
            let offset = buffer.words.len();
            let error = roll.outcome.map(|result| buffer.push(&result)).err();
            rolls.push(FlatInlineRoll { span: roll.span, offset, error });
        })?;
        Ok(buffer.words.as_ptr() as usize)
    })?;
    Ok(encode(&FlatInlineRolls { address, rolls }))
}

/// What is wrong with a notation.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn validate(notation: &str, dialect: u8, host: Option<Host>) -> JsValue {
    to_js(&core::validate(notation, &Request::new(dialect, host).options()))
}

/// The variables and queries of a notation.
#[wasm_bindgen(js_name = listInputs)]
pub fn list_inputs(notation: &str, dialect: u8, host: Option<Host>) -> Result<Ts<Inputs>, Thrown> {
    Ok(encode(&core::inputs(notation, &Request::new(dialect, host).options())?))
}

/// A notation with variables resolved and constants folded.
#[wasm_bindgen]
pub fn normalize(notation: &str, dialect: u8, host: Option<Host>) -> Result<String, Thrown> {
    Ok(Request::new(dialect, host).formula(notation)?.normalize()?)
}

/// The formula of a critical hit.
#[wasm_bindgen(js_name = criticalFormula)]
pub fn critical_formula(
    notation: &str,
    dialect: u8,
    host: Option<Host>,
    rule: usize,
    times: f64,
) -> Result<String, Thrown> {
    let times = given(times).map_or(CriticalOptions::default().times, |times| times as u32);
    Ok(Request::new(dialect, host).formula(notation)?.critical(CriticalOptions { rule: nth(rule), times })?)
}

/// A result, in the form of `stored.rs`, on one line.
#[wasm_bindgen]
pub fn render(format: usize, result: &[f64]) -> String {
    core::render(&stored::result(result, &Bump::new()), nth(format))
}

/// A result's total by label.
#[wasm_bindgen(unchecked_return_type = "Subtotal[]")]
pub fn subtotals(result: &[f64]) -> JsValue {
    to_js::<[Subtotal<'_>]>(&core::subtotals(&stored::result(result, &Bump::new())))
}

/// A result as a Foundry roll.
#[wasm_bindgen(js_name = toFoundry)]
pub fn to_foundry(result: &[f64]) -> Ts<FoundryRoll> {
    encode(&core::to_foundry(&stored::result(result, &Bump::new())))
}
