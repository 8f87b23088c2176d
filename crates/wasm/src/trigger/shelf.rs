//! `matchTrigger`. The package keeps texts that it has read in numbered slots here
//! (`trigger/shelf.ts`), so that matching one again passes nothing but numbers.

use std::cell::RefCell;

use dicewright_core::trigger::{Locale, Tag, Trigger, TriggerOutcome, TriggerReading, TriggerState};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, encode};

thread_local! {
    static SLOTS: RefCell<Vec<Option<Tag>>> = const { RefCell::new(Vec::new()) };
}

/// Reads a text into a slot, in place of what was there.
#[wasm_bindgen(js_name = shelveTrigger)]
pub fn shelve_trigger(slot: usize, text: &str, locale: &str) -> Ts<TriggerReading> {
    let trigger = Trigger::read(text, Locale::new(locale));
    SLOTS.with_borrow_mut(|slots| {
        slots.resize_with(slots.len().max(slot + 1), || None);
        slots[slot] = trigger.tag().cloned();
    });
    encode(&trigger.reading())
}

/// Matches a slot against any state.
#[wasm_bindgen(js_name = matchShelved, unchecked_return_type = "boolean | string")]
pub fn match_shelved(slot: usize, state: Ts<TriggerState>) -> Result<JsValue, Thrown> {
    Ok(verdict(slot, &decode(state.into(), "state")?))
}

/// The same for a state with no named flags, given as numbers. NaN is a number that is unknown. `switches` has two bits each, "known" and then the value, for hit,
/// shield, crit and fumble.
#[wasm_bindgen(js_name = matchShelvedNumbers, unchecked_return_type = "boolean | string")]
pub fn match_shelved_numbers(
    slot: usize,
    natural: f64,
    escalation_die: f64,
    crit_range: f64,
    switches: u32,
) -> JsValue {
    let number = |value: f64| (!value.is_nan()).then_some(value as i32);
    let switch = |index: u32| (switches >> (2 * index) & 1 == 1).then_some(switches >> (2 * index) & 2 == 2);
    let state = TriggerState {
        natural: number(natural),
        escalation_die: number(escalation_die),
        crit_range: number(crit_range),
        hit: switch(0),
        shield: switch(1),
        crit: switch(2),
        fumble: switch(3),
        ..TriggerState::default()
    };
    verdict(slot, &state)
}

/// `true` for full, `false` for none, and for partial the unknown flags, parted by spaces.
fn verdict(slot: usize, state: &TriggerState) -> JsValue {
    SLOTS.with_borrow(|slots| match slots.get(slot).and_then(Option::as_ref).map(|tag| (tag, tag.outcome(state))) {
        Some((tag, TriggerOutcome::Partial)) => tag.unknown(state).join(" ").into(),
        Some((_, TriggerOutcome::Full)) => JsValue::TRUE,
        _ => JsValue::FALSE,
    })
}
