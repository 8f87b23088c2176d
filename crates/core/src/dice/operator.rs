//! Arithmetic and comparison, in 64-bit floats as JavaScript does them.

use serde::Serialize;

use super::codes::{DIVISION_BY_ZERO, MODULO_BY_ZERO, NON_FINITE_RESULT};
use crate::{Diagnostic, Result, Span};

named_enum! {
    /// An operator between two values.
    BinaryOperator { Add = "+", Subtract = "-", Multiply = "*", Divide = "/", Remainder = "%", Power = "**" }
}

impl BinaryOperator {
    /// The value of `left` and `right` under the operator, for the part at `span`.
    pub(crate) fn apply(self, left: f64, right: f64, span: Span) -> Result<f64> {
        let by_zero = |code, message: &str| Err(Diagnostic::error(code, message).at(span));
        let value = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => return by_zero(DIVISION_BY_ZERO, "division by zero"),
            Self::Divide => left / right,
            Self::Remainder if right == 0.0 => return by_zero(MODULO_BY_ZERO, "remainder of a division by zero"),
            Self::Remainder => left % right,
            Self::Power => left.powf(right),
        };
        finite(value, span)
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }
}

/// `value` as JSON can hold it: finite, and never -0.
pub(crate) fn finite(value: f64, span: Span) -> Result<f64> {
    #[cold]
    fn refuse(value: f64, span: Span) -> Box<Diagnostic> {
        let message = if value.is_nan() { "this is not a number" } else { "this is too large for a number" };
        Diagnostic::error(NON_FINITE_RESULT, message).at(span)
    }
    if value.is_finite() { Ok(value + 0.0) } else { Err(refuse(value, span)) }
}

named_enum! {
    /// How a die is compared with a number. `!=` arises only from Foundry's bare `df`.
    Comparator { Greater = ">", AtLeast = ">=", Less = "<", AtMost = "<=", Equal = "=", Unequal = "!=" }
}

/// A test of a die, with its number worked out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Comparison {
    /// The comparator, as it acts: Roll20's `>` is `>=`.
    pub operator: Comparator,
    /// The number.
    pub value: f64,
}

impl Comparison {
    pub(crate) fn equal_to(value: f64) -> Self {
        Comparison { operator: Comparator::Equal, value }
    }

    /// Whether `value` passes.
    pub fn holds(self, value: f64) -> bool {
        match self.operator {
            Comparator::Greater => value > self.value,
            Comparator::AtLeast => value >= self.value,
            Comparator::Less => value < self.value,
            Comparator::AtMost => value <= self.value,
            Comparator::Equal => value == self.value,
            Comparator::Unequal => value != self.value,
        }
    }

    /// The test that passes whatever this one fails.
    pub(crate) fn opposite(self) -> Self {
        let operator = match self.operator {
            Comparator::Greater => Comparator::AtMost,
            Comparator::AtLeast => Comparator::Less,
            Comparator::Less => Comparator::AtLeast,
            Comparator::AtMost => Comparator::Greater,
            Comparator::Equal => Comparator::Unequal,
            Comparator::Unequal => Comparator::Equal,
        };
        Comparison { operator, ..self }
    }

    /// By how much `total` beats the number: from above, or from below for `<` and `<=`.
    pub(crate) fn margin(self, total: f64) -> f64 {
        match self.operator {
            Comparator::Less | Comparator::AtMost => self.value - total,
            _ => total - self.value,
        }
    }
}
