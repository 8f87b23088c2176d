//! What each dialect makes of a computed number of dice, of sides, or to keep.

use super::rules::Rules;
use crate::dice::codes::{DICE_LIMIT_EXCEEDED, INVALID_DICE_COUNT, INVALID_DICE_SIDES, INVALID_KEEP_DROP_COUNT};
use crate::dice::modifier::SelectKind;
use crate::dice::named_enum::Named;
use crate::{Diagnostic, Result, Span};

/// Past this, not every face is a distinct 64-bit float.
const MAX_SIDES: f64 = 9_007_199_254_740_991.0;

impl Rules {
    /// A whole number of dice, which is negative only where that negates them.
    pub fn dice_count(&self, value: f64, span: Span) -> Result<f64> {
        let count = if is_whole(value) { value } else { (self.round_count)(value) } + 0.0;
        if !is_whole(count) || (count < 0.0 && !self.negative_counts) {
            return Err(unusable(INVALID_DICE_COUNT, "a number of dice must be whole, and 0 or more", value, span));
        }
        if count.abs() > self.max_dice_in_term {
            return Err(self.too_many_dice(span));
        }
        Ok(count)
    }

    /// A whole number of sides, which is 0 only where that rolls nothing.
    pub fn sides(&self, value: f64, span: Span) -> Result<f64> {
        let sides = if is_whole(value) { value } else { (self.round_sides)(value) } + 0.0;
        let fewest = if self.zero_sides { 0.0 } else { 1.0 };
        if !is_whole(sides) || !(fewest..=MAX_SIDES).contains(&sides) {
            return Err(unusable(
                INVALID_DICE_SIDES,
                "a number of sides must be whole, from 1 to 2^53 - 1",
                value,
                span,
            ));
        }
        Ok(sides)
    }

    /// A whole number of dice to keep or drop.
    pub fn select_count(&self, kind: SelectKind, value: f64, span: Span) -> Result<f64> {
        if !is_whole(value) || value < 0.0 {
            let rule = format!("a number to {} must be whole, and 0 or more", kind.name());
            return Err(unusable(INVALID_KEEP_DROP_COUNT, &rule, value, span));
        }
        Ok(value.max(self.fewest_selected))
    }

    fn too_many_dice(&self, span: Span) -> Box<Diagnostic> {
        let (dialect, limit) = (self.dialect.name(), self.max_dice_in_term);
        let message = format!("a term of {dialect} notation has at most {limit} dice");
        Diagnostic::error(DICE_LIMIT_EXCEEDED, message).at(span).param("dialect", dialect).param("limit", limit)
    }
}

fn is_whole(value: f64) -> bool {
    value.trunc() == value
}

fn unusable(code: &'static str, rule: &str, value: f64, span: Span) -> Box<Diagnostic> {
    let error = Diagnostic::error(code, format!("{rule}, not {value}")).at(span).param("value", value);
    if value > 0.0 && !is_whole(value) { error.hint("Round it with `floor`, `ceil` or `round`.") } else { error }
}
