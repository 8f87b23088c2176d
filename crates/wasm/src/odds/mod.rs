//! The exports for odds.

use dicewright_core::odds::{self, Distribution, Preview, TriggerChances};
use dicewright_core::trigger::{Attack, Locale, Trigger, TriggerState};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, encode};
use crate::dice::request::{Host, Request};

/// The chance of each degree of a `vs`, at the index that a result's `degree` has: critical failure, failure,
/// success and critical success.
#[derive(Serialize, Tsify)]
pub struct DegreeChances([f64; 4]);

/// [`encode`], with `null` for the end that an explosion lacks.
pub(crate) fn encode_with_nulls<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from))
}

/// Every total of a notation, with its chance.
#[wasm_bindgen]
pub fn distribution(notation: &str, host: Option<Host>) -> Result<Ts<Distribution>, Thrown> {
    Ok(encode_with_nulls(&odds::distribution(&Request::new(host)?.formula(notation)?)?))
}

/// A notation's extremes and mean.
#[wasm_bindgen]
pub fn preview(notation: &str, host: Option<Host>) -> Result<Ts<Preview>, Thrown> {
    Ok(encode_with_nulls(&odds::preview(&Request::new(host)?.formula(notation)?)?))
}

/// The chances of the four degrees, if there is a `vs`.
#[wasm_bindgen(js_name = degreeChances)]
pub fn degree_chances(notation: &str, host: Option<Host>) -> Result<Option<Ts<DegreeChances>>, Thrown> {
    Ok(odds::degrees(&Request::new(host)?.formula(notation)?)?.map(|chances| encode(&DegreeChances(chances))))
}

/// What is known of an attack besides its dice.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Situation {
    /// The language that the trigger's text is tried in first.
    locale: Option<String>,
    /// The total that hits. Without it or a `vs`, `state.hit` says whether the attack hits, or that is unknown.
    defense: Option<f64>,
    /// Only the total decides a hit. By default a crit always hits and a fumble always misses.
    total_only: Option<bool>,
    /// The rest of the state.
    state: Option<TriggerState>,
}

/// The chance of each outcome of the trigger in `text`.
#[wasm_bindgen(js_name = triggerChances)]
pub fn trigger_chances(
    notation: &str,
    host: Option<Host>,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "{ [Key in keyof Situation]: Situation[Key] | undefined }")] options: JsValue,
) -> Result<Ts<TriggerChances>, Thrown> {
    let Situation { locale, defense, total_only, state } = decode(options, "options")?;
    let trigger = Trigger::read(text, Locale::new(&locale.unwrap_or_default()));
    let attack = Attack::new(state.unwrap_or_default(), total_only.unwrap_or_default());
    Ok(encode(&odds::trigger_chances(&trigger, &Request::new(host)?.formula(notation)?, attack, defense)?))
}
