//! The exports that roll a notation. Results cross in the form of `flat.rs`.

use std::cell::Cell;

use dicewright_core::dice::{self, Bump, RollResult};
use dicewright_core::{Diagnostic, Span};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::flat;
use super::request::{Host, Request};
use crate::boundary::{Thrown, encode};

thread_local! {
    /// Each roll reuses the memory of the last. A call takes it out, so that a call from within `rollDie` makes its own.
    static ARENA: Cell<Bump> = Cell::default();
}

/// Rolls a notation, and gives the address of its result.
#[wasm_bindgen]
pub fn evaluate(notation: &str, host: Option<Host>) -> Result<usize, Thrown> {
    let request = Request::new(host)?;
    let (formula, mut arena) = (request.formula(notation)?, ARENA.take());
    let written = flat::write(|buffer| request.with_dice(|dice| Ok(buffer.push(&formula.roll(dice, &arena)?))));
    arena.reset();
    ARENA.set(arena);
    Ok(written?.0)
}

/// Rolls a notation once for each element of `totals`.
#[wasm_bindgen(js_name = rollTotals)]
pub fn roll_totals(notation: &str, host: Option<Host>, totals: &mut [f64]) -> Result<(), Thrown> {
    let request = Request::new(host)?;
    let formula = request.formula(notation)?;
    Ok(request.with_dice(|dice| formula.roll_totals(dice, totals))?)
}

/// Rolls a text as often as it says, and gives the address of each result.
#[wasm_bindgen(js_name = evaluateRepeated)]
pub fn evaluate_repeated(text: &str, host: Option<Host>) -> Result<Vec<usize>, Thrown> {
    let (request, mut offsets) = (Request::new(host)?, Vec::new());
    let (address, ()) = flat::write(|buffer| {
        let mut take = |result: RollResult<'_>| offsets.push(buffer.push(&result));
        request.with_dice(|dice| dice::roll_repeated(text, &request.options(), dice, &mut take))
    })?;
    Ok(offsets.into_iter().map(|offset| address + offset).collect())
}

/// One inline roll on its way out: its flat result, or its fault.
#[derive(Serialize, Tsify)]
pub struct FlatInlineRoll {
    span: Span,
    /// Where its result starts, in bytes after the address.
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
pub fn evaluate_inline(text: &str, host: Option<Host>) -> Result<Ts<FlatInlineRolls>, Thrown> {
    let (request, mut rolls) = (Request::new(host)?, Vec::new());
    let (address, ()) = flat::write(|buffer| {
        request.with_dice(|dice| {
            dice::roll_inline(text, &request.options(), dice, &mut |roll| {
                let (offset, error) = match roll.outcome {
                    Ok(result) => (buffer.push(&result), None),
                    Err(error) => (0, Some(error)),
                };
                rolls.push(FlatInlineRoll { span: roll.span, offset, error });
            })
        })
    })?;
    Ok(encode(&FlatInlineRolls { address, rolls }))
}
