//! Every qualifier. To add one, add an entry.

use super::Verdict;
use super::primitives::Part;
use crate::catalog::Kind::{self, *};
use crate::catalog::prerequisite;
use crate::catalog::snapshot::{SkillCost, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::text::{integer, number};
use crate::catalog::token::Atom;

#[derive(Debug)]
pub struct Qualifier {
    pub name: &'static str,
    /// The kinds that it is registered for; none means all.
    kinds: &'static [Kind],
    pub negatable: bool,
    /// What may follow `=`.
    pub condition: Part,
    pub step: Step,
}

/// What a qualifier does with the objects that its brackets select.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Keep,
    Filter(Test),
    /// The brackets select objects of another kind, each of which may give a key of the kind being chosen.
    Convert {
        from: Kind,
        convert: for<'c> fn(Object<'c>, Kind) -> Option<&'c str>,
    },
}

type Test = for<'c> fn(&Atom, &Snapshot<'c>, Object<'c>) -> Verdict;

const fn filter(name: &'static str, kinds: &'static [Kind], test: Test) -> Qualifier {
    Qualifier { name, kinds, negatable: true, condition: Part::Absent, step: Step::Filter(test) }
}

static QUALIFIERS: &[Qualifier] = &[
    Qualifier { name: "ANY", kinds: &[], negatable: true, condition: Part::Absent, step: Step::Keep },
    filter("QUALIFIED", &[], |_, snapshot, object| {
        if snapshot.waives_prerequisites.get() { Verdict::Pass } else { prerequisite::qualifies(snapshot, object) }
    }),
    filter(
        "PC",
        &[Ability, Class, Deity, Domain, Language, Race, Template, WeaponProf, ShieldProf],
        |_, snapshot, object| snapshot.holding(object).is_some().into(),
    ),
    Qualifier {
        name: "EQUIPMENT",
        kinds: &[WeaponProf, ArmorProf, ShieldProf],
        negatable: false,
        condition: Part::Absent,
        step: Step::Convert { from: Equipment, convert: proficiency_for },
    },
    Qualifier {
        negatable: false,
        ..filter("SPELLCASTER", &[WeaponProf], |_, snapshot, _| {
            snapshot.held(Class).iter().any(|class| class.caster_level >= 1.0).into()
        })
    },
    filter("CLASS", &[Skill], |_, snapshot, skill| snapshot.costs(skill, SkillCost::Class).into()),
    filter("CROSSCLASS", &[Skill], |_, snapshot, skill| snapshot.costs(skill, SkillCost::CrossClass).into()),
    filter("EXCLUSIVE", &[Skill], |_, snapshot, skill| snapshot.costs(skill, SkillCost::Exclusive).into()),
    Qualifier {
        condition: Part::Required(|text| match text {
            _ if text == "MAXRANK" || integer(text).is_some() => Ok(text.into()),
            _ => Err("a whole number or `MAXRANK`"),
        }),
        ..filter("RANKS", &[Skill], |atom, snapshot, skill| {
            (snapshot.ranks(skill) >= number(atom.value()).unwrap_or_else(|| snapshot.max_ranks(skill))).into()
        })
    },
    Qualifier {
        negatable: false,
        ..filter("NORANK", &[Skill], |_, snapshot, skill| (snapshot.ranks(skill) == 0.0).into())
    },
    filter("CARRIED", &[Equipment], |_, snapshot, item| snapshot.holding(item).is_some_and(|held| held.carried).into()),
    filter("EQUIPPED", &[Equipment], |_, snapshot, item| {
        snapshot.holding(item).is_some_and(|held| held.equipped).into()
    }),
];

fn proficiency_for(item: Object<'_>, kind: Kind) -> Option<&str> {
    let word = match kind {
        ArmorProf => "ARMOR",
        ShieldProf => "SHIELD",
        _ => "WEAPON",
    };
    item.proficiency(word).filter(|_| item.has_types(word))
}

/// The kind's own qualifiers, then those of every kind.
fn registered(kind: Kind) -> impl Iterator<Item = &'static Qualifier> {
    let own = QUALIFIERS.iter().filter(move |qualifier| qualifier.kinds.contains(&kind));
    own.chain(QUALIFIERS.iter().filter(|qualifier| qualifier.kinds.is_empty()))
}

pub fn find(kind: Kind, name: &str) -> Option<&'static Qualifier> {
    registered(kind).find(|qualifier| qualifier.name == name)
}

pub fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    registered(kind).map(|qualifier| qualifier.name)
}
