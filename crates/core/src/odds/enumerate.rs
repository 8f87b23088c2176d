//! The last resort: the evaluator itself, run on every sequence of faces.

use super::budget::Price;
use super::codes::ODDS_BUDGET_EXCEEDED;
use super::outcome::{OTHER_CRITICAL, OTHER_FUMBLE, Odds, Outcome, TAIL};
use super::solver::{Question, Solver};
use super::table::Table;
use crate::dice::evaluate::Evaluator;
use crate::dice::tree::NodeId;
use crate::dice::{Bump, Dice, DieResult, Faces};
use crate::{Diagnostic, Result};

/// Dice that roll each sequence of faces in turn.
pub(crate) struct Odometer {
    /// For each draw, how many higher faces are still to come.
    to_come: Vec<f64>,
    /// How many dice this sequence has drawn.
    pub drawn: usize,
    /// Its chance. A sequence that gets rarer than [`TAIL`] is broken off with an error.
    pub chance: f64,
}

impl Dice for Odometer {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        self.chance /= faces.count;
        if self.chance < TAIL {
            return Err(Diagnostic::error(ODDS_BUDGET_EXCEEDED, ""));
        }
        if self.drawn == self.to_come.len() {
            self.to_come.push(faces.count - 1.0);
        }
        self.drawn += 1;
        Ok(faces.highest() - self.to_come[self.drawn - 1])
    }
}

impl Odometer {
    pub fn new() -> Self {
        Odometer { to_come: Vec::new(), drawn: 0, chance: 1.0 }
    }

    /// Moves on to the next sequence, if there is one.
    pub fn advance(&mut self) -> bool {
        (self.drawn, self.chance) = (0, 1.0);
        while let Some(last) = self.to_come.pop() {
            if last > 0.0 {
                self.to_come.push(last - 1.0);
                return true;
            }
        }
        false
    }
}

impl Solver<'_> {
    fn mark_of(&self, natural: &DieResult) -> u8 {
        let face = natural.face() as u8;
        let bit =
            |bit: u8, is_marked: bool, usual: u8| bit * u8::from(self.reads_crit_marks && is_marked != (face == usual));
        face | bit(OTHER_CRITICAL, natural.critical.get(), 20) | bit(OTHER_FUMBLE, natural.fumble.get(), 1)
    }

    pub(super) fn enumerate(&mut self, id: NodeId) -> Odds {
        let mut dice = Odometer::new();
        let (mut table, mut arena) = (Table::default(), Bump::new());
        loop {
            let mut evaluator = Evaluator::new(self.formula, &mut dice, &arena);
            let total = evaluator.roll(id).map(|part| part.total);
            let mut outcome = Outcome::new(0.0, 1.0);
            for die in evaluator.rolls.iter().filter(|die| die.can_be_natural()) {
                let mark = if self.question == Question::Naturals { self.mark_of(die) } else { 0 };
                outcome = outcome.and(Outcome { mark, ..Outcome::new(0.0, 1.0) }, 0.0);
            }
            drop(evaluator);
            if dice.chance >= TAIL {
                let total = Outcome::new(self.budget.check(total), dice.chance);
                table.add(total.and(outcome, total.value), self.budget);
            } else if matches!(self.question, Question::Totals | Question::Preview) {
                // There is no telling what extremes lie past the cut.
                self.budget.exhaust();
            }
            arena.reset();
            if !self.budget.afford(dice.drawn + self.tree.nodes.len() / 4, Price::Sorted) || !dice.advance() {
                return table.odds(self.budget);
            }
        }
    }
}
