//! The conditions that a tag is made of: what each asks of a state, and how it is spelled.

use std::fmt;

use super::{Interval, Relation};
use crate::trigger::{TriggerState, outcome};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Flag {
    Even(Figure),
    Odd(Figure),
    Among(Figure, Vec<Interval>),
    Compare(Figure, Relation, Figure),
    Hit,
    Miss,
    Crit,
    Fumble,
    Shield,
    /// A check's outcome, by its [`outcome::key`].
    Outcome(String),
    Attacker(String),
    Target(String),
    /// `??`, which only a person can judge.
    Unknown,
}

/// A number that a state may know.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Natural,
    Escalation,
    Total,
    Margin,
    /// One of the state's `values`.
    Own(String),
    /// One of its `target_values`.
    Target(String),
}

/// The flags that are one fixed word.
pub static KEYWORDS: [(&str, Flag); 9] = [
    ("even", Flag::Even(Figure::Natural)),
    ("odd", Flag::Odd(Figure::Natural)),
    ("hit", Flag::Hit),
    ("miss", Flag::Miss),
    ("crit", Flag::Crit),
    ("fumble", Flag::Fumble),
    ("shield", Flag::Shield),
    ("edeven", Flag::Even(Figure::Escalation)),
    ("edodd", Flag::Odd(Figure::Escalation)),
];

impl Flag {
    pub fn keyword(word: &str) -> Option<Flag> {
        KEYWORDS.iter().find(|(keyword, _)| *keyword == word).map(|(_, flag)| flag.clone())
    }

    /// Whether it is true, if the state tells.
    pub fn holds(&self, state: &TriggerState) -> Option<bool> {
        let has_parity =
            |figure: &Figure, remainder| figure.value(state).map(|face| face > 0.0 && face % 2.0 == remainder);
        match self {
            Flag::Even(figure) => has_parity(figure, 0.0),
            Flag::Odd(figure) => has_parity(figure, 1.0),
            Flag::Among(figure, list) => figure.value(state).map(|value| list.iter().any(|one| one.contains(value))),
            Flag::Compare(left, relation, right) => Some(relation.holds(left.value(state)?, right.value(state)?)),
            Flag::Hit => state.hit,
            Flag::Miss => state.hit.map(|hit| !hit),
            Flag::Crit => state.is_crit(),
            Flag::Fumble => state.is_fumble(),
            Flag::Shield => state.shield,
            Flag::Outcome(key) => state.outcome.as_ref().map(|name| outcome::key(name) == *key),
            Flag::Attacker(name) => state.flags.get(name),
            Flag::Target(name) => state.target_flags.get(name),
            Flag::Unknown => None,
        }
    }

    /// The figures that it reads.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        let figures = match self {
            Flag::Even(figure) | Flag::Odd(figure) | Flag::Among(figure, _) => [Some(figure), None],
            Flag::Compare(left, _, right) => [Some(left), Some(right)],
            _ => [None, None],
        };
        figures.into_iter().flatten()
    }
}

impl Figure {
    /// The figure that a word stands for beside a sign.
    pub fn named(word: &str) -> Figure {
        match word {
            "nat" | "natural" => Figure::Natural,
            "ed" => Figure::Escalation,
            "total" => Figure::Total,
            "margin" => Figure::Margin,
            _ => Figure::Own(word.into()),
        }
    }

    pub fn is_die(&self) -> bool {
        matches!(self, Figure::Natural | Figure::Escalation)
    }

    fn value(&self, state: &TriggerState) -> Option<f64> {
        let value = match self {
            Figure::Natural => state.natural.map(f64::from),
            Figure::Escalation => state.escalation_die.map(f64::from),
            Figure::Total => state.total,
            Figure::Margin => state.margin,
            Figure::Own(name) => state.values.get(name),
            Figure::Target(name) => state.target_values.get(name),
        };
        value.filter(|value| !value.is_nan())
    }

    pub fn set(&self, state: &mut TriggerState, value: i32) {
        match self {
            Figure::Natural => state.natural = Some(value),
            Figure::Escalation => state.escalation_die = Some(value),
            Figure::Total => state.total = Some(value.into()),
            Figure::Margin => state.margin = Some(value.into()),
            Figure::Own(name) => state.values.set(name, value.into()),
            Figure::Target(name) => state.target_values.set(name, value.into()),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flag::Among(figure, list) => {
                let numbers = list.iter().map(Interval::to_string).collect::<Vec<_>>().join(",");
                match (figure, &list[..]) {
                    (Figure::Natural, _) => write!(out, "{numbers}"),
                    (Figure::Escalation, _) => write!(out, "ed{numbers}"),
                    (_, [Interval { low: Some(low), high: None }]) => write!(out, "{figure}>={low}"),
                    (_, [Interval { low: None, high: Some(high) }]) => write!(out, "{figure}<={high}"),
                    _ => write!(out, "{figure}={numbers}"),
                }
            }
            Flag::Compare(left, relation, right) => write!(out, "{left}{relation}{right}"),
            Flag::Outcome(key) => write!(out, "outcome={key}"),
            Flag::Attacker(name) => out.write_str(name),
            Flag::Target(name) => write!(out, ">{name}"),
            Flag::Unknown => out.write_str("??"),
            _ => out.write_str(KEYWORDS.iter().find(|(_, flag)| flag == self).ok_or(fmt::Error)?.0),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Figure::Natural => out.write_str("nat"),
            Figure::Escalation => out.write_str("ed"),
            Figure::Total => out.write_str("total"),
            Figure::Margin => out.write_str("margin"),
            Figure::Own(name) => out.write_str(name),
            Figure::Target(name) => write!(out, "target.{name}"),
        }
    }
}
