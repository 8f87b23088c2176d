//! Every `PRExxx` tag that can be decided. To add one, add an arm.

use std::cmp::Ordering;

use super::counts::{self, is_named, with_minimum};
use super::{List, Question, Score, abilities, score as passes};
use crate::catalog::Kind;
use crate::catalog::names::{same, starts_with};
use crate::catalog::snapshot::Held;
use crate::catalog::text::{is_yes, number, split, split_once, split_outside, trim};

/// The score of the tag `PRE<name>:<value>`.
pub(super) fn score(asked: Question, name: &str, value: &str) -> Score {
    let Question { snapshot, object, .. } = asked;
    let character = snapshot.character;
    let tally = |count: &dyn Fn(&str) -> Score| List::new(value).tally(count);
    let held = |kind| tally(&|item| Some(counts::held(snapshot, kind, item, &|_| true)));
    let pieces = || split(value, b',').map(trim);
    let deity_alignment = || snapshot.objects(Kind::Deity).next()?.value("ALIGN");

    match name {
        "MULT" => asked.several(value),
        "TEXT" => passes(true),
        "ABILITY" => abilities::score(snapshot, value, None),
        "FEAT" => abilities::score(snapshot, value, Some(snapshot.store.pool(Kind::Ability))),
        "CLASS" => tally(&|item| counts::classes(snapshot, item)),
        "SKILL" => tally(&|item| counts::skills(snapshot, item)),
        "CSKILL" => tally(&|item| Some(counts::class_skills(snapshot, item))),
        "RACE" => tally(&|item| passes(counts::is_race(snapshot, item))),
        "RACETYPE" => tally(&|item| passes(snapshot.has_race_type(item))),
        "TEMPLATE" => held(Kind::Template),
        "DOMAIN" => held(Kind::Domain),
        "LANG" => held(Kind::Language),
        "DEITY" => tally(&|item| passes(counts::is_deity(snapshot, item))),
        "WEAPONPROF" => tally(&|item| Some(counts::weapon_proficiencies(snapshot, item))),
        "PROFWITHARMOR" => {
            tally(&|item| Some(counts::proficient(snapshot, Kind::ArmorProf, &character.armor_types, item)))
        }
        "PROFWITHSHIELD" => {
            tally(&|item| Some(counts::proficient(snapshot, Kind::ShieldProf, &character.shield_types, item)))
        }
        "FACT" => counts::facts(snapshot, List::new(value)),
        "TYPE" => tally(&|item| counts::is_of_type(snapshot, object, item)),
        "TOTALAB" | "ATT" => passes(character.bab.unwrap_or(0.0) >= number(value)?),
        "LEVEL" => is_within(snapshot.level(), value),
        "PCLEVEL" => is_within(
            snapshot.held(Kind::Class).iter().filter(|class| !is_monster(class)).map(|class| class.amount).sum(),
            value,
        ),
        "ALIGN" => {
            let Some(own) = character.alignment.as_deref() else { return passes(false) };
            let meant = |item| if same(item, "Deity") { deity_alignment() } else { Some(item) };
            passes(pieces().filter_map(meant).any(|alignment| same(alignment, own)))
        }
        "DEITYALIGN" => passes(deity_alignment().is_some_and(|own| pieces().any(|item| same(item, own)))),
        "CHARACTERTYPE" => tally(&|item| passes(same(item, character.character_type.as_deref().unwrap_or("PC")))),
        "REGION" => passes(character.region.as_deref().is_some_and(|region| starts_with(region, value))),
        "RULE" => tally(&|item| passes(snapshot.has_house_rule(item))),
        "MOVE" => tally(&|item| {
            let (mode, least) = with_minimum(item)?;
            passes(snapshot.speed(mode).is_some_and(|speed| speed >= least))
        }),
        "SPELL" => tally(&|item| {
            Some(snapshot.spells_had().iter().filter(|had| is_named(had.spell.key(), item)).count() as u32)
        }),
        "SPELLSCHOOL" => tally(&|item| counts::spells_of_school(snapshot, item)),
        "SPELLTYPE" => counts::spells_of_type(snapshot, List::new(value)),
        "SPELLCAST" => passes(pieces().all(|item| match split_once(item, b'=').unwrap_or_default() {
            ("MEMORIZE", answer) => {
                let mut casters = snapshot.casters("Any").filter_map(|class| class.object);
                casters.any(|class| class.flag("MEMORIZE").unwrap_or(true) == is_yes(answer))
            }
            (_, spell_type) => snapshot.casters(spell_type).next().is_some(),
        })),
        _ => compared(asked, name, value),
    }
}

/// The tags whose names end in a comparison. Without one, they mean "at least".
fn compared(Question { snapshot, .. }: Question, name: &str, value: &str) -> Score {
    let subject = ["VAR", "STAT", "SIZE", "BASESIZE", "HANDS"].into_iter().find(|subject| name.starts_with(subject))?;
    let holds: fn(Ordering) -> bool = match &name[subject.len()..] {
        "GTEQ" | "" => Ordering::is_ge,
        "GT" => Ordering::is_gt,
        "LTEQ" => Ordering::is_le,
        "LT" => Ordering::is_lt,
        "EQ" => Ordering::is_eq,
        "NEQ" => Ordering::is_ne,
        _ => return None,
    };
    let compare = |left: f64, right: f64| passes(holds(left.partial_cmp(&right)?));
    match subject {
        "VAR" => {
            let mut formulas = split_outside(value, b',').map(|formula| snapshot.evaluate(formula));
            let mut outcome = passes(true);
            while let Some(left) = formulas.next() {
                match left.zip(formulas.next()?).and_then(|(left, right)| compare(left, right)) {
                    Some(0) => return passes(false),
                    Some(_) => {}
                    None => outcome = None,
                }
            }
            outcome
        }
        "STAT" => List::new(value).tally(&|item| {
            let (stat, score) = split_once(item, b'=')?;
            compare(snapshot.score(stat), snapshot.evaluate(score)?)
        }),
        "HANDS" => compare(snapshot.hands(), number(value)?),
        "SIZE" => compare(snapshot.size()?.into(), snapshot.size_rank(value)?.into()),
        _ => compare(snapshot.base_size()?.into(), snapshot.size_rank(value)?.into()),
    }
}

/// `MIN=a,MAX=b`, either of which may be absent. A number alone is the old form of `MIN=`.
fn is_within(level: f64, bounds: &str) -> Score {
    let mut within = true;
    for bound in split(bounds, b',').map(trim) {
        within &= match split_once(bound, b'=').unwrap_or(("MIN", bound)) {
            ("MIN", least) => level >= number(least)?,
            ("MAX", most) => level <= number(most)?,
            _ => return None,
        };
    }
    passes(within)
}

fn is_monster(class: &Held) -> bool {
    class.object.is_some_and(|class| class.flag("ISMONSTER").unwrap_or_else(|| class.has_types("Monster")))
}
