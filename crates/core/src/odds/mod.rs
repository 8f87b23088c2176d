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
mod attack;
pub(crate) mod budget;
pub mod codes;
mod distribution;
pub(crate) mod enumerate;
pub(crate) mod outcome;
pub(crate) mod pool;
pub(crate) mod solver;
pub(crate) mod table;
mod tail;
#[cfg(feature = "trigger")]
mod trigger;

use serde::Serialize;

pub use self::attack::{AttackRoll, Natural, attack, attack_rolls};
use self::budget::Budget;
pub use self::budget::MAX_STEPS;
pub use self::distribution::Distribution;
pub use self::outcome::TAIL;
use self::outcome::{Odds, SEVERAL};
use self::solver::{Question, Solver};
#[cfg(feature = "trigger")]
pub use self::trigger::{TriggerChances, trigger_chances};
use crate::Result;
use crate::dice::Formula;
use crate::dice::codes::NESTED_VERSUS;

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

/// The distribution of a formula's total.
pub fn distribution(formula: &Formula<'_>) -> Result<Distribution> {
    let (odds, mut budget) = answer(formula, Question::Totals);
    let distribution = Distribution::of(&odds, &mut budget);
    budget.finish(distribution)
}

/// A formula's extremes and mean. Sums and products need no distribution, so they may be of any size.
pub fn preview(formula: &Formula<'_>) -> Result<Preview> {
    let (odds, mut budget) = answer(formula, Question::Preview);
    let Distribution { min, max, mean, .. } = Distribution::of(&odds, &mut budget);
    budget.finish(Preview { min, max, average: mean })
}

/// The chance of each degree of a formula's `vs`, from critical failure to critical success, if it has one.
pub fn degrees(formula: &Formula<'_>) -> Result<Option<[f64; 4]>> {
    let (odds, mut budget) = answer(formula, Question::Degrees);
    if odds.iter().any(|outcome| outcome.mark == SEVERAL) {
        budget.refuse(NESTED_VERSUS, "more than one `vs` gives a degree");
    }
    let mut degrees = None;
    for outcome in odds.iter().filter(|outcome| outcome.mark > 0) {
        degrees.get_or_insert([0.0; 4])[usize::from(outcome.mark - 1) % 4] += outcome.chance;
    }
    budget.finish(degrees.map(|chances: [f64; 4]| chances.map(|chance| chance.min(1.0))))
}

fn answer(formula: &Formula<'_>, question: Question) -> (Odds, Budget) {
    let (mut budget, root) = (Budget::new(), formula.tree().root());
    budget.span = formula.tree()[root].span;
    (Solver::new(formula, &mut budget).solve(question, root), budget)
}
