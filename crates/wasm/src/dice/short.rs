//! The way in for the commonest call: a short ASCII notation.
//!
//! wasm-bindgen's own way allocates for the text and returns a `Result` as an array, which together
//! cost as much as rolling `1d20+5`. So JavaScript writes into a buffer that is always there, and
//! asks for a failure only after one.

use std::cell::{Cell, RefCell};

use dicewright_core::dice::{Formula, Options};
use dicewright_core::{Diagnostic, Result};
use wasm_bindgen::prelude::*;

use super::request::{Host, Request};
use super::workspace::Workspace;
use crate::boundary::{Thrown, nth, to_js};

/// As in `dice/short.ts`.
const CAPACITY: usize = 256;

thread_local! {
    /// JavaScript writes nothing but ASCII into it, so it stays a `str`.
    static NOTATION: RefCell<String> = const { RefCell::new(String::new()) };
    static FAILURE: Cell<Option<Box<Diagnostic>>> = const { Cell::new(None) };
}

/// Where to write a notation.
#[wasm_bindgen(js_name = shortAddress)]
pub fn short_address() -> usize {
    NOTATION.with_borrow_mut(|notation| {
        while notation.len() < CAPACITY {
            notation.push(' ');
        }
        notation.as_mut_ptr() as usize
    })
}

/// Rolls the notation that was written, and gives the address of its result, or 0 on a failure.
#[wasm_bindgen(js_name = evaluateShort)]
pub fn evaluate_short(length: usize, dialect: u8) -> usize {
    let outcome = NOTATION.with_borrow(|notation| roll(notation.get(..length).unwrap_or(""), dialect));
    outcome.unwrap_or_else(fail)
}

fn roll(notation: &str, dialect: u8) -> Result<usize> {
    let formula = Formula::new(notation, &Options { dialect: nth(dialect.into()), ..Options::default() })?;
    Workspace::with(|Workspace { arena, buffer, generator }| {
        buffer.push(&formula.roll(generator.get()?, arena)?);
        Ok(buffer.words.as_ptr() as usize)
    })
}

/// The same with the caller's data or settings.
#[wasm_bindgen(js_name = evaluateShortWith)]
pub fn evaluate_short_with(length: usize, dialect: u8, host: Host) -> usize {
    // A copy, because the caller's code may roll something else meanwhile.
    let notation = NOTATION.with_borrow(|notation| String::from(notation.get(..length).unwrap_or("")));
    Request::new(dialect, Some(host)).evaluate(&notation).unwrap_or_else(|Thrown(failure)| fail(failure))
}

#[cold]
fn fail(failure: Box<Diagnostic>) -> usize {
    FAILURE.set(Some(failure));
    0
}

/// The failure of the last short roll.
#[wasm_bindgen(js_name = shortFailure, unchecked_return_type = "Diagnostic")]
pub fn short_failure() -> JsValue {
    to_js(&FAILURE.take())
}
