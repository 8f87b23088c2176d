//! Ranges of numbers, and how two numbers may relate.

use std::fmt;

/// The numbers from `low` to `high`, both included. One end may be open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    pub low: Option<i32>,
    pub high: Option<i32>,
}

impl Interval {
    pub const fn between(low: i32, high: i32) -> Self {
        Interval { low: Some(low), high: Some(high) }
    }

    pub const fn exactly(number: i32) -> Self {
        Interval::between(number, number)
    }

    pub const fn at_least(low: i32) -> Self {
        Interval { low: Some(low), high: None }
    }

    pub const fn at_most(high: i32) -> Self {
        Interval { low: None, high: Some(high) }
    }

    pub fn contains(self, value: f64) -> bool {
        self.low.is_none_or(|low| value >= low.into()) && self.high.is_none_or(|high| value <= high.into())
    }

    /// The same numbers with the other sign.
    pub fn negated(self) -> Self {
        Interval { low: self.high.map(|high| -high), high: self.low.map(|low| -low) }
    }

    /// The whole numbers on either side of each end.
    pub fn edges(self) -> impl Iterator<Item = i32> {
        self.low
            .into_iter()
            .flat_map(|low| [low - 1, low])
            .chain(self.high.into_iter().flat_map(|high| [high, high + 1]))
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => write!(out, "{low}"),
            (Some(low), Some(high)) => write!(out, "{low}-{high}"),
            (Some(low), None) => write!(out, "{low}+"),
            (None, high) => write!(out, "{}-", high.ok_or(fmt::Error)?),
        }
    }
}

/// Where one number may stand beside another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relation {
    pub below: bool,
    pub equal: bool,
    pub above: bool,
}

pub const BELOW: Relation = Relation { below: true, equal: false, above: false };
pub const EQUAL: Relation = Relation { below: false, equal: true, above: false };
pub const ABOVE: Relation = Relation { below: false, equal: false, above: true };
pub const AT_MOST: Relation = BELOW.or(EQUAL);
pub const AT_LEAST: Relation = ABOVE.or(EQUAL);

impl Relation {
    pub const fn or(self, other: Relation) -> Relation {
        Relation {
            below: self.below || other.below,
            equal: self.equal || other.equal,
            above: self.above || other.above,
        }
    }

    pub fn opposite(self) -> Relation {
        Relation { below: !self.below, equal: !self.equal, above: !self.above }
    }

    /// The same with its sides swapped.
    pub fn mirrored(self) -> Relation {
        Relation { below: self.above, above: self.below, ..self }
    }

    pub fn holds(self, left: f64, right: f64) -> bool {
        self.below && left < right || self.equal && left == right || self.above && left > right
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = [(self.below, "<"), (self.above, ">"), (self.equal, "=")];
        signs.iter().filter(|(is_allowed, _)| *is_allowed).try_for_each(|(_, sign)| out.write_str(sign))
    }
}
