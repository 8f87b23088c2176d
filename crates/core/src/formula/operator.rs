//! What the operators do. None can fail: junk counts as 0, and so does a result that is no number.

use super::value::{Value, clip, finite, tidy};

/// What stands between two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// `or`
    Or,
    /// `and`
    And,
    /// `==`, `<` and the like.
    Compare(Comparison),
    /// `&`
    Join,
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `%`, which has the sign of the divisor, as in a spreadsheet.
    Remainder,
    /// `^`
    Power,
}

/// A test of two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    /// `==`
    Equal,
    /// `!=`
    Unequal,
    /// `<`
    Below,
    /// `<=`
    AtMost,
    /// `>`
    Above,
    /// `>=`
    AtLeast,
}

impl Operator {
    /// The result, if the left operand settles it and the right one need not be worked out.
    pub fn shortcut(self, left: &Value) -> Option<Value> {
        match self {
            Operator::Or if left.is_true() => Some(true.into()),
            Operator::And if !left.is_true() => Some(false.into()),
            _ => None,
        }
    }

    /// The result for two operands.
    pub fn apply(self, left: &Value, right: &Value) -> Value {
        match self {
            Operator::Compare(comparison) => comparison.holds(left, right).into(),
            Operator::Join => clip(&[clip(&left.tidy_text()), clip(&right.tidy_text())].concat()).into(),
            _ => self.of_numbers(left.number(), right.number()).into(),
        }
    }

    /// The result for two numbers, as a number.
    pub fn of_numbers(self, left: f64, right: f64) -> f64 {
        finite(match self {
            Operator::Or => f64::from(tidy(left) != 0.0 || tidy(right) != 0.0),
            Operator::And => f64::from(tidy(left) != 0.0 && tidy(right) != 0.0),
            Operator::Compare(comparison) => f64::from(comparison.holds_for(left, right)),
            Operator::Join => self.apply(&left.into(), &right.into()).number(),
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            Operator::Remainder => remainder(left, right),
            Operator::Power => left.powf(tidy(right)),
        })
    }
}

fn remainder(dividend: f64, divisor: f64) -> f64 {
    if divisor == 0.0 { 0.0 } else { dividend - divisor * tidy(dividend / divisor).floor() }
}

impl Comparison {
    /// Whether two values pass.
    pub fn holds(self, left: &Value, right: &Value) -> bool {
        match self {
            Comparison::Equal => left.equals(right),
            Comparison::Unequal => !left.equals(right),
            _ => self.holds_for(left.number(), right.number()),
        }
    }

    /// Whether two numbers pass.
    pub fn holds_for(self, left: f64, right: f64) -> bool {
        let (left, right) = (tidy(left), tidy(right));
        match self {
            Comparison::Equal => left == right,
            Comparison::Unequal => left != right,
            Comparison::Below => left < right,
            Comparison::AtMost => left <= right,
            Comparison::Above => left > right,
            Comparison::AtLeast => left >= right,
        }
    }
}
