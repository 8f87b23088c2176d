//! How each qualifier is written. To add one, add an entry here and an arm in `select`.

use super::primitives::Piece;
use crate::catalog::kind::Kind::{self, *};
use crate::catalog::text::integer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    Any,
    Qualified,
    Held,
    /// Its brackets select items, each of which gives its proficiency.
    Equipment,
    Spellcaster,
    ClassSkill,
    CrossClassSkill,
    ExclusiveSkill,
    Ranks,
    NoRank,
    Carried,
    Equipped,
}

#[derive(Debug)]
pub struct QualifierForm {
    pub qualifier: Qualifier,
    pub name: &'static str,
    /// The kinds that it is registered for; none means all.
    kinds: &'static [Kind],
    pub negatable: bool,
    /// What may follow `=`.
    pub condition: Piece,
}

const fn form(name: &'static str, kinds: &'static [Kind], qualifier: Qualifier) -> QualifierForm {
    QualifierForm { qualifier, name, kinds, negatable: true, condition: Piece::Absent }
}

static FORMS: &[QualifierForm] = &[
    form("PC", &[Ability, Class, Deity, Domain, Language, Race, Template, WeaponProf, ShieldProf], Qualifier::Held),
    QualifierForm { negatable: false, ..form("EQUIPMENT", &[WeaponProf, ArmorProf, ShieldProf], Qualifier::Equipment) },
    QualifierForm { negatable: false, ..form("SPELLCASTER", &[WeaponProf], Qualifier::Spellcaster) },
    form("CLASS", &[Skill], Qualifier::ClassSkill),
    form("CROSSCLASS", &[Skill], Qualifier::CrossClassSkill),
    form("EXCLUSIVE", &[Skill], Qualifier::ExclusiveSkill),
    QualifierForm {
        condition: Piece::Required(|text| match text {
            _ if text == "MAXRANK" || integer(text).is_some() => Ok(text.into()),
            _ => Err("a whole number or `MAXRANK`"),
        }),
        ..form("RANKS", &[Skill], Qualifier::Ranks)
    },
    QualifierForm { negatable: false, ..form("NORANK", &[Skill], Qualifier::NoRank) },
    form("CARRIED", &[Equipment], Qualifier::Carried),
    form("EQUIPPED", &[Equipment], Qualifier::Equipped),
    form("ANY", &[], Qualifier::Any),
    form("QUALIFIED", &[], Qualifier::Qualified),
];

impl Qualifier {
    /// Whether some kind has a qualifier of this name.
    pub fn exists(name: &str) -> bool {
        FORMS.iter().any(|form| form.name == name)
    }
}

fn registered(kind: Kind) -> impl Iterator<Item = &'static QualifierForm> {
    FORMS.iter().filter(move |form| form.kinds.is_empty() || form.kinds.contains(&kind))
}

pub fn find(kind: Kind, name: &str) -> Option<&'static QualifierForm> {
    registered(kind).find(|form| form.name == name)
}

pub fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    registered(kind).map(|form| form.name)
}
