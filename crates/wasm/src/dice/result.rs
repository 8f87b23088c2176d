//! The exports that take a result, fresh or stored.

use dicewright_core::dice::{self, Bump, Format, FoundryRoll, Replay, RollResult};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::request::{Host, Request};
use super::{flat, read};
use crate::boundary::{Thrown, decode_required, encode, to_js};

type Stored = Ts<RollResult<'static>>;

/// A result on one line.
#[wasm_bindgen]
pub fn render(result: Stored, format: Ts<Format>) -> Result<String, Thrown> {
    let (format, arena) = (decode_required(format.js_value(), "format")?, Bump::new());
    let result = read::result(&result.js_value(), &arena)?;
    dice::confirm_total(&result)?;
    Ok(dice::render(&result, format))
}

/// A result's total by label.
#[wasm_bindgen(unchecked_return_type = "Subtotal[]")]
pub fn subtotals(result: Stored) -> Result<JsValue, Thrown> {
    Ok(to_js(&dice::subtotals(&read::result(&result.js_value(), &Bump::new())?)))
}

/// A result as a Foundry roll.
#[wasm_bindgen(js_name = toFoundry)]
pub fn to_foundry(result: Stored) -> Result<Ts<FoundryRoll>, Thrown> {
    Ok(encode(&dice::to_foundry(&read::result(&result.js_value(), &Bump::new())?)))
}

/// A result's faces in draw order.
#[wasm_bindgen(js_name = facesOf)]
pub fn faces_of(result: Stored, host: Option<Host>) -> Result<Vec<f64>, Thrown> {
    let (request, arena) = (Request::new(host)?, Bump::new());
    Ok(Replay::of(&read::result(&result.js_value(), &arena)?, &request.options())?.faces().into())
}

/// What in a result doesn't follow.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn verify(result: Stored, host: Option<Host>) -> Result<JsValue, Thrown> {
    let (request, arena) = (Request::new(host)?, Bump::new());
    let result = read::result(&result.js_value(), &arena);
    Ok(to_js(&result.map_or_else(|fault| vec![*fault], |result| dice::verify(&result, &request.options()))))
}

/// Rerolls some dice of a result, and gives the address of the new result in the form of `flat.rs`.
#[wasm_bindgen]
pub fn reroll(
    result: Stored,
    host: Option<Host>,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] chosen: JsValue,
) -> Result<usize, Thrown> {
    let (request, chosen, arena) = (Request::new(host)?, decode_required::<Vec<usize>>(chosen, "dice")?, Bump::new());
    let replay = Replay::of(&read::result(&result.js_value(), &arena)?, &request.options())?;
    let rerolled = request.with_dice(|dice| replay.reroll(&chosen, dice, &arena))?;
    Ok(flat::write(|buffer| Ok(buffer.push(&rerolled)))?.0)
}
