//! The tree that both tags and prose are read into, and its canonical text.

mod judge;
mod lexer;
mod logic;
mod parser;

use std::fmt::{self, Write};

pub use judge::TriggerOutcome;
pub(super) use logic::distinct_flags;
pub(super) use parser::{MAX_TAG_BYTES, parse_at, too_long};

/// A condition on an attack roll: alternatives, each of which is flags that must all hold.
///
/// It displays in canonical form, which has no braces, quotes or ampersands, and so can stand in a
/// quoted HTML attribute as it is.
///
/// ```
/// use dicewright_core::trigger::Tag;
///
/// assert_eq!(Tag::parse("{5, 10–15 | Even  HIT}")?.to_string(), "5,10-15|even hit");
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub(super) alternatives: Vec<Vec<Term>>,
}

/// A flag or its negation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub flag: Flag,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Flag {
    Even(Die),
    Odd(Die),
    Among(Die, Vec<Interval>),
    /// The natural roll compared with the escalation die.
    Versus(Comparison),
    Hit,
    Miss,
    Crit,
    Fumble,
    Shield,
    Attacker(String),
    Target(String),
    /// `??`, which only a person can judge.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Die {
    Natural,
    Escalation,
}

/// The strict comparisons are negations of these, which keeps `<` before a letter, and so anything
/// that looks like HTML, out of canonical tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Comparison {
    AtMost,
    Equal,
    AtLeast,
}

/// The numbers from `low` to `high`, both included. An open end is the type's extreme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Interval {
    pub low: i32,
    pub high: i32,
}

impl Interval {
    pub fn exactly(number: i32) -> Self {
        Interval { low: number, high: number }
    }

    pub fn at_most(high: i32) -> Self {
        Interval { low: i32::MIN, high }
    }
}

/// The flags that are one fixed word.
static KEYWORDS: [(&str, Flag); 13] = [
    ("even", Flag::Even(Die::Natural)),
    ("odd", Flag::Odd(Die::Natural)),
    ("hit", Flag::Hit),
    ("miss", Flag::Miss),
    ("crit", Flag::Crit),
    ("fumble", Flag::Fumble),
    ("shield", Flag::Shield),
    ("edeven", Flag::Even(Die::Escalation)),
    ("edodd", Flag::Odd(Die::Escalation)),
    ("nat<=ed", Flag::Versus(Comparison::AtMost)),
    ("nat=ed", Flag::Versus(Comparison::Equal)),
    ("nat>=ed", Flag::Versus(Comparison::AtLeast)),
    ("??", Flag::Unknown),
];

impl Tag {
    pub(super) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.alternatives.iter().flatten()
    }
}

impl From<Flag> for Term {
    fn from(flag: Flag) -> Self {
        Term { flag, negated: false }
    }
}

impl From<Flag> for Tag {
    fn from(flag: Flag) -> Self {
        Tag { alternatives: vec![vec![flag.into()]] }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for alternative in &self.alternatives {
            for term in alternative {
                write!(out, "{separator}{term}")?;
                separator = " ";
            }
            separator = "|";
        }
        Ok(())
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.negated {
            out.write_char('!')?;
        }
        self.flag.fmt(out)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flag::Attacker(name) => out.write_str(name),
            Flag::Target(name) => write!(out, ">{name}"),
            Flag::Among(die, intervals) => {
                let mut separator = if *die == Die::Escalation { "ed" } else { "" };
                for &Interval { low, high } in intervals {
                    match (low, high) {
                        (i32::MIN, _) => write!(out, "{separator}{high}-"),
                        (_, i32::MAX) => write!(out, "{separator}{low}+"),
                        _ if low == high => write!(out, "{separator}{low}"),
                        _ => write!(out, "{separator}{low}-{high}"),
                    }?;
                    separator = ",";
                }
                Ok(())
            }
            _ => out.write_str(KEYWORDS.iter().find(|(_, flag)| flag == self).map_or("", |(word, _)| word)),
        }
    }
}
