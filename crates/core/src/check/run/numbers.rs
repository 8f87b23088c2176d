//! The formula language's arithmetic on whole columns, and what it tends to on the endless tail of an explosion.

use crate::formula::{Comparison, Function, Operator};

/// A result of this size came from a tail.
const ENDLESS: f64 = 1e150;

/// An operator on two columns, of which either may be one cell for every row.
pub fn operate(operator: Operator, left: &[f64], right: &[f64], has_tails: bool) -> Vec<f64> {
    // An arm that names its operator gets a loop of its own, with no branch on it inside.
    let compare = |comparison: Comparison, left, right| Operator::Compare(comparison).of_numbers(left, right);
    match operator {
        _ if has_tails => pairs(left, right, |left, right| in_the_limit(operator, left, right)),
        Operator::Add => pairs(left, right, |left, right| Operator::Add.of_numbers(left, right)),
        Operator::And => pairs(left, right, |left, right| Operator::And.of_numbers(left, right)),
        Operator::Compare(comparison) => pairs(left, right, |left, right| compare(comparison, left, right)),
        _ => pairs(left, right, |left, right| operator.of_numbers(left, right)),
    }
}

fn pairs(left: &[f64], right: &[f64], of: impl Fn(f64, f64) -> f64) -> Vec<f64> {
    match (left, right) {
        (_, &[right]) => left.iter().map(|&left| of(left, right)).collect(),
        (&[left], _) => right.iter().map(|&right| of(left, right)).collect(),
        _ => left.iter().zip(right).map(|(&left, &right)| of(left, right)).collect(),
    }
}

/// What has no limit, such as the difference of two tails, is NaN. It is left out of the odds.
fn in_the_limit(operator: Operator, left: f64, right: f64) -> f64 {
    match operator {
        _ if left.is_finite() && right.is_finite() => operator.of_numbers(left, right),
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide if right != 0.0 => left / right,
        Operator::Power => left.powf(right),
        Operator::Remainder => f64::NAN,
        _ if left.is_nan() || right.is_nan() => f64::NAN,
        _ => operator.of_numbers(largest(left), largest(right)),
    }
}

pub fn call(function: Function, arguments: &[f64]) -> f64 {
    if arguments.iter().all(|argument| argument.is_finite()) {
        return function.of_numbers(arguments.iter().copied()).unwrap_or(0.0);
    }
    let result = function.of_numbers(arguments.iter().copied().map(largest)).unwrap_or(0.0);
    let grows_slowly = matches!(function, Function::Log | Function::Root) && arguments[0].is_infinite();
    match result {
        _ if arguments.iter().any(|argument| argument.is_nan()) => f64::NAN,
        _ if result.abs() > ENDLESS || grows_slowly => result * f64::INFINITY,
        _ => result,
    }
}

fn largest(number: f64) -> f64 {
    number.clamp(f64::MIN, f64::MAX)
}
