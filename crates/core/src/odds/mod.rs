//! The exact odds of a [`Formula`], worked out from the tree that it rolls.
//!
//! ```
//! use dicewright_core::dice::{Formula, Options};
//! use dicewright_core::odds;
//!
//! let advantage = odds::distribution(&Formula::new("2d20kh1", &Options::default())?)?;
//! assert_eq!((advantage.max, advantage.mean), (Some(20.0), 13.825));
//! assert!((advantage.probabilities[19] - 39.0 / 400.0).abs() < 1e-15);
//! # Ok::<(), Box<dicewright_core::Diagnostic>>(())
//! ```

mod algebra;
mod budget;
pub mod codes;
mod enumerate;
mod outcome;
mod pool;
mod solver;
mod table;
#[cfg(feature = "trigger")]
mod trigger;

use serde::Serialize;

use self::algebra::Summary;
use self::outcome::{Odds, SEVERAL};
use self::solver::{Question, Solver};
#[cfg(feature = "trigger")]
pub use self::trigger::{TriggerChances, trigger_chances};
use crate::Result;
use crate::dice::Formula;
use crate::dice::codes::NESTED_VERSUS;

/// The budget of one answer. A step is one multiplication and addition; slower work counts as several.
pub const MAX_STEPS: usize = 600_000_000;

/// An explosion is followed until the chance of going further is below this.
pub const TAIL: f64 = 1e-22;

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

/// What to show of a roll before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Preview {
    /// The least total, unless there is no end to them.
    pub min: Option<f64>,
    /// The greatest total, unless there is no end to them.
    pub max: Option<f64>,
    /// The mean.
    pub average: f64,
}

/// The chance of each degree of a `vs`, at the index that a result's `degree` has: critical failure, failure,
/// success and critical success.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DegreeChances(pub [f64; 4]);

/// The distribution of a formula's total.
pub fn distribution(formula: &Formula<'_>) -> Result<Distribution> {
    let Answer { odds, preview: Preview { min, max, average }, std_dev, is_cut } = answer(formula, Question::Totals)?;
    let (mut values, mut probabilities, mut omitted) = (Vec::new(), Vec::new(), 0.0);
    for outcome in &odds {
        if outcome.value.is_finite() && outcome.chance >= if is_cut { RAREST_WITH_TAIL } else { RAREST } {
            values.push(outcome.value);
            probabilities.push(outcome.chance.min(1.0));
        } else if is_cut {
            omitted += outcome.chance;
        }
    }
    Ok(Distribution { min, max, mean: average, std_dev, values, probabilities, omitted })
}

/// A formula's extremes and mean. Sums and products need no distribution, so they may be of any size.
pub fn preview(formula: &Formula<'_>) -> Result<Preview> {
    Ok(answer(formula, Question::Preview)?.preview)
}

/// The chance of each degree of a formula's `vs`, if it has one.
pub fn degrees(formula: &Formula<'_>) -> Result<Option<DegreeChances>> {
    let mut degrees = None;
    for outcome in answer(formula, Question::Degrees)?.odds.iter().filter(|outcome| outcome.mark > 0) {
        degrees.get_or_insert([0.0; 4])[usize::from(outcome.mark - 1) % 4] += outcome.chance;
    }
    Ok(degrees.map(|chances: [f64; 4]| DegreeChances(chances.map(|chance| chance.min(1.0)))))
}

/// Gives `visit` each natural roll, whether the total reaches `defense` with it, and the chance of both.
/// A roll has a natural if it keeps exactly one d20, not counting those that explosions add.
pub fn attack(formula: &Formula<'_>, defense: f64, visit: &mut dyn FnMut(Option<u8>, bool, f64)) -> Result<()> {
    let mut chances = [0.0; 42];
    for outcome in &answer(formula, Question::Naturals)?.odds {
        let natural = if outcome.mark <= 20 { usize::from(outcome.mark) } else { 0 };
        chances[2 * natural + usize::from(outcome.value >= defense)] += outcome.chance;
    }
    for (index, &chance) in (0..).zip(&chances).filter(|(_, chance)| **chance > 0.0) {
        visit(Some(index / 2).filter(|&natural| natural > 0), index % 2 == 1, chance);
    }
    Ok(())
}

struct Answer {
    odds: Odds,
    preview: Preview,
    std_dev: f64,
    is_cut: bool,
}

fn answer(formula: &Formula<'_>, question: Question) -> Result<Answer> {
    let (mut solver, root) = (Solver::new(formula), formula.tree().root());
    solver.budget.span = formula.tree()[root].span;
    let odds = solver.ask(question, root);
    if question == Question::Degrees && odds.iter().any(|outcome| outcome.mark == SEVERAL) {
        solver.budget.refuse(NESTED_VERSUS, "more than one `vs` gives a degree");
    }
    let Summary { min, max, mut mean, std_dev } = solver.summary(&odds);
    // To 14 digits, or rounding errors would make the mean of `2d6` 6.999999999999999.
    let mut unit = 1.0;
    while (mean.abs() + std_dev) * unit < 1e13 && unit < 1e22 {
        unit *= 10.0;
    }
    if min < max && unit > 1.0 && unit < 1e22 {
        mean = (mean * unit + 0.5).floor() / unit;
    }
    let [min, max] = [min, max].map(|end| end.is_finite().then_some(end));
    let answer = Answer { odds, preview: Preview { min, max, average: mean }, std_dev, is_cut: solver.is_cut };
    solver.budget.fault.map_or(Ok(answer), Err)
}
