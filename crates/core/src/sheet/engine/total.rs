//! A running sum.

use crate::formula::PRECISION;

/// Whole numbers and billionths, counted exactly. A term can be taken out again without a trace, so
/// an edit need not visit the other rows, and the order of edits can't show in the result.
#[derive(Clone, Copy, Default)]
pub struct Total {
    whole: i128,
    billionths: i64,
}

impl Total {
    pub fn replace(&mut self, old_term: f64, new_term: f64) {
        let whole = |term: f64| i128::from(term as i64);
        let billionths = |term: f64| (term.fract() * PRECISION).round() as i64;
        self.whole += whole(new_term) - whole(old_term);
        self.billionths += billionths(new_term) - billionths(old_term);
    }

    pub fn number(self) -> f64 {
        self.whole as f64 + self.billionths as f64 / PRECISION
    }
}
