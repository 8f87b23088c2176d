//! The exact odds of a check.

use indexmap::IndexMap;
use serde::Serialize;

use super::program::{Named, Program};
use super::run::joint::Joint;
use super::run::{Request, Run};
use crate::Result;
use crate::dice::{Formula, Options};
use crate::formula::{Value, tidy};
use crate::odds::Distribution;
use crate::odds::budget::Price;
use crate::odds::outcome::{Odds, Outcome};
use crate::odds::table::Table;

/// How likely each result of a check is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckOdds {
    /// The chance of each outcome that can happen, in the order of the check's text.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub outcomes: IndexMap<String, f64>,
    /// The odds of each value.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Distribution>"))]
    pub values: IndexMap<String, Distribution>,
}

/// Each result is worked out on its own, from just the figures that it reads.
pub fn odds(program: &Program, inputs: &[Value]) -> Result<CheckOdds> {
    let mut run = Run::new(program, inputs)?;

    let mut outcomes = odds_of(&program.outcome, &mut run)?;
    let spelled = |outcome: &Outcome| program.outcomes.iter().position(|&text| text as f64 == outcome.value);
    outcomes.sort_by_cached_key(|outcome| spelled(outcome).unwrap_or(usize::MAX));
    // As shares, so that a sure thing is exactly 1.
    let all: f64 = outcomes.iter().map(|outcome| outcome.chance).sum();
    let outcomes = outcomes.iter().map(|it| (run.texts.get(it.value as usize).into(), it.chance / all)).collect();

    let mut values = IndexMap::new();
    for value in &program.values {
        let odds = odds_of(value, &mut run)?;
        values.insert(value.name.clone(), Distribution::of(&odds, &mut run.budget));
        run.budget.afford(odds.len(), Price::Sorted);
        run.budget.check_up().map_err(|error| program.locate(error, value.place))?;
    }
    Ok(CheckOdds { outcomes, values })
}

fn odds_of(result: &Named, run: &mut Run<'_>) -> Result<Odds> {
    run.budget.is_cut = false;
    let rows = run.work_out(&[result.id], result.place, &mut |request| {
        let Request { notation, reader, hands, budget, .. } = request;
        Ok(Joint { formula: &Formula::new(notation, &Options::default())?, reader, hands, budget }.odds())
    })?;
    let mut table = Table::default();
    if run.budget.afford(rows.len(), Price::Pair) {
        for (row, &chance) in rows.chances.iter().enumerate() {
            let value = rows.cell(result.id, row);
            table.add(Outcome::new(if value.is_finite() { tidy(value) } else { value }, chance), &mut run.budget);
        }
    }
    let odds = table.odds(&mut run.budget);
    run.budget.check_up().map(|()| odds).map_err(|error| run.program.locate(error, result.place))
}
