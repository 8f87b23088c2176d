//! What an answer may cost, and how the work stops.
//!
//! The first fault is kept, and from then on nothing can be afforded: every loop ends and every
//! list comes back empty. That spares each step a `Result`.

use super::MAX_STEPS;
use super::codes::ODDS_BUDGET_EXCEEDED;
use crate::{Diagnostic, Result, Span};

/// What each kind of work costs, in steps. A step is one multiplication and addition in a convolution.
#[derive(Clone, Copy)]
pub(super) enum Price {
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

pub(super) struct Budget {
    left: usize,
    /// The part that is being worked out.
    pub span: Span,
    pub fault: Option<Box<Diagnostic>>,
}

impl Budget {
    pub fn new() -> Self {
        Budget { left: MAX_STEPS, span: Span::default(), fault: None }
    }

    /// Pays for work before it is done, and says whether to do it.
    pub fn afford(&mut self, count: usize, price: Price) -> bool {
        match self.left.checked_sub(count.saturating_mul(price as usize)) {
            Some(left) => self.left = left,
            None => self.exhaust(),
        }
        self.fault.is_none()
    }

    pub fn exhaust(&mut self) {
        self.refuse(ODDS_BUDGET_EXCEEDED, "the exact odds of this would take too long; try fewer or smaller dice");
    }

    pub fn refuse(&mut self, code: &'static str, message: &str) {
        if self.fault.is_none() {
            self.fault = Some(Diagnostic::error(code, message).at(self.span));
        }
    }

    /// The number, or 0 once its fault is noted.
    pub fn check(&mut self, number: Result<f64>) -> f64 {
        number.unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            0.0
        })
    }
}
