//! What each dialect makes of a computed number of dice, of sides, or to keep.

use super::Rules;
use crate::dice::codes::{DICE_LIMIT_EXCEEDED, INVALID_DICE_COUNT, INVALID_DICE_SIDES, INVALID_KEEP_DROP_COUNT};
use crate::dice::number::digits;
use crate::dice::{Named, SelectKind};
use crate::{Diagnostic, Result, Span};

/// Past this, not every face is a distinct 64-bit float.
const MAX_SIDES: f64 = 9_007_199_254_740_991.0;

impl Rules {
    /// A whole number of dice, which is negative only where that negates them.
    pub fn dice_count(&self, value: f64, span: Span) -> Result<f64> {
        if is_ordinary(value) { Ok(value) } else { self.unusual_count(value, span) }
    }

    fn unusual_count(&self, value: f64, span: Span) -> Result<f64> {
        let count = (self.round_count)(value) + 0.0;
        if count.trunc() != count || (count < 0.0 && !self.negative_counts) {
            return Err(unusable(INVALID_DICE_COUNT, "a number of dice must be whole, and 0 or more", value, span));
        }
        if count.abs() > self.max_dice_in_term {
            let message = format!(
                "a term of {} notation has at most {} dice",
                self.dialect.name(),
                digits(self.max_dice_in_term)
            );
            return Err(Diagnostic::error(DICE_LIMIT_EXCEEDED, message).at(span));
        }
        Ok(count)
    }

    /// A whole number of sides, which is 0 only where that rolls nothing.
    pub fn sides(&self, value: f64, span: Span) -> Result<f64> {
        if is_ordinary(value) { Ok(value) } else { self.unusual_sides(value, span) }
    }

    fn unusual_sides(&self, value: f64, span: Span) -> Result<f64> {
        let sides = (self.round_sides)(value) + 0.0;
        if sides.trunc() == sides && sides <= MAX_SIDES && sides >= f64::from(u8::from(!self.zero_sides)) {
            return Ok(sides);
        }
        Err(unusable(INVALID_DICE_SIDES, "a number of sides must be whole, from 1 to 2^53 - 1", value, span))
    }

    /// A whole number of dice to keep or drop.
    pub fn select_count(&self, kind: SelectKind, value: f64, span: Span) -> Result<f64> {
        if value.trunc() != value || value < 0.0 {
            let rule = "a number to keep or drop must be whole, and 0 or more";
            return Err(unusable(INVALID_KEEP_DROP_COUNT, rule, value, span));
        }
        Ok(if kind == SelectKind::Keep { value.max(self.fewest_kept) } else { value })
    }
}

/// Whether every dialect takes a number as it is.
fn is_ordinary(value: f64) -> bool {
    value.trunc() == value && (1.0..=999.0).contains(&value)
}

#[cold]
fn unusable(code: &'static str, rule: &str, value: f64, span: Span) -> Box<Diagnostic> {
    let error = Diagnostic::error(code, format!("{rule}, not {}", digits(value))).at(span);
    if value > 0.0 && value.fract() != 0.0 { error.hint("Round it with `floor`, `ceil` or `round`.") } else { error }
}
