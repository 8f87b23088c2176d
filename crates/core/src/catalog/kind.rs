//! The kinds of object that can be chosen.

use serde::{Deserialize, Serialize};

/// The category of feats, and of any ability whose category is not given.
pub const FEAT: &str = "FEAT";

/// A kind of object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Kind {
    Ability,
    Alignment,
    ArmorProf,
    Class,
    Deity,
    Domain,
    Equipment,
    Language,
    Race,
    Save,
    School,
    ShieldProf,
    Size,
    Skill,
    Spell,
    Stat,
    Template,
    WeaponProf,
}

/// In the order of [`Kind`]: each kind's name in the API, in a message, and in PCGen's tags.
const NAMES: [(Kind, &str, &str, &[&str]); Kind::COUNT] = [
    (Kind::Ability, "ability", "ability", &["ABILITY", "FEAT"]),
    (Kind::Alignment, "alignment", "alignment", &["ALIGNMENT"]),
    (Kind::ArmorProf, "armorProf", "armor proficiency", &["ARMORPROF"]),
    (Kind::Class, "class", "class", &["CLASS"]),
    (Kind::Deity, "deity", "deity", &["DEITY"]),
    (Kind::Domain, "domain", "domain", &["DOMAIN"]),
    (Kind::Equipment, "equipment", "item", &["EQUIPMENT"]),
    (Kind::Language, "language", "language", &["LANGUAGE"]),
    (Kind::Race, "race", "race", &["RACE"]),
    (Kind::Save, "save", "save", &["SAVE", "CHECK"]),
    (Kind::School, "school", "spell school", &[]),
    (Kind::ShieldProf, "shieldProf", "shield proficiency", &["SHIELDPROF"]),
    (Kind::Size, "size", "size", &["SIZE"]),
    (Kind::Skill, "skill", "skill", &["SKILL"]),
    (Kind::Spell, "spell", "spell", &["SPELL"]),
    (Kind::Stat, "stat", "stat", &["STAT"]),
    (Kind::Template, "template", "template", &["TEMPLATE"]),
    (Kind::WeaponProf, "weaponProf", "weapon proficiency", &["WEAPONPROF"]),
];

impl Kind {
    pub(super) const COUNT: usize = 18;

    /// The kinds that may have a CHOOSE.
    pub(super) const CHOOSERS: [Kind; 5] = [Kind::Ability, Kind::Domain, Kind::Race, Kind::Template, Kind::Skill];

    pub(super) fn all() -> impl Iterator<Item = Kind> {
        NAMES.iter().map(|names| names.0)
    }

    /// The kind that a word of PCGen's names, as in `FACTDEF:DEITY|…`.
    pub(super) fn from_tag(word: &str) -> Option<Kind> {
        NAMES.iter().find(|names| names.3.contains(&word)).map(|names| names.0)
    }

    /// The kind's name in the API, such as `weaponProf`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(super) fn noun(self) -> &'static str {
        NAMES[self as usize].2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_those_that_serde_uses() {
        for kind in Kind::all() {
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
        }
    }
}
