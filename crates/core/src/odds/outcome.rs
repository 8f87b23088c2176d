//! One thing that can happen, and lists of them.

/// The least chance of anything that can happen. Chances are raised to it, so that a possible total
/// never rounds to an impossible one, and the product of two never underflows.
pub(super) const FLOOR: f64 = 1e-150;

/// The mark of an outcome with more than one natural roll, or more than one degree.
pub(super) const SEVERAL: u8 = u8::MAX;

/// A total, or the state of one die. An infinite value stands for the tail of an explosion.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Outcome {
    /// What modifiers judge it by. Only for a die can that differ from its value.
    pub rank: f64,
    pub value: f64,
    /// Its natural roll, or its degree plus one, if those are asked for. Otherwise 0.
    pub mark: u8,
    pub chance: f64,
}

/// Outcomes in rising order, no two alike.
pub(super) type Odds = Vec<Outcome>;

impl Outcome {
    pub fn new(value: f64, chance: f64) -> Self {
        Outcome { rank: value, value, mark: 0, chance }
    }

    /// Both this and `other` happen, and make `value`.
    pub fn and(self, other: Outcome, value: f64) -> Self {
        let mark = if self.mark == 0 || other.mark == 0 { self.mark | other.mark } else { SEVERAL };
        Outcome { mark, ..Outcome::new(value, (self.chance * other.chance).max(FLOOR)) }
    }

    fn precedes(&self, other: &Outcome) -> bool {
        if self.rank != other.rank {
            return self.rank < other.rank;
        }
        if self.value != other.value { self.value < other.value } else { self.mark < other.mark }
    }
}

/// `to_vec`, compiled once.
pub(super) fn copy(outcomes: &[Outcome]) -> Odds {
    outcomes.to_vec()
}

/// `Vec::push`, compiled once.
pub(super) fn push(outcomes: &mut Vec<Outcome>, outcome: Outcome) {
    outcomes.push(outcome);
}

pub(super) fn certain(value: f64) -> Odds {
    copy(&[Outcome::new(value, 1.0)])
}

/// The chance that any of them happens.
pub(super) fn mass(outcomes: &[Outcome]) -> f64 {
    outcomes.iter().fold(0.0, |sum, outcome| sum + outcome.chance)
}

/// The least and the greatest value.
pub(super) fn extremes(odds: &[Outcome]) -> (f64, f64) {
    (odds.first().map_or(0.0, |first| first.value), odds.last().map_or(0.0, |last| last.value))
}

/// The same outcomes, with chances that add up to `total`.
pub(super) fn scaled(outcomes: &[Outcome], total: f64) -> Odds {
    let (factor, mut scaled) = (total / mass(outcomes), copy(outcomes));
    scaled.iter_mut().for_each(|outcome| outcome.chance = (outcome.chance * factor).max(FLOOR));
    scaled
}

/// Sorts outcomes and joins those that are alike. Most lists are a few sorted runs, which a merge sort
/// is quick on, and the standard library's sort would be a tenth of this module's wasm.
pub(super) fn merged(outcomes: &[Outcome]) -> Odds {
    if outcomes.is_sorted_by(Outcome::precedes) {
        return copy(outcomes);
    }
    let (left, right) = outcomes.split_at(outcomes.len() / 2);
    let (left, right) = (merged(left), merged(right));
    let (mut all, mut right) = (Vec::new(), &right[..]);
    for mut outcome in left {
        while let [next, rest @ ..] = right
            && !outcome.precedes(next)
        {
            if next.precedes(&outcome) {
                push(&mut all, *next);
            } else {
                outcome.chance += next.chance;
            }
            right = rest;
        }
        push(&mut all, outcome);
    }
    all.extend_from_slice(right);
    all
}

/// The outcomes of two lists as one.
pub(super) fn united(mut outcomes: Vec<Outcome>, others: &[Outcome]) -> Odds {
    outcomes.extend_from_slice(others);
    if others.is_empty() { outcomes } else { merged(&outcomes) }
}

/// The chance of each number of hits in `tries`, where a hit and a miss weigh as given.
pub(super) fn binomial(tries: usize, hit: f64, miss: f64) -> Vec<f64> {
    let mut row = vec![0.0; tries + 1];
    // From the likeliest number outward, so that nothing overflows.
    let mode = (((tries + 1) as f64 * hit / (hit + miss)) as usize).min(tries);
    row[mode] = 1.0;
    if hit > 0.0 && miss > 0.0 {
        let ratio = |hits: usize| (tries - hits) as f64 * hit / ((hits + 1) as f64 * miss);
        (mode..tries).for_each(|hits| row[hits + 1] = (row[hits] * ratio(hits)).max(FLOOR));
        (0..mode).rev().for_each(|hits| row[hits] = (row[hits + 1] / ratio(hits)).max(FLOOR));
    }
    let share = 1.0 / row.iter().sum::<f64>();
    row.iter_mut().for_each(|chance| *chance *= share);
    row
}
