//! The shape of a language's table.

use super::meaning::{Meaning, Stat, Status};
use crate::trigger::outcome;
use crate::trigger::tag::{AT_LEAST, AT_MOST};

/// In each row, entries are parted by commas, and an entry may have several words. `hit/miss` is either
/// word, and `natural~` is that stem, bare or with any of the language's endings. Case and accents
/// don't matter. Write a space for an apostrophe or a hyphen. The longest entry wins.
#[derive(Debug)]
pub struct Language {
    pub code: &'static str,
    /// What `~` stands for.
    pub endings: &'static [&'static str],
    pub words: &'static [(Meaning, &'static str)],
    pub numbers: &'static [(u16, &'static str)],
    /// Descriptions use the first entry of each row, here and in the next two.
    pub conditions: &'static [(Status, &'static str)],
    pub stats: &'static [(Stat, &'static str)],
    /// By their names in checks.
    pub outcomes: &'static [(&'static str, &'static str)],
    pub wording: Wording,
}

/// The clauses that descriptions are made of. `#` stands for a value, and what is in brackets appears
/// only in a negation.
#[derive(Debug)]
pub struct Wording {
    pub natural: &'static str,
    pub escalation: &'static str,
    pub total: &'static str,
    pub margin: &'static str,
    pub value: &'static str,
    pub targets_value: &'static str,
    pub even: &'static str,
    pub odd: &'static str,
    pub or_more: &'static str,
    pub or_less: &'static str,
    pub range: &'static str,
    pub at_most_escalation: &'static str,
    pub equal_to_escalation: &'static str,
    pub at_least_escalation: &'static str,
    pub at_most_value: &'static str,
    pub equal_to_value: &'static str,
    pub at_least_value: &'static str,
    pub above_value: &'static str,
    pub hit: &'static str,
    pub miss: &'static str,
    pub crit: &'static str,
    pub fumble: &'static str,
    pub outcome: &'static str,
    pub shield: &'static str,
    pub attacker: &'static str,
    pub target: &'static str,
    pub unknown: &'static str,
    pub and: &'static str,
    pub or: &'static str,
}

/// The English that players of every language borrow.
const BORROWED: &[(Meaning, &str)] = &[
    (Meaning::Natural, "nat, natural"),
    (Meaning::Even, "even"),
    (Meaning::Odd, "odd"),
    (Meaning::Hit, "hit"),
    (Meaning::Miss, "miss"),
    (Meaning::Crit, "crit, crits"),
    (Meaning::Fumble, "fumble"),
    (Meaning::Escalation, "ed, esc, escalation, escalation die"),
    (Meaning::Score(Stat::Ac), "ac"),
    (Meaning::Score(Stat::Pd), "pd"),
    (Meaning::Score(Stat::Md), "md"),
    (Meaning::Compare(AT_LEAST), "min"),
    (Meaning::Compare(AT_MOST), "max"),
    (Meaning::Against, "vs, versus"),
    (Meaning::Times, "x"),
    (Meaning::Unit, "hp, pv"),
    (Meaning::Detail, "º, ª, °"),
    (Meaning::Filler, "trigger"),
];

impl Language {
    /// Each meaning with its entries.
    pub fn rows(&self) -> impl Iterator<Item = (Meaning, &'static str)> {
        (self.words.iter().copied())
            .chain(self.numbers.iter().map(|&(number, row)| (Meaning::number(number), row)))
            .chain(self.conditions.iter().map(|&(status, row)| (Meaning::Condition(status), row)))
            .chain(self.stats.iter().map(|&(stat, row)| (Meaning::Score(stat), row)))
            .chain(self.outcomes.iter().map(|&(name, row)| (Meaning::Outcome(name), row)))
            .chain(BORROWED.iter().copied())
    }

    /// This language's word for a named flag, which is the name itself unless it is a known condition.
    pub fn condition<'a>(&self, name: &'a str) -> &'a str {
        first_entry(self.conditions, |&status| name.parse() == Ok(status)).unwrap_or(name)
    }

    /// The same for a named number.
    pub fn stat<'a>(&self, name: &'a str) -> &'a str {
        first_entry(self.stats, |&stat| name.parse() == Ok(stat)).unwrap_or(name)
    }

    /// The same for an outcome.
    pub fn outcome<'a>(&self, key: &'a str) -> &'a str {
        first_entry(self.outcomes, |name| outcome::key(name) == key).unwrap_or(key)
    }
}

fn first_entry<Key>(rows: &[(Key, &'static str)], is_wanted: impl Fn(&Key) -> bool) -> Option<&'static str> {
    rows.iter().find(|(key, _)| is_wanted(key))?.1.split(',').next()
}
