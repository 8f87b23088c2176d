//! The formula language's arithmetic on whole columns, and what it tends to on the endless tail of an explosion.

use crate::formula::{Function, Operator};

/// A result of this size came from a tail.
const ENDLESS: f64 = 1e150;

/// An operator on two columns, of which either may be one cell for every row.
pub fn operate(operator: Operator, left: &[f64], right: &[f64]) -> Vec<f64> {
    let of = |left: f64, right: f64| match left.is_finite() && right.is_finite() {
        true => operator.of_numbers(left, right),
        false => in_the_limit(operator, left, right),
    };
    match (left, right) {
        (_, &[right]) => left.iter().map(|&left| of(left, right)).collect(),
        (&[left], _) => right.iter().map(|&right| of(left, right)).collect(),
        _ => left.iter().zip(right).map(|(&left, &right)| of(left, right)).collect(),
    }
}

/// What has no limit, such as the difference of two tails, is NaN. It is left out of the odds.
fn in_the_limit(operator: Operator, left: f64, right: f64) -> f64 {
    match operator {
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

pub fn call(function: Function, mut arguments: impl Iterator<Item = f64> + Clone) -> f64 {
    let result = function.of_numbers(arguments.clone().map(largest)).unwrap_or(0.0);
    let grows_slowly = matches!(function, Function::Log | Function::Root);
    match arguments.find(|argument| !argument.is_finite()) {
        Some(tail) if tail.is_nan() => tail,
        Some(_) if result.abs() > ENDLESS || grows_slowly => result * f64::INFINITY,
        _ => result,
    }
}

fn largest(number: f64) -> f64 {
    number.clamp(f64::MIN, f64::MAX)
}
