//! The exports for checks.

use dicewright_core::check::{Again, Check, CheckOdds, CheckOutline, Chosen, Fresh, Given, Verdict};
use dicewright_core::dice::{Bump, RollResult};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, encode, to_js};
use crate::dice::request::{Host, Request};
use crate::dice::{flat, read};
use crate::odds::encode_with_nulls;

/// One roll of a check on its way out.
#[derive(Serialize, Tsify)]
pub struct FlatRoll {
    name: String,
    notation: String,
    /// Where its result starts, in bytes after the address.
    offset: usize,
}

/// A check's result, with its rolls in the form of `flat.rs`.
#[derive(Serialize, Tsify)]
pub struct FlatCheckResult {
    verdict: Verdict,
    address: usize,
    rolls: Vec<FlatRoll>,
}

/// Rolls a check. The dice of the `earlier` results, which have these `names`, stand unless they are `chosen`.
#[wasm_bindgen(js_name = rollCheck)]
pub fn roll_check(
    check: &str,
    inputs: JsValue,
    host: Option<Host>,
    names: Vec<String>,
    earlier: Vec<JsValue>,
    chosen: JsValue,
) -> Result<Ts<FlatCheckResult>, Thrown> {
    let (check, request, arena) = (Check::new(check)?, Request::new(host)?, Bump::new());
    let (inputs, chosen): (Given, Chosen) = (decode(inputs, "inputs")?, decode(chosen, "dice")?);
    let earlier = names.into_iter().zip(&earlier).map(|(name, result)| Ok((name, read::result(result, &arena)?)));
    let (earlier, mut rolls) = (earlier.collect::<dicewright_core::Result<Vec<_>>>()?, Vec::new());
    let (address, verdict) = flat::write(|buffer| {
        let mut visit = |name: &str, result: &RollResult<'_>| {
            rolls.push(FlatRoll { name: name.into(), notation: result.notation.into(), offset: buffer.push(result) });
        };
        request.with_dice(|dice| {
            let mut thrower = Again::new(&earlier, &chosen, Fresh::new(dice, &mut visit))?;
            check.roll(&inputs, request.options().limits, &mut thrower)
        })
    })?;
    Ok(encode_with_nulls(&FlatCheckResult { verdict, address, rolls }))
}

/// The exact odds of a check.
#[wasm_bindgen(js_name = checkOdds)]
pub fn check_odds(check: &str, inputs: JsValue) -> Result<Ts<CheckOdds>, Thrown> {
    Ok(encode_with_nulls(&Check::new(check)?.odds(&decode(inputs, "inputs")?)?))
}

/// What a check declares.
#[wasm_bindgen(js_name = describeCheck)]
pub fn describe_check(check: &str) -> Result<Ts<CheckOutline>, Thrown> {
    Ok(encode(&Check::new(check)?.outline()))
}

/// What is wrong with some inputs of a check.
#[wasm_bindgen(js_name = validateInputs, unchecked_return_type = "Diagnostic[]")]
pub fn validate_inputs(check: &str, inputs: JsValue) -> Result<JsValue, Thrown> {
    Ok(to_js(&Check::new(check)?.validate(&decode(inputs, "inputs")?)))
}
