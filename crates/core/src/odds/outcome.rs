//! One thing that can happen, and lists of them.

use std::cmp::Ordering;

/// An explosion is followed until the chance of going further is below this.
pub const TAIL: f64 = 1e-22;

/// The least chance of anything that can happen. Chances are raised to it, so that a possible total
/// never rounds to an impossible one, and the product of two never underflows.
pub(crate) const FLOOR: f64 = 1e-150;

/// A chance that is raised to [`FLOOR`]. In wasm, `f64::max` is a call, which shows in profiles.
pub(crate) fn floored(chance: f64) -> f64 {
    if chance < FLOOR { FLOOR } else { chance }
}

/// The mark of an outcome with more than one natural roll, or more than one degree.
pub(crate) const SEVERAL: u8 = u8::MAX;

/// The bits of a mark that hold a natural roll.
pub(crate) const NATURAL: u8 = 31;

/// The bits that say that thresholds made the natural roll a critical or a fumble, or kept it from being one.
pub(crate) const OTHER_CRITICAL: u8 = 32;
pub(crate) const OTHER_FUMBLE: u8 = 64;

/// A total, or the state of one die. An infinite value stands for the tail of an explosion.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Outcome {
    /// What modifiers judge it by. Only for a die can that differ from its value.
    pub rank: f64,
    pub value: f64,
    /// Its natural roll, or its degree plus one, if those are asked for. Otherwise 0.
    pub mark: u8,
    pub chance: f64,
}

/// Outcomes in rising order, no two alike.
pub(crate) type Odds = Vec<Outcome>;

impl Outcome {
    pub fn new(value: f64, chance: f64) -> Self {
        Outcome { rank: value, value, mark: 0, chance }
    }

    /// Both this and `other` happen, and make `value`.
    pub fn and(self, other: Outcome, value: f64) -> Self {
        let mark = if self.mark == 0 || other.mark == 0 { self.mark | other.mark } else { SEVERAL };
        Outcome { mark, ..Outcome::new(value, floored(self.chance * other.chance)) }
    }

    fn order(&self, other: &Outcome) -> Ordering {
        // Adding zero makes -0 and 0 one number.
        let compare = |one: f64, other: f64| (one + 0.0).total_cmp(&(other + 0.0));
        compare(self.rank, other.rank).then_with(|| compare(self.value, other.value)).then(self.mark.cmp(&other.mark))
    }
}

pub(super) fn certain(value: f64) -> Odds {
    vec![Outcome::new(value, 1.0)]
}

/// The chance that any of them happens.
pub(super) fn mass(outcomes: &[Outcome]) -> f64 {
    outcomes.iter().map(|outcome| outcome.chance).sum()
}

/// The least and the greatest value.
pub(super) fn extremes(odds: &[Outcome]) -> (f64, f64) {
    (odds.first().map_or(0.0, |first| first.value), odds.last().map_or(0.0, |last| last.value))
}

/// The same outcomes, with chances that add up to `total`.
pub(super) fn scaled(outcomes: &[Outcome], total: f64) -> Odds {
    let mass = mass(outcomes);
    outcomes.iter().map(|outcome| Outcome { chance: floored(outcome.chance / mass * total), ..*outcome }).collect()
}

/// Whether two lists are the same, but for the rounding of their chances.
pub(super) fn are_alike(one: &[Outcome], other: &[Outcome]) -> bool {
    const ROUNDING: f64 = 1e-13;
    let is_close = |one: f64, other: f64| (one - other).abs() <= ROUNDING * one;
    one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.order(b).is_eq() && is_close(a.chance, b.chance))
}

/// Sorts outcomes and joins those that are alike.
pub(super) fn merged(mut outcomes: Vec<Outcome>) -> Odds {
    outcomes.sort_by(Outcome::order);
    outcomes.dedup_by(|later, earlier| {
        let is_alike = later.order(earlier).is_eq();
        if is_alike {
            earlier.chance += later.chance;
        }
        is_alike
    });
    outcomes
}

/// The outcomes of two lists as one.
pub(super) fn united(mut outcomes: Vec<Outcome>, others: &[Outcome]) -> Odds {
    outcomes.extend_from_slice(others);
    if others.is_empty() { outcomes } else { merged(outcomes) }
}

/// The chance of each number of hits in `tries`, where a hit and a miss weigh as given.
pub(crate) fn binomial(tries: usize, hit: f64, miss: f64) -> Vec<f64> {
    let mut row = vec![0.0; tries + 1];
    // From the likeliest number outward, so that nothing overflows.
    let mode = (((tries + 1) as f64 * hit / (hit + miss)) as usize).min(tries);
    row[mode] = 1.0;
    if hit > 0.0 && miss > 0.0 {
        let ratio = |hits: usize| (tries - hits) as f64 * hit / ((hits + 1) as f64 * miss);
        (mode..tries).for_each(|hits| row[hits + 1] = floored(row[hits] * ratio(hits)));
        (0..mode).rev().for_each(|hits| row[hits] = floored(row[hits + 1] / ratio(hits)));
    }
    let share = 1.0 / row.iter().sum::<f64>();
    row.iter_mut().for_each(|chance| *chance *= share);
    row
}
