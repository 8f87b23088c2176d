//! Exports of the core's `trigger` module.

use dicewright_core::trigger::{
    self, Locale, Rolled, Tag, Trigger, TriggerMatch, TriggerReading, TriggerState, TriggerStateOptions,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, encode, to_js};

/// How a roll meets a text.
#[wasm_bindgen(js_name = matchTrigger)]
pub fn match_trigger(text: &str, state: Ts<TriggerState>, locale: &str) -> Result<Ts<TriggerMatch>, Thrown> {
    let state = decode(state.js_value(), "state")?;
    Ok(encode(&Trigger::cached(text, Locale::new(locale)).matches(&state)))
}

/// What a text says, whatever the roll.
#[wasm_bindgen(js_name = readTrigger)]
pub fn read_trigger(text: &str, locale: &str) -> Result<Ts<TriggerReading>, Thrown> {
    Ok(encode(&Trigger::cached(text, Locale::new(locale)).reading()))
}

/// Each flag of a text's tag, judged and described.
#[wasm_bindgen(js_name = explainTrigger, unchecked_return_type = "AlternativeVerdict[]")]
pub fn explain_trigger(text: &str, state: Ts<TriggerState>, locale: &str) -> Result<JsValue, Thrown> {
    let (state, locale) = (decode(state.js_value(), "state")?, Locale::new(locale));
    Ok(to_js(&Trigger::cached(text, locale).tag().map(|tag| tag.explain(&state, locale)).unwrap_or_default()))
}

/// The state that a roll leaves.
#[wasm_bindgen(js_name = triggerState)]
pub fn trigger_state(result: Ts<Rolled>, options: Ts<TriggerStateOptions>) -> Result<Ts<TriggerState>, Thrown> {
    let rolled: Rolled = decode(result.js_value(), "result")?;
    Ok(encode(&rolled.state(decode(options.js_value(), "options")?)))
}

/// The readings of a text, best first.
#[wasm_bindgen(js_name = suggestTriggers, unchecked_return_type = "TriggerSuggestion[]")]
pub fn suggest_triggers(text: &str, locale: &str) -> Result<JsValue, Thrown> {
    Ok(to_js(&trigger::suggest(text, Locale::new(locale))))
}

/// What is wrong with a text's tags.
#[wasm_bindgen(js_name = validateTrigger, unchecked_return_type = "Diagnostic[]")]
pub fn validate_trigger(text: &str, locale: &str) -> Result<JsValue, Thrown> {
    Ok(to_js(&trigger::validate(text, Locale::new(locale))))
}

/// A tag in plain words.
#[wasm_bindgen(js_name = describeTag)]
pub fn describe_tag(tag: &str, locale: &str) -> Result<String, Thrown> {
    Ok(Tag::parse(tag)?.describe(Locale::new(locale)))
}

/// A text without its tags.
#[wasm_bindgen(js_name = stripTriggerTags)]
pub fn strip_trigger_tags(text: &str) -> String {
    trigger::strip_tags(text)
}

/// A text with this tag and no other.
#[wasm_bindgen(js_name = setTriggerTag)]
pub fn set_trigger_tag(text: &str, tag: &str) -> Result<String, Thrown> {
    Ok(trigger::set_tag(text, &Tag::parse(tag)?))
}

/// The tag of a property row.
#[wasm_bindgen(js_name = propertyTag)]
pub fn property_tag(property: &str, options: Ts<TriggerState>) -> Result<Option<String>, Thrown> {
    let TriggerState { crit_range, .. } = decode(options.js_value(), "options")?;
    Ok(trigger::property_tag(property, crit_range))
}
