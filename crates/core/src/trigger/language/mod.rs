//! The languages. Each is one table: the words that are read, and the wording of descriptions.

mod de;
mod en;
mod es;
mod fr;
mod it;
mod meaning;
mod pt;
mod table;

pub(super) use meaning::{Meaning, NO_LIMIT, Stat, Status, Yardstick};
pub(super) use table::{Language, Wording};

/// In the order in which they win a tie.
pub(super) static LANGUAGES: [&Language; 6] = [&en::TABLE, &es::TABLE, &pt::TABLE, &fr::TABLE, &de::TABLE, &it::TABLE];

/// The language that descriptions are written in, and that wins a tie when prose is read.
/// The default is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale {
    code: &'static str,
}

impl Default for Locale {
    fn default() -> Self {
        Locale { code: en::TABLE.code }
    }
}

impl Locale {
    /// The locale of a language tag such as `es` or `pt-BR`. One that has no table is English.
    pub fn new(tag: &str) -> Self {
        let wanted = tag.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let known = LANGUAGES.iter().map(|language| language.code).find(|code| code.eq_ignore_ascii_case(wanted));
        known.map_or_else(Locale::default, |code| Locale { code })
    }

    pub(super) fn language(self) -> &'static Language {
        LANGUAGES.into_iter().find(|language| language.code == self.code).unwrap_or(&en::TABLE)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_table_has_every_condition_stat_and_outcome() {
        let outcomes = |language: &Language| language.outcomes.iter().map(|row| row.0).collect::<Vec<_>>();
        for language in LANGUAGES {
            let code = language.code;
            assert_eq!(language.conditions.iter().map(|row| row.0).collect::<Vec<_>>(), Status::VARIANTS, "{code}");
            assert_eq!(language.stats.iter().map(|row| row.0).collect::<Vec<_>>(), Stat::VARIANTS, "{code}");
            assert_eq!(outcomes(language), outcomes(&en::TABLE), "{code}");
        }
    }
}
