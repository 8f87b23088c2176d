//! What one item of a prerequisite's list counts.

use super::{List, Score, score};
use crate::catalog::Kind;
use crate::catalog::names::{same, starts_with};
use crate::catalog::snapshot::{Held, SkillCost, Snapshot, get};
use crate::catalog::store::Object;
use crate::catalog::text::{is_everything, is_yes, number, split_first, split_last, split_once, value_of};

/// Whether an item is this key, or a prefix of it that ends in `%`, as `Knowledge (%)` does.
pub fn is_named(key: &str, item: &str) -> bool {
    split_once(item, b'%').map_or_else(|| same(key, item), |(prefix, _)| starts_with(key, prefix))
}

/// Whether an item means something held: by `ANY`, `TYPE=x`, key or prefix.
pub fn is_meant(held: &Held, item: &str) -> bool {
    match value_of(item, "TYPE") {
        Some(types) => held.object.is_some_and(|object| object.has_types(types)),
        None => is_everything(item) || is_named(held.key, item),
    }
}

/// `Ride=4` as a name and a number. Without a number, it is 1.
pub fn with_minimum(item: &str) -> Option<(&str, f64)> {
    match split_last(item, b'=') {
        Some(("TYPE", _)) | None => Some((item, 1.0)),
        Some((name, least)) => Some((name, number(least)?)),
    }
}

/// How many held things of a kind, or stand-ins for them, the item means and the test allows.
pub fn held(snapshot: &Snapshot, kind: Kind, item: &str, test: &dyn Fn(&Held) -> bool) -> u32 {
    let own = snapshot.held(kind).iter().filter(|held| is_meant(held, item));
    let stand_ins =
        snapshot.stand_ins().iter().filter(|held| held.table == Some(kind as usize) && same(held.key, item));
    own.chain(stand_ins).filter(|held| test(held)).count() as u32
}

pub fn classes(snapshot: &Snapshot, item: &str) -> Score {
    let (name, level) = with_minimum(item)?;
    let casts = |class: &Held| class.caster_level >= level.max(1.0);
    Some(match value_of(name, "SPELLCASTER") {
        Some(spell_type) => snapshot.casters(spell_type).filter(|class| casts(class)).count() as u32,
        None if name == "SPELLCASTER" => held(snapshot, Kind::Class, "ANY", &casts),
        None => held(snapshot, Kind::Class, name, &|class| class.amount >= level),
    })
}

pub fn skills(snapshot: &Snapshot, item: &str) -> Score {
    let (name, ranks) = with_minimum(item)?;
    Some(held(snapshot, Kind::Skill, name, &|skill| skill.amount.floor() >= ranks).max((ranks <= 0.0).into()))
}

pub fn class_skills(snapshot: &Snapshot, item: &str) -> u32 {
    let pool = snapshot.store.pool(Kind::Skill);
    pool.matching(&[item]).ones().filter(|&index| snapshot.costs(pool.object(index), SkillCost::Class)).count() as u32
}

pub fn is_race(snapshot: &Snapshot, item: &str) -> bool {
    match (value_of(item, "RACETYPE"), value_of(item, "RACESUBTYPE")) {
        (Some(name), _) => snapshot.has_race_type(name),
        (_, Some(name)) => snapshot.has_race_subtype(name),
        _ => held(snapshot, Kind::Race, item, &|_| true) > 0,
    }
}

pub fn is_deity(snapshot: &Snapshot, item: &str) -> bool {
    if ["Y", "YES", "N", "NO"].iter().any(|answer| same(answer, item)) {
        return snapshot.character.deity.is_some() == is_yes(item);
    }
    match value_of(item, "PANTHEON") {
        Some(name) => {
            snapshot.objects(Kind::Deity).any(|deity| deity.fact("Pantheon").iter().any(|own| same(own, name)))
        }
        None => held(snapshot, Kind::Deity, item, &|_| true) > 0,
    }
}

pub fn weapon_proficiencies(snapshot: &Snapshot, item: &str) -> u32 {
    let count = |test: &dyn Fn(&Held) -> bool| held(snapshot, Kind::WeaponProf, "ANY", test);
    if item == "DEITYWEAPON" {
        let favoured = snapshot.deity_weapons();
        return count(&|weapon| weapon.object.is_some_and(|weapon| favoured.contains(weapon.index)));
    }
    let items = snapshot.store.pool(Kind::Equipment);
    let item_has = |key: &str, types| items.find(key).is_some_and(|same_key| same_key.has_types(types));
    count(&|weapon| is_meant(weapon, item) || value_of(item, "TYPE").is_some_and(|types| item_has(weapon.key, types)))
}

/// `PREPROFWITHARMOR` and `PREPROFWITHSHIELD`: a granted type of equipment, or a held proficiency.
pub fn proficient(snapshot: &Snapshot, kind: Kind, granted_types: &[String], item: &str) -> u32 {
    match value_of(item, "TYPE") {
        Some(name) => granted_types.iter().any(|granted| same(granted, name)).into(),
        None => held(snapshot, kind, item, &|_| true),
    }
}

/// `PREFACT:n,TEMPLATES,Name=value`.
pub(super) fn facts(snapshot: &Snapshot, list: List) -> Score {
    let (group, items) = split_first(list.items, b',');
    let singular = [group, group.strip_suffix('S').unwrap_or(group), group.strip_suffix("ES").unwrap_or(group)];
    let kind = if group == "ABILITIES" { Kind::Ability } else { singular.into_iter().find_map(Kind::from_tag)? };
    List { items: items?, ..list }.tally(&|item| {
        let (name, wanted) = split_once(item, b'=')?;
        let is_wanted = |own: &&str| *own == wanted || boolean(own).is_some_and(|own| Some(own) == boolean(wanted));
        Some(snapshot.objects(kind).filter(|object| object.fact(name).iter().any(is_wanted)).count() as u32)
    })
}

fn boolean(text: &str) -> Option<bool> {
    ["true", "yes", "y", "false", "no", "n"].iter().position(|word| same(word, text)).map(|position| position < 3)
}

/// `PRETYPE` asks about an item's own types. On anything else it asks for the whole type text of race and templates.
pub fn is_of_type(snapshot: &Snapshot, object: Object, item: &str) -> Score {
    if object.kind() == Kind::Equipment {
        // `EQMOD=` and its kin ask about modifiers, which a catalog does not load.
        return if item.contains('=') { None } else { score(object.has_types(item)) };
    }
    score(same(&snapshot.lineage().flat_map(Object::types).collect::<Vec<_>>().join("."), item))
}

pub fn spells_of_school(snapshot: &Snapshot, item: &str) -> Score {
    let (school, least) = with_minimum(item)?;
    let high_enough = snapshot.spells_had().iter().filter(|had| f64::from(had.level) >= least);
    Some(high_enough.filter(|had| had.spell.lists("SCHOOL", &|own| same(own, school))).count() as u32)
}

/// `PRESPELLTYPE` counts known spells, and else castable ones. Of those, a snapshot tells only that there is one.
pub(super) fn spells_of_type(snapshot: &Snapshot, list: List) -> Score {
    let counting_castable_as = |castable: u32| {
        list.tally(&|item| {
            let (spell_type, level) = with_minimum(item)?;
            let (mut known, mut can_cast) = (snapshot.store.pool(Kind::Spell).none(), false);
            for class in snapshot.casters(spell_type) {
                let entries = snapshot.known_entries(class);
                known.extend(entries.iter().filter(|entry| f64::from(entry.level) == level).map(|entry| entry.spell));
                can_cast |= get(&snapshot.character.max_spell_level, class.key).unwrap_or(0.0) >= level;
            }
            Some(if known.is_clear() && can_cast { castable } else { known.count_ones(..) as u32 })
        })
    };
    counting_castable_as(1)
        .filter(|&least| least > 0 || list.needed == 1 || counting_castable_as(list.needed) == Some(0))
}
