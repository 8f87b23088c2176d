//! The exports for odds. Answers cross as arrays of numbers, which the package names.

use dicewright_core::Result;
use dicewright_core::dice::Formula;
use dicewright_core::odds::{self, Distribution, Preview};
use dicewright_core::trigger::{Attack, Locale, Trigger};
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, given};
use crate::dice::request::{Host, Request};
use crate::trigger::state::state;

type Numbers = std::result::Result<Vec<f64>, Thrown>;

fn ask(
    notation: &str,
    dialect: u8,
    host: Option<Host>,
    question: &mut dyn FnMut(&Formula<'_>) -> Result<Vec<f64>>,
) -> Numbers {
    Ok(question(&Request::new(dialect, host).formula(notation)?)?)
}

fn numbers(parts: &[&[f64]]) -> Vec<f64> {
    parts.concat()
}

/// NaN stands for an end that there is not.
fn ends(min: Option<f64>, max: Option<f64>) -> [f64; 2] {
    [min.unwrap_or(f64::NAN), max.unwrap_or(f64::NAN)]
}

/// `min`, `max`, `mean`, `stdDev` and `omitted`, then the values, then as many probabilities.
#[wasm_bindgen]
pub fn distribution(notation: &str, dialect: u8, host: Option<Host>) -> Numbers {
    ask(notation, dialect, host, &mut |formula| {
        let Distribution { min, max, mean, std_dev, values, probabilities, omitted } = odds::distribution(formula)?;
        Ok(numbers(&[&ends(min, max), &[mean, std_dev, omitted], &values, &probabilities]))
    })
}

/// `min`, `max` and `average`.
#[wasm_bindgen]
pub fn preview(notation: &str, dialect: u8, host: Option<Host>) -> Numbers {
    ask(notation, dialect, host, &mut |formula| {
        let Preview { min, max, average } = odds::preview(formula)?;
        Ok(numbers(&[&ends(min, max), &[average]]))
    })
}

/// The chances of the four degrees, or none without a `vs`.
#[wasm_bindgen(js_name = degreeChances)]
pub fn degree_chances(notation: &str, dialect: u8, host: Option<Host>) -> Numbers {
    ask(notation, dialect, host, &mut |formula| Ok(numbers(&[odds::degrees(formula)?.as_slice().as_flattened()])))
}

/// The chances that a trigger's outcome is none, partial and full.
#[wasm_bindgen(js_name = triggerChances)]
#[expect(clippy::too_many_arguments, reason = "numbers and texts cross more cheaply than an object")]
pub fn trigger_chances(
    notation: &str,
    dialect: u8,
    host: Option<Host>,
    text: &str,
    locale: &str,
    defense: f64,
    total_only: bool,
    natural: f64,
    escalation_die: f64,
    crit_range: f64,
    switches: u32,
    flags: Option<String>,
) -> Numbers {
    let mut attack = Attack::new(state(natural, escalation_die, crit_range, switches, flags), total_only);
    let (trigger, defense) = (Trigger::read(text, Locale::new(locale)), given(defense));
    ask(notation, dialect, host, &mut |formula| {
        let mut chances = [0.0; 3];
        odds::attack(formula, defense.unwrap_or(0.0), &mut |natural, reaches, chance| {
            chances[trigger.outcome(attack.rolled(natural, defense.map(|_| reaches))) as usize] += chance;
        })?;
        Ok(numbers(&[&chances]))
    })
}
