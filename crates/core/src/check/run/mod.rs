//! Runs a compiled check. Rolling it and working out its odds are the same walk over its operations.
//!
//! The walk keeps [`Rows`], one for each way that the rolls so far can have gone. A roll puts a row for each of its
//! outcomes in the place of each row: one outcome when dice are thrown, and all of them for the odds. A column is
//! dropped after its last reader, and rows that are then alike are joined, so only what still matters multiplies.

pub mod joint;
mod numbers;
mod plan;
mod rows;
pub mod tally;
mod texts;

use itertools::Itertools;

use self::plan::Plan;
use self::rows::{Classes, Rows};
use self::tally::Tally;
use self::texts::TextWork;
use super::figure::{Figure, Hands, Memory, Reader, Reading};
use super::limits::MAX_CELLS;
use super::program::{Action, BLANK, Id, Operation, Program};
use crate::Result;
use crate::dice::{Formula, Options};
use crate::formula::ast::Place;
use crate::formula::{Value, tidy};
use crate::odds::budget::{Budget, Price};

/// One roll to be made, or to be given odds.
pub struct Request<'r> {
    /// Its place among the check's rolls.
    pub roll: usize,
    pub notation: &'r str,
    pub reader: &'r Reader<'r>,
    pub hands: &'r mut Hands,
    pub budget: &'r mut Budget,
}

/// Gives the outcomes of a roll, as rows of the figures that its reader reads.
pub type Thrower<'t> = &'t mut dyn FnMut(Request<'_>) -> Result<Tally>;

pub struct Run<'p> {
    pub program: &'p Program,
    inputs: Vec<f64>,
    pub texts: TextWork<'p>,
    hands: Hands,
    pub budget: Budget,
}

impl<'p> Run<'p> {
    /// Starts a run, and reads each notation that follows from the inputs alone, so that its faults come first.
    pub fn new(program: &'p Program, inputs: &[Value]) -> Result<Self> {
        let mut texts = TextWork::new(program);
        let inputs = program.inputs.iter().zip(inputs).map(|((input, _), value)| match input.is_text() {
            true => texts.intern(&value.text()),
            false => value.number(),
        });
        let mut run = Run { program, inputs: inputs.collect(), texts, hands: Hands::default(), budget: Budget::new() };

        let notations = program.rolls.iter().map(|roll| program.operations[roll.id].operands[0]).enumerate();
        let (rolls, fixed): (Vec<_>, Vec<_>) = notations.filter(|&(_, id)| program.operations[id].is_fixed).unzip();
        let rows = run.work_out(&fixed, program.title.1, &mut |_| Ok(Tally::default()))?;
        for (roll, id) in rolls.into_iter().zip(fixed) {
            run.require_sound(roll, rows.cell(id, 0)).map_err(|error| program.blame(error, roll))?;
        }
        Ok(run)
    }

    fn require_sound(&mut self, roll: usize, notation: f64) -> Result<()> {
        let notation = self.texts.notation(notation, &mut self.budget)?;
        for figure in self.program.figures_of(roll).filter(|figure| matches!(figure, Figure::Natural | Figure::Degree))
        {
            if notation != BLANK {
                figure.require_in(&Formula::new(self.texts.get(notation), &Options::default())?)?;
            }
        }
        Ok(())
    }

    /// Works out some operations. A fault that has no place of its own is put `at` this one.
    pub fn work_out(&mut self, results: &[Id], at: Place, thrower: Thrower<'_>) -> Result<Rows> {
        let operations = &self.program.operations;
        self.budget.afford(operations.len(), Price::Outcome);
        let (mut plan, mut rows) = (Plan::new(operations, results), Rows::new(operations.len()));
        let order = plan.order.clone();
        for (index, &id) in order.iter().enumerate() {
            let Operation { action, operands, .. } = &operations[id];
            if plan.merges_before(index) {
                rows.merge(&mut self.budget).map_err(|error| self.program.locate(error, at))?;
            }
            if let &Action::Roll(roll) = action {
                self.budget.afford(order.len(), Price::Cell);
                let reads_it = |&later: &Id| operations[later].operands.get(1) == Some(&id);
                let figures = order[index..].iter().copied().filter(reads_it).collect_vec();
                self.roll(roll, &figures, &plan, &mut rows, thrower)
                    .map_err(|error| self.program.blame(error, roll))?;
            } else if rows.column(id).is_empty() {
                self.afford_cells(rows.height(operands), rows.width() + 1, operands.len());
                self.budget.check_up().map_err(|error| self.program.locate(error, at))?;
                let column = self.column(&operations[id], &rows, at)?;
                rows.set(id, column);
            }
            for &operand in operands {
                plan.reads[operand] -= 1;
                if plan.reads[operand] == 0 {
                    rows.forget(operand);
                }
            }
        }
        Ok(rows)
    }

    /// Pays for going through some columns of `height` cells, while `held` are in memory.
    fn afford_cells(&mut self, height: usize, held: usize, visited: usize) {
        if height.saturating_mul(held) > MAX_CELLS {
            self.budget.exhaust();
        }
        self.budget.afford((height + 16).saturating_mul(visited.max(1)), Price::Cell);
    }

    fn column(&mut self, operation: &Operation, rows: &Rows, at: Place) -> Result<Vec<f64>> {
        let operands = &operation.operands[..];
        let each_row = 0..rows.height(operands);
        Ok(match &operation.action {
            &Action::Constant(bits) => vec![f64::from_bits(bits)],
            &Action::Input(input) => vec![self.inputs[input]],
            &Action::Operator(operator) => {
                numbers::operate(operator, rows.column(operands[0]), rows.column(operands[1]))
            }
            &Action::Function(function) => {
                each_row.map(|row| numbers::call(function, operands.iter().map(|&id| rows.cell(id, row)))).collect()
            }
            Action::Choose => {
                let chosen = |row| operands[if is_true(rows.cell(operands[0], row)) { 1 } else { 2 }];
                each_row.map(|row| rows.cell(chosen(row), row)).collect()
            }
            Action::OfTexts(action) => {
                let (results, by_row) = self
                    .distinct(rows, operands, |run, cells| run.texts.apply(action, operation, cells, &mut run.budget))
                    .map_err(|error| self.program.locate(error, action.place().unwrap_or(at)))?;
                by_row.into_iter().map(|index| results[index]).collect()
            }
            &Action::Figure(figure) => {
                let (results, by_row) = self
                    .distinct(rows, operands, |run, cells| run.read_hand(figure, cells[0], cells[1]))
                    .map_err(|error| self.program.locate(error, at))?;
                by_row.into_iter().map(|index| results[index]).collect()
            }
            Action::Roll(_) => Vec::new(),
        })
    }

    /// Works something out once for each distinct row of some columns. Gives the results, and which each row has.
    fn distinct<T>(
        &mut self,
        rows: &Rows,
        ids: &[Id],
        mut of: impl FnMut(&mut Self, &[f64]) -> Result<T>,
    ) -> Result<(Vec<T>, Vec<usize>)> {
        let Classes { firsts, by_row } = rows.classes(ids, &mut self.budget)?;
        self.budget.afford(firsts.len(), Price::List);
        let results = firsts.iter().map(|&row| self.budget.check_up().and_then(|()| of(self, &rows.cells(ids, row))));
        let results = results.try_collect()?;
        self.budget.check_up().map(|()| (results, by_row))
    }

    /// Makes a roll in every row, and fills the columns of those of its `figures` whose arguments are known.
    /// For the others it fills its own column with the hand.
    fn roll(&mut self, roll: usize, figures: &[Id], plan: &Plan, rows: &mut Rows, thrower: Thrower<'_>) -> Result<()> {
        let (operations, id) = (&self.program.operations, self.program.rolls[roll].id);
        // Each has its column, its figure and its argument.
        let early = figures.iter().filter_map(|&column| match &operations[column] {
            Operation { action: Action::Figure(figure), operands, .. } if plan.precedes(operands[0], id) => {
                Some((column, *figure, operands[0]))
            }
            _ => None,
        });
        let (mut wanted, notation) = (early.collect_vec(), operations[id].operands[0]);
        if wanted.len() < figures.len() {
            wanted.push((id, Figure::Hand, notation));
        }

        rows.merge(&mut self.budget)?;
        let keys = wanted.iter().map(|&(.., argument)| argument).chain([notation]).collect_vec();
        let (outcomes, by_row) = self.distinct(rows, &keys, |run, cells| {
            let readings = wanted.iter().zip(cells).map(|(&(_, figure, _), &argument)| Reading::new(figure, argument));
            run.outcomes(roll, cells[wanted.len()], &readings.collect_vec(), thrower).map(|tally| tally.columns())
        })?;

        let by_row = by_row.iter().cycle().take(rows.len()).map(|&class| &outcomes[class]).collect_vec();
        let height = by_row.iter().fold(0, |sum: usize, outcomes| sum.saturating_add(outcomes.chances.len()));
        let width = rows.width() + keys.len();
        self.afford_cells(height.min(MAX_CELLS + 1), width, width);
        self.budget.check_up()?;
        rows.branch(&by_row, wanted.iter().map(|&(id, ..)| id));
        Ok(())
    }

    fn outcomes(&mut self, roll: usize, notation: f64, readings: &[Reading], thrower: Thrower<'_>) -> Result<Tally> {
        // A notation that was made from the tail of an explosion has endlessly many dice, for all that is known.
        if notation.is_nan() {
            let grows = |figure| matches!(figure, Figure::Total | Figure::Count(_) | Figure::Sum(_));
            let limits = readings.iter().map(|reading| if grows(reading.figure) { f64::INFINITY } else { f64::NAN });
            return Ok(Tally::certain(limits.collect()));
        }
        match self.texts.notation(notation, &mut self.budget)? {
            BLANK => Ok(Tally::certain(Memory::from_elem(0.0, readings.len()))),
            notation => {
                let reader = &Reader::new(readings, &self.program.symbols, &self.program.dice)?;
                let notation = self.texts.get(notation);
                thrower(Request { roll, notation, reader, hands: &mut self.hands, budget: &mut self.budget })
            }
        }
    }

    fn read_hand(&mut self, figure: Figure, argument: f64, hand: f64) -> Result<f64> {
        let (reader, sets) = (Reader::new(&[Reading::new(figure, argument)], &[], &[])?, self.hands.sets(hand));
        self.budget.afford(sets.len(), Price::Sorted);
        Ok(reader.read_hand(&sets, &mut self.hands)?[0])
    }
}

fn is_true(number: f64) -> bool {
    tidy(number) != 0.0 || number.is_infinite()
}
