//! The functions that notation can call.

use std::ops::RangeInclusive;

/// A function of numbers.
#[derive(Debug)]
pub(crate) struct Function {
    pub name: &'static str,
    pub body: Body,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Body {
    One(fn(f64) -> f64),
    Two(fn(f64, f64) -> f64),
    /// Folds any number of arguments from the left, starting with a value that changes nothing.
    Fold(f64, fn(f64, f64) -> f64),
    Clamp,
}

impl Function {
    /// How many arguments it takes, in a dialect where a fold takes at least `fewest`.
    pub fn arity(&self, fewest: usize) -> RangeInclusive<usize> {
        match self.body {
            Body::One(_) => 1..=1,
            Body::Two(_) => 2..=2,
            Body::Fold(..) => fewest..=usize::MAX,
            Body::Clamp => 3..=3,
        }
    }

    /// Its value, which is not a number if the arguments are too few or too many.
    pub fn call(&self, args: &[f64]) -> f64 {
        match (self.body, args) {
            (Body::One(body), &[only]) => body(only),
            (Body::Two(body), &[first, second]) => body(first, second),
            (Body::Fold(start, body), _) => args.iter().copied().fold(start, body),
            (Body::Clamp, &[value, low, high]) => value.max(low).min(high),
            _ => f64::NAN,
        }
    }
}

/// Halves go toward +∞, as in JavaScript. `f64::round` sends them away from zero.
pub(crate) fn round(value: f64) -> f64 {
    let below = value.floor();
    if value - below >= 0.5 { below + 1.0 } else { below }
}

const fn one(name: &'static str, body: fn(f64) -> f64) -> Function {
    Function { name, body: Body::One(body) }
}

/// Roll20 has the first four, `standard` the first eight, and Foundry all.
pub(crate) const FUNCTIONS: &[Function] = &[
    one("floor", f64::floor),
    one("ceil", f64::ceil),
    one("round", round),
    one("abs", f64::abs),
    one("sqrt", f64::sqrt),
    Function { name: "pow", body: Body::Two(f64::powf) },
    Function { name: "min", body: Body::Fold(f64::INFINITY, f64::min) },
    Function { name: "max", body: Body::Fold(f64::NEG_INFINITY, f64::max) },
    Function { name: "clamp", body: Body::Clamp },
    one("trunc", f64::trunc),
    one("sign", |value| if value == 0.0 { 0.0 } else { value.signum() }),
    one("fround", |value| f64::from(value as f32)),
    one("cbrt", f64::cbrt),
    Function { name: "hypot", body: Body::Fold(0.0, f64::hypot) },
    one("exp", f64::exp),
    one("expm1", f64::exp_m1),
    one("log", f64::ln),
    one("log1p", f64::ln_1p),
    one("log2", f64::log2),
    one("log10", f64::log10),
    one("sin", f64::sin),
    one("cos", f64::cos),
    one("tan", f64::tan),
    one("asin", f64::asin),
    one("acos", f64::acos),
    one("atan", f64::atan),
    Function { name: "atan2", body: Body::Two(f64::atan2) },
    one("sinh", f64::sinh),
    one("cosh", f64::cosh),
    one("tanh", f64::tanh),
    one("asinh", f64::asinh),
    one("acosh", f64::acosh),
    one("atanh", f64::atanh),
    one("clz32", |value| f64::from(int32(value).leading_zeros())),
    Function { name: "imul", body: Body::Two(|left, right| f64::from(int32(left).wrapping_mul(int32(right)))) },
];

fn int32(value: f64) -> i32 {
    (value % 4_294_967_296.0) as i64 as i32
}
