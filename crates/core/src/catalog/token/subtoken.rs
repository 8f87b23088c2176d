//! The word after `CHOOSE:`, which says what is chosen.

use crate::catalog::kind::Kind::{self, *};

/// What a token offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// `NOCHOICE`.
    Nothing,
    /// `USERINPUT`.
    FreeText,
    Strings,
    Objects(Kind),
    AbilitySelections,
    SpellLevels,
}

impl Offer {
    /// The kind of object that a pick names.
    pub fn picked_kind(self) -> Option<Kind> {
        match self {
            Offer::Objects(kind) => Some(kind),
            Offer::AbilitySelections => Some(Ability),
            _ => None,
        }
    }

    /// What one option is, for a message.
    pub fn noun(self) -> &'static str {
        match self {
            Offer::Nothing => "nothing",
            Offer::FreeText | Offer::Strings => "text",
            Offer::SpellLevels => "spell level",
            Offer::Objects(kind) => kind.noun(),
            Offer::AbilitySelections => Ability.noun(),
        }
    }
}

/// Each subtoken as PCGen spells it, then the other spellings that are taken.
pub const SUBTOKENS: &[(&[&str], Offer)] = &[
    (&["ABILITY", "FEAT"], Offer::Objects(Ability)),
    (&["ABILITYSELECTION", "FEATSELECTION"], Offer::AbilitySelections),
    (&["ALIGNMENT"], Offer::Objects(Alignment)),
    (&["ARMORPROFICIENCY", "ARMORPROF"], Offer::Objects(ArmorProf)),
    (&["CHECK"], Offer::Objects(Save)),
    (&["CLASS"], Offer::Objects(Class)),
    (&["DEITY"], Offer::Objects(Deity)),
    (&["DOMAIN"], Offer::Objects(Domain)),
    (&["EQUIPMENT"], Offer::Objects(Equipment)),
    (&["LANG", "LANGUAGE"], Offer::Objects(Language)),
    (&["NOCHOICE"], Offer::Nothing),
    (&["PCSTAT"], Offer::Objects(Stat)),
    (&["RACE"], Offer::Objects(Race)),
    (&["SCHOOLS"], Offer::Objects(School)),
    (&["SHIELDPROFICIENCY", "SHIELDPROF"], Offer::Objects(ShieldProf)),
    (&["SIZE"], Offer::Objects(Size)),
    (&["SKILL"], Offer::Objects(Skill)),
    (&["SPELLLEVEL"], Offer::SpellLevels),
    (&["SPELLS", "SPELL"], Offer::Objects(Spell)),
    (&["STRING"], Offer::Strings),
    (&["TEMPLATE"], Offer::Objects(Template)),
    (&["USERINPUT"], Offer::FreeText),
    (&["WEAPONPROFICIENCY", "WEAPONPROF"], Offer::Objects(WeaponProf)),
];

/// A subtoken's own spelling and what it offers.
pub fn find(name: &str) -> Option<(&'static str, Offer)> {
    let found =
        SUBTOKENS.iter().find(|(spellings, _)| spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(name)));
    found.map(|(spellings, offer)| (spellings[0], *offer))
}

/// Whether a kind is chosen by primitives joined with `|` alone, with no `,` and no qualifiers.
pub fn is_simple(kind: Kind) -> bool {
    matches!(kind, Alignment | Save | School | Size | Stat)
}
