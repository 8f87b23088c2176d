//! The languages. Each is one table: the words that are read, and the wording of descriptions.

/// [`Rows`] from pairs of a meaning and its entries. One text for them all spares a pointer for each.
macro_rules! rows {
    ($(($meaning:expr, $entries:literal)),+ $(,)?) => {
        $crate::trigger::language::Rows { meanings: &[$($meaning),+], entries: concat!($($entries, ";"),+) }
    };
}

mod de;
mod en;
mod es;
mod fr;
mod it;
mod meaning;
mod pt;

pub(super) use meaning::{ABOVE, BELOW, EQUAL, LARGEST_NUMBER, Meaning, NO_LIMIT};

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
        let code = tag.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or(&[]);
        Locale(LANGUAGES.iter().position(|language| language.code.as_bytes().eq_ignore_ascii_case(code)).unwrap_or(0))
    }

    pub(super) fn language(self) -> &'static Language {
        LANGUAGES[self.0]
    }
}

/// The English that players of every language borrow.
const BORROWED: Rows = rows![
    (Meaning::Natural, "nat, natural"),
    (Meaning::Hit, "hit"),
    (Meaning::Miss, "miss"),
    (Meaning::Crit, "crit, crits"),
    (Meaning::Fumble, "fumble"),
    (Meaning::Escalation, "ed, esc, escalation, escalation die"),
    (Meaning::Compare(ABOVE | EQUAL), "min"),
    (Meaning::Compare(BELOW | EQUAL), "max"),
    (Meaning::Against, "vs, versus"),
    (Meaning::Times, "x"),
    (Meaning::Unit, "hp, pv"),
    (Meaning::Filler, "trigger"),
];

/// The entries of a row are parted by commas, and an entry may have several words. `hit/miss` is either
/// word, and `natural~` is that stem, bare or with any of the language's endings. Case and accents
/// don't matter. Write a space for an apostrophe or a hyphen. The longest entry wins.
pub(super) struct Rows {
    meanings: &'static [Meaning],
    /// Those of each meaning in turn, parted by semicolons.
    entries: &'static str,
}

impl Rows {
    fn each(&self, visit: &mut dyn FnMut(Meaning, &str)) {
        cut(self.entries, ';').zip(self.meanings).for_each(|(row, &meaning)| visit(meaning, row));
    }
}

pub(super) struct Language {
    pub code: &'static str,
    /// What `~` stands for, parted by spaces.
    pub endings: &'static str,
    pub words: Rows,
    /// The words for 0 to 20, parted by semicolons.
    pub numbers: &'static str,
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
    /// Visits each meaning with its entries.
    pub fn each_row(&self, visit: &mut dyn FnMut(Meaning, &str)) {
        self.words.each(visit);
        for (index, row) in cut(self.numbers, ';').enumerate() {
            visit(Meaning::number(index as u8), row);
        }
        for (index, row) in cut(self.conditions, ';').enumerate() {
            visit(Meaning::Condition(index as u8), row);
        }
        BORROWED.each(visit);
    }

    /// This language's word for a named flag, which is the name itself unless it is a known condition.
    pub fn condition<'a>(&self, name: &'a str) -> &'a str {
        let words = CONDITIONS.iter().position(|&id| id == name).and_then(|index| cut(self.conditions, ';').nth(index));
        words.and_then(|words| cut(words, ',').next()).unwrap_or(name)
    }
}

/// The pieces of a table's text between separators, without spaces at their ends.
pub(super) fn cut(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).map(str::trim_ascii)
}
