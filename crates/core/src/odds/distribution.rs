//! Odds as they are handed out.

use serde::Serialize;

use super::budget::Budget;
use super::codes::ODDS_TAIL_TOO_HEAVY;
use super::outcome::{Outcome, TAIL, extremes};

/// Where a tail was cut, rarer totals than this are not listed.
const RAREST_WITH_TAIL: f64 = 1e-18;

/// Rarer totals than this are never listed, as the floor under all chances would show in them.
const RAREST: f64 = 1e-120;

/// Every total of a roll, with its chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Distribution {
    /// The least total, however unlikely, unless there is no end to them.
    pub min: Option<f64>,
    /// The greatest total, however unlikely, unless there is no end to them.
    pub max: Option<f64>,
    /// The mean, with what is omitted.
    pub mean: f64,
    /// The standard deviation.
    pub std_dev: f64,
    /// The totals, in rising order.
    pub values: Vec<f64>,
    /// The chance of each, from 0 to 1.
    pub probabilities: Vec<f64>,
    /// The chance of the totals that an endless tail leaves unlisted.
    pub omitted: f64,
}

impl Distribution {
    pub(crate) fn of(odds: &[Outcome], budget: &mut Budget) -> Self {
        let Summary { min, max, mut mean, std_dev } = Summary::of(odds, budget);
        // To 14 digits, or rounding errors would make the mean of `2d6` 6.999999999999999.
        let mut unit = 1.0;
        while (mean.abs() + std_dev) * unit < 1e13 && unit < 1e22 {
            unit *= 10.0;
        }
        if min < max && unit > 1.0 && unit < 1e22 {
            mean = (mean * unit + 0.5).floor() / unit;
        }
        let [min, max] = [min, max].map(|end| end.is_finite().then_some(end));
        let rarest = if budget.is_cut { RAREST_WITH_TAIL } else { RAREST };
        let is_listed = |outcome: &&Outcome| outcome.value.is_finite() && outcome.chance >= rarest;
        let (values, probabilities) = odds.iter().filter(is_listed).map(|it| (it.value, it.chance.min(1.0))).unzip();
        let unlisted = odds.iter().filter(|outcome| budget.is_cut && !is_listed(outcome));
        let omitted = unlisted.fold(0.0, |sum, outcome| sum + outcome.chance);
        Distribution { min, max, mean, std_dev, values, probabilities, omitted }
    }
}

/// The most of a variance that may lie at the cut of a tail.
const MAX_TAIL_SHARE: f64 = 1e-6;

/// Odds in four numbers. An end is infinite where the tail is endless.
pub(super) struct Summary {
    pub min: f64,
    pub max: f64,
    pub mean: f64,
    pub std_dev: f64,
}

impl Summary {
    pub fn of(odds: &[Outcome], budget: &mut Budget) -> Summary {
        let (min, max) = extremes(odds);
        let (mut mean, mut variance, mut tail, mut scale) = (0.0, 0.0, 0.0, 1.0_f64);
        // Each pass measures from the last one's mean, which mends its rounding. It counts in units of the
        // largest total, so that no square overflows.
        for _ in 0..3 {
            let (unit, mut offset) = (scale, 0.0);
            (variance, tail) = (0.0, 0.0);
            for &Outcome { value, chance, .. } in odds {
                if value.is_finite() {
                    let distance = (value / 2.0 - mean / 2.0) / (unit / 2.0);
                    (offset, variance) = (offset + chance * distance, variance + chance * distance * distance);
                    scale = scale.max(value.abs());
                } else {
                    tail += chance;
                }
            }
            mean += offset * unit;
        }
        if tail > TAIL * TAIL && tail > MAX_TAIL_SHARE * (variance + ((1.0 + mean.abs()) / scale).powi(2)) {
            budget.refuse(ODDS_TAIL_TOO_HEAVY, "this grows too fast with each explosion to have an exact mean");
        }
        Summary { min, max, mean: mean.max(min).min(max), std_dev: variance.sqrt() * scale }
    }
}
