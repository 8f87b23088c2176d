//! Where chances are added up. Sums, mixtures and keeps are all one table poured into another.

use super::budget::{Budget, Price};
use super::outcome::{Odds, Outcome, floored, merged, united};

/// How many impossible totals a run may take in to reach a new one.
const MAX_GAP: f64 = 256.0;

const MAX_RUN: f64 = 2e6;

/// Below this, adding whole numbers is exact.
const MAX_WHOLE: f64 = 1e15;

/// Chances by total: an array for whole numbers that lie close together, and a list for the others.
#[derive(Default)]
pub(crate) struct Table {
    /// The chances of `start`, `start + 1` and so on, all with `mark`.
    run: Vec<f64>,
    start: f64,
    mark: u8,
    strays: Vec<Outcome>,
}

impl Table {
    pub fn of(outcomes: &[Outcome], budget: &mut Budget) -> Table {
        let mut table = Table::default();
        table.mix(outcomes, 1.0, budget);
        table
    }

    /// Adds an outcome, unless it is not a number, as the difference of two endless tails is not.
    pub fn add(&mut self, outcome: Outcome, budget: &mut Budget) {
        if let Some([cell]) = self.cells(outcome, 1, budget) {
            *cell += outcome.chance;
            return;
        }
        match self.strays.last_mut() {
            Some(last) if (last.value, last.mark) == (outcome.value, outcome.mark) => last.chance += outcome.chance,
            _ if outcome.value.is_nan() || !budget.afford(1, Price::Sorted) => {}
            _ => self.strays.push(outcome),
        }
    }

    /// Adds outcomes that happen with the chance `weight`.
    pub fn mix(&mut self, outcomes: &[Outcome], weight: f64, budget: &mut Budget) {
        if budget.afford(outcomes.len(), Price::Pair) {
            outcomes.iter().for_each(|outcome| self.add(outcome.and(Outcome::new(0.0, weight), outcome.value), budget));
        }
    }

    /// Adds the sum of `source` and `shifts`, which happens with the chance `weight`.
    pub fn pour(&mut self, source: &Table, shifts: &[Outcome], weight: f64, budget: &mut Budget) {
        let cost = source.run.len() + (source.strays.len() + 2) * Price::Pair as usize;
        if !budget.afford(shifts.len().saturating_mul(cost), Price::Step) {
            return;
        }
        for shift in shifts {
            let shift = shift.and(Outcome::new(0.0, weight), shift.value);
            let first = shift.and(source.cell(0, 1.0), shift.value + source.start);
            let poured =
                self.cells(first, source.run.len(), budget).map(|cells| add_scaled(cells, &source.run, shift.chance));
            if poured.is_none() && budget.afford(source.run.len(), Price::Pair) {
                source.possible_cells().for_each(|cell| self.add(cell.and(shift, cell.value + shift.value), budget));
            }
            source.strays.iter().for_each(|stray| self.add(stray.and(shift, stray.value + shift.value), budget));
        }
    }

    /// Multiplies every chance, and makes the table fit to be poured.
    pub fn settle(&mut self, factor: f64, budget: &mut Budget) {
        budget.afford(self.run.len() * 2 + self.strays.len() * Price::Outcome as usize, Price::Step);
        self.strays = merged(std::mem::take(&mut self.strays));
        self.strays.iter_mut().for_each(|stray| stray.chance = floored(stray.chance * factor));
        let unused = self.run.iter().take_while(|&&chance| chance == 0.0).count();
        self.run.drain(..unused);
        self.start += unused as f64;
        for chance in self.run.iter_mut().filter(|chance| **chance > 0.0) {
            *chance = floored(*chance * factor);
        }
    }

    pub fn odds(self, budget: &mut Budget) -> Odds {
        if !budget.afford(self.run.len() + self.strays.len() + 8, Price::Outcome) {
            return Vec::new();
        }
        let mut outcomes = Vec::with_capacity(self.run.len() + self.strays.len());
        outcomes.extend(self.possible_cells());
        united(outcomes, &self.strays)
    }

    fn cell(&self, index: usize, chance: f64) -> Outcome {
        Outcome { mark: self.mark, ..Outcome::new(self.start + index as f64, chance) }
    }

    fn possible_cells(&self) -> impl Iterator<Item = Outcome> {
        let possible = self.run.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
        possible.map(|(index, chance)| self.cell(index, floored(*chance)))
    }

    /// The places of `count` totals from `first` up, if the run has them or can grow to.
    fn cells(&mut self, first: Outcome, count: usize, budget: &mut Budget) -> Option<&mut [f64]> {
        if count == 0 || first.value.abs() > MAX_WHOLE || first.value.trunc() != first.value {
            return None;
        }
        if self.run.is_empty() {
            (self.start, self.mark) = (first.value, first.mark);
        }
        if self.mark != first.mark {
            return None;
        }
        let (length, offset) = (self.run.len(), first.value - self.start);
        let missing = if offset < 0.0 { -offset } else { offset + count as f64 - length as f64 };
        if missing > 0.0 {
            let near = missing <= MAX_GAP + 4.0 * count as f64 && missing + length as f64 <= MAX_RUN;
            if !near || !budget.afford(missing as usize, Price::Cell) {
                return None;
            }
            // Room to spare in front, so that falling totals don't move the whole run each time.
            let front = if offset < 0.0 { missing as usize + length / 2 } else { 0 };
            self.start -= front as f64;
            self.run.resize((front + length).max((first.value - self.start) as usize + count), 0.0);
            if front > 0 {
                self.run.copy_within(..length, front);
                self.run[..front].fill(0.0);
            }
        }
        self.run.get_mut((first.value - self.start) as usize..)?.get_mut(..count)
    }
}

/// The inner loop of every convolution.
fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    target.iter_mut().zip(source).for_each(|(to, from)| *to += from * factor);
}
