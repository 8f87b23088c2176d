//! The languages. Each is one table: the words that are read, and the wording of descriptions.

mod de;
mod en;
mod es;
mod fr;
mod it;
mod pt;

/// In the order in which they win a tie.
pub(super) const LANGUAGES: [&Language; 6] = [&en::TABLE, &es::TABLE, &pt::TABLE, &fr::TABLE, &de::TABLE, &it::TABLE];

/// The conditions that prose can name, by their ids in the 13th Age system.
pub(super) const CONDITIONS: [&str; 15] = [
    "staggered",
    "dazed",
    "weakened",
    "stunned",
    "confused",
    "hampered",
    "hindered",
    "stuck",
    "vulnerable",
    "fear",
    "helpless",
    "grabbed",
    "shocked",
    "charmed",
    "unconscious",
];

/// The language that descriptions are written in, and that wins a tie when prose is read.
/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(pub(super) usize);

impl Locale {
    /// The locale of a language tag such as `es` or `pt-BR`. One that has no table is English.
    pub fn new(tag: &str) -> Self {
        let code = tag.trim().split(['-', '_']).next().unwrap_or("");
        Locale(LANGUAGES.iter().position(|language| language.code.eq_ignore_ascii_case(code)).unwrap_or(0))
    }

    pub(super) fn language(self) -> &'static Language {
        LANGUAGES[self.0]
    }
}

pub(super) struct Language {
    pub code: &'static str,
    /// The words for each of [`CONDITIONS`], parted by semicolons. Descriptions use the first of each.
    pub conditions: &'static str,
    pub wording: Wording,
}

/// The clauses that descriptions are made of. `#` stands for a value, and what is in brackets appears
/// only in a negation.
pub(super) struct Wording {
    pub natural: &'static str,
    pub escalation: &'static str,
    pub even: &'static str,
    pub odd: &'static str,
    pub or_more: &'static str,
    pub or_less: &'static str,
    pub range: &'static str,
    pub at_most_escalation: &'static str,
    pub equal_to_escalation: &'static str,
    pub at_least_escalation: &'static str,
    pub hit: &'static str,
    pub miss: &'static str,
    pub crit: &'static str,
    pub fumble: &'static str,
    pub shield: &'static str,
    pub attacker: &'static str,
    pub target: &'static str,
    pub unknown: &'static str,
    pub and: &'static str,
    pub or: &'static str,
}

impl Language {
    /// This language's word for a named flag, which is the name itself unless it is a known condition.
    pub fn condition<'a>(&self, name: &'a str) -> &'a str {
        let words = CONDITIONS.iter().zip(self.conditions.split(';')).find(|(id, _)| **id == name);
        words.and_then(|(_, words)| words.split(',').next()).map_or(name, str::trim)
    }
}
