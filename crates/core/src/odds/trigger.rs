//! The chance that an attack fires a trigger.

use serde::Serialize;

use super::attack::{AttackRoll, attack_rolls};
use crate::Result;
use crate::dice::Formula;
use crate::trigger::{Attack, Roll, Trigger, TriggerOutcome};

/// The chance of each outcome of a trigger. They add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TriggerChances {
    /// It fires.
    pub full: f64,
    /// Nothing rules it out, but something is unknown.
    pub partial: f64,
    /// It is ruled out, or the text is no trigger.
    pub none: f64,
}

/// Matches a trigger against every roll of `formula`. Without a `defense`, that of its `vs` is taken.
pub fn trigger_chances(
    trigger: &Trigger,
    formula: &Formula<'_>,
    mut situation: Attack,
    defense: Option<f64>,
) -> Result<TriggerChances> {
    let (mut full, mut partial, mut none) = (0.0, 0.0, 0.0);
    for AttackRoll { natural, total, defense, chance } in attack_rolls(formula, defense)? {
        let roll = Roll {
            natural: natural.map(|die| die.face.into()),
            total: Some(total),
            margin: defense.map(|defense| total - defense),
            critical: natural.map(|die| die.critical),
            fumble: natural.map(|die| die.fumble),
        };
        match trigger.outcome(situation.after(roll)) {
            TriggerOutcome::Full => full += chance,
            TriggerOutcome::Partial => partial += chance,
            TriggerOutcome::None => none += chance,
        }
    }
    // As shares, so that a sure thing is exactly 1.
    let all = full + partial + none;
    Ok(TriggerChances { full: full / all, partial: partial / all, none: none / all })
}
