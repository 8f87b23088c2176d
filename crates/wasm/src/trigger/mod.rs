//! Exports of the core's `trigger` module.

mod shelf;
pub mod state;

use dicewright_core::trigger::{self, Locale, Tag, Trigger};
use wasm_bindgen::prelude::*;

use self::state::state;
use crate::boundary::{Thrown, given, to_js};

/// Each flag of a text's tag, judged and described.
#[wasm_bindgen(js_name = explainTrigger, unchecked_return_type = "AlternativeVerdict[]")]
pub fn explain_trigger(
    text: &str,
    locale: &str,
    natural: f64,
    escalation_die: f64,
    crit_range: f64,
    switches: u32,
    flags: Option<String>,
) -> JsValue {
    let (state, locale) = (state(natural, escalation_die, crit_range, switches, flags), Locale::new(locale));
    to_js(&Trigger::read(text, locale).tag().map(|tag| tag.explain(&state, locale)).unwrap_or_default())
}

/// The readings of a text, best first.
#[wasm_bindgen(js_name = suggestTriggers, unchecked_return_type = "TriggerSuggestion[]")]
pub fn suggest_triggers(text: &str, locale: &str) -> JsValue {
    to_js(&trigger::suggest(text, Locale::new(locale)))
}

/// What is wrong with a text's tags.
#[wasm_bindgen(js_name = validateTrigger, unchecked_return_type = "Diagnostic[]")]
pub fn validate_trigger(text: &str, locale: &str) -> JsValue {
    to_js(&trigger::validate(text, Locale::new(locale)))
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
pub fn property_tag(property: &str, crit_range: f64) -> Option<String> {
    trigger::property_tag(property, given(crit_range).map(|lowest| lowest as i32))
}
