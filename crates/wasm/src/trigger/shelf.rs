//! `matchTrigger`. The package keeps texts that it has read in numbered slots here
//! (`trigger/shelf.ts`), so that matching one again passes nothing but numbers.

use std::cell::RefCell;

use dicewright_core::trigger::{Locale, Tag, Trigger, TriggerOutcome, TriggerReading};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::state::state;
use crate::boundary::encode;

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

/// Matches a slot against a state: `true` for full, `false` for none, and for partial the unknown
/// flags, parted by spaces.
#[wasm_bindgen(js_name = matchShelved, unchecked_return_type = "boolean | string")]
pub fn match_shelved(
    slot: usize,
    natural: f64,
    escalation_die: f64,
    crit_range: f64,
    switches: u32,
    flags: Option<String>,
) -> JsValue {
    let state = &state(natural, escalation_die, crit_range, switches, flags);
    SLOTS.with_borrow(|slots| match slots.get(slot).and_then(Option::as_ref).map(|tag| (tag, tag.outcome(state))) {
        Some((tag, TriggerOutcome::Partial)) => {
            tag.unknown(state).iter().fold(String::new(), |all, flag| all + " " + flag)[1..].into()
        }
        Some((_, TriggerOutcome::Full)) => JsValue::TRUE,
        _ => JsValue::FALSE,
    })
}
