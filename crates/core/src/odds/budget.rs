//! What an answer may cost, and how the work stops.
//!
//! The first fault is kept, and from then on nothing can be afforded: every loop ends and every
//! list comes back empty. That spares each step a `Result`.

use super::codes::ODDS_BUDGET_EXCEEDED;
use crate::{Diagnostic, Result, Span};

/// The budget of one answer. A step is one multiplication and addition; slower work counts as several.
pub const MAX_STEPS: usize = 600_000_000;

/// What each kind of work costs, in steps. A step is one multiplication and addition in a convolution.
#[derive(Clone, Copy)]
pub(crate) enum Price {
    Step = 1,
    /// A place in a table.
    Cell = 8,
    /// An operator on two values, or one term of a binomial.
    Pair = 40,
    /// An outcome in a list.
    Outcome = 80,
    /// An outcome that must be sorted, or a die that the evaluator rolls.
    Sorted = 300,
    /// A list of any length.
    List = 1_000,
}

pub(crate) struct Budget {
    left: usize,
    /// The part that is being worked out.
    pub span: Span,
    /// The tail of some explosion was cut.
    pub is_cut: bool,
    pub fault: Option<Box<Diagnostic>>,
}

impl Budget {
    pub fn new() -> Self {
        Budget { left: MAX_STEPS, span: Span::default(), is_cut: false, fault: None }
    }

    /// Pays for work before it is done, and says whether to do it.
    pub fn afford(&mut self, count: usize, price: Price) -> bool {
        match self.left.checked_sub(count.saturating_mul(price as usize)) {
            Some(left) => self.left = left,
            None => self.exhaust(),
        }
        self.fault.is_none()
    }

    /// The fault so far, for work that can't go on after one.
    pub fn check_up(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// The answer, unless there was a fault on the way to it.
    pub fn finish<T>(self, answer: T) -> Result<T> {
        self.fault.map_or(Ok(answer), Err)
    }

    pub fn exhaust(&mut self) {
        self.fault.get_or_insert_with(|| {
            let error = Diagnostic::error(ODDS_BUDGET_EXCEEDED, "the exact odds of this would take too long");
            error.at(self.span).hint("Try fewer or smaller dice.").param("limit", MAX_STEPS)
        });
    }

    pub fn refuse(&mut self, code: &'static str, message: &str) {
        if self.fault.is_none() {
            self.fault = Some(Diagnostic::error(code, message).at(self.span));
        }
    }

    /// The value, or none once its fault is noted.
    pub fn accept<T>(&mut self, value: Result<T>) -> Option<T> {
        value.map_err(|fault| self.fault.get_or_insert(fault)).ok()
    }

    /// The number, or 0 once its fault is noted.
    pub fn check(&mut self, number: Result<f64>) -> f64 {
        self.accept(number).unwrap_or(0.0)
    }
}
