//! Counts what a character has.

use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::{same, starts_with, strip_prefix};
use crate::catalog::rule::Prerequisite;
use crate::catalog::snapshot::{Figure, Held, SkillCost, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::text::{is_everything, is_yes, number, split_conditions, split_outside, split_selection, value_of};
use crate::catalog::work;

/// How many things an item of a prerequisite finds. `None` if that can't be decided.
pub type Count = Option<u32>;

/// Whether an item is this key, or a prefix of it that ends in `%`, as `Knowledge (%)` does.
pub fn is_named(key: &str, item: &str) -> bool {
    same(key, item) || item.split_once('%').is_some_and(|(prefix, _)| starts_with(key, prefix))
}

/// Whether an item means something held: by `ANY`, `TYPE=x`, key or prefix.
pub fn is_meant(held: &Held, item: &str) -> bool {
    match value_of(item, "TYPE") {
        Some(types) => held.object.is_some_and(|object| object.has_types(types)),
        None => is_everything(item) || is_named(held.key, item),
    }
}

/// What the held things count together. It is undecided if nothing counts but what may not be held, or may not count.
pub fn sum<'h, 'c: 'h>(all: impl Iterator<Item = &'h Held<'c>>, count: impl Fn(&Held<'c>) -> Count) -> Count {
    let (mut total, mut is_in_doubt) = (0, false);
    for held in all {
        match count(held).filter(|&count| count == 0 || !held.is_doubtful) {
            Some(count) => total += count,
            None => is_in_doubt = true,
        }
    }
    (total > 0 || !is_in_doubt).then_some(total)
}

/// How many held things of a kind, or stand-ins for them, the item means and the test allows.
pub fn held<'c>(snapshot: &Snapshot<'c>, kind: Kind, item: &str, test: impl Fn(&Held<'c>) -> Option<bool>) -> Count {
    let own = snapshot.held(kind).iter().filter(|held| is_meant(held, item));
    let stand_ins =
        snapshot.stand_ins().iter().filter(|held| held.table == Some(kind as usize) && same(held.key, item));
    sum(own.chain(stand_ins), |held| test(held).map(u32::from))
}

pub fn classes(snapshot: &Snapshot, name: &str, level: f64) -> Count {
    let casts = |class: &_| Some(snapshot.casts_at(class)? >= level.max(1.0));
    match strip_prefix(name, "SPELLCASTER") {
        Some("") => held(snapshot, Kind::Class, "ANY", casts),
        Some(rest) if rest.starts_with(['.', '=']) => {
            sum(snapshot.casters(&rest[1..]), |class| casts(class).map(u32::from))
        }
        _ => held(snapshot, Kind::Class, name, |class| Some(class.amount >= level)),
    }
}

pub fn skills<'c>(snapshot: &Snapshot<'c>, name: &str, least: f64) -> Count {
    let has_ranks =
        |skill: &Held<'c>| Some(skill.object.map_or(Some(skill.amount), |own| snapshot.ranks(own))?.floor() >= least);
    if !snapshot.is_built() {
        return held(snapshot, Kind::Skill, name, has_ranks).map(|count| count.max((least <= 0.0).into()));
    }
    // Bonuses may give ranks in any skill.
    let pool = snapshot.store.pool(Kind::Skill);
    let meant = pool.matching([name.find('%').map_or(name, |end| &name[..=end])]);
    let mut count = 0;
    for index in meant.ones() {
        count += u32::from(snapshot.ranks(pool.object(index))?.floor() >= least);
    }
    if count > 0 || least <= 0.0 {
        return Some(count.max(1));
    }
    let stand_ins =
        snapshot.stand_ins().iter().filter(|held| held.table == Some(Kind::Skill as usize) && is_named(held.key, name));
    sum(stand_ins, |skill| has_ranks(skill).map(u32::from)).map(|count| count.min(1))
}

/// `PRESKILLTOT:Hide,Spot=10`.
pub fn ranks_together(snapshot: &Snapshot, value: &str) -> Count {
    let (references, least) = value.rsplit_once('=')?;
    let pool = snapshot.store.pool(Kind::Skill);
    let ranks: Figure =
        pool.matching(split_outside(references, ',')).ones().map(|index| snapshot.ranks(pool.object(index))).sum();
    Some((ranks? >= number(least)?).into())
}

pub fn class_skills(snapshot: &Snapshot, item: &str) -> u32 {
    let pool = snapshot.store.pool(Kind::Skill);
    pool.matching([item]).ones().filter(|&index| snapshot.costs(pool.object(index), SkillCost::Class)).count() as u32
}

pub fn is_race(snapshot: &Snapshot, item: &str) -> bool {
    let races = snapshot.store.pool(Kind::Race);
    let stand_ins = snapshot.stand_ins().iter().filter(|held| held.table == Some(Kind::Race as usize));
    let mut served = stand_ins.filter_map(|held| races.find(held.key));
    match (value_of(item, "RACETYPE"), value_of(item, "RACESUBTYPE")) {
        (Some(name), _) => {
            snapshot.has_race_type(name) || served.any(|race| race.value("RACETYPE").is_some_and(|own| same(own, name)))
        }
        (_, Some(name)) => {
            snapshot.race_subtypes().iter().any(|own| same(own, name))
                || served.any(|race| race.lists("RACESUBTYPE", |own| same(own, name)))
        }
        _ => held(snapshot, Kind::Race, item, |_| Some(true)) > Some(0),
    }
}

/// Whether an item is a yes or a no, and not a key.
pub fn is_answer(item: &str) -> bool {
    ["Y", "YES", "N", "NO"].iter().any(|answer| same(answer, item))
}

pub fn is_deity(snapshot: &Snapshot, item: &str) -> bool {
    if is_answer(item) {
        // PCGen's data has a deity of this key, which stands for none.
        return snapshot.character.deity.as_ref().is_some_and(|own| !same(own, "None")) == is_yes(item);
    }
    match value_of(item, "PANTHEON") {
        Some(name) => {
            snapshot.objects(Kind::Deity).any(|deity| deity.fact("Pantheon").iter().any(|own| same(own, name)))
        }
        None => held(snapshot, Kind::Deity, item, |_| Some(true)) > Some(0),
    }
}

pub fn weapon_proficiencies(snapshot: &Snapshot, item: &str) -> Count {
    let count = |test: &dyn Fn(&Held) -> bool| held(snapshot, Kind::WeaponProf, "ANY", |weapon| Some(test(weapon)));
    if item == "DEITYWEAPON" {
        let favoured = snapshot.deity_weapons();
        return count(&|weapon| weapon.object.is_some_and(|weapon| favoured.contains(weapon.index)));
    }
    let items = snapshot.store.pool(Kind::Equipment);
    let item_has = |key: &str, types| items.find(key).is_some_and(|same_key| same_key.has_types(types));
    count(&|weapon| is_meant(weapon, item) || value_of(item, "TYPE").is_some_and(|types| item_has(weapon.key, types)))
}

/// `PREPROFWITHARMOR` and `PREPROFWITHSHIELD`: a granted type of equipment, or a held proficiency.
pub fn proficient(snapshot: &Snapshot, kind: Kind, item: &str) -> Count {
    let granted = &snapshot.equipment_types[usize::from(kind == Kind::ShieldProf)];
    work::spend(granted.len());
    if let Some(name) = ["TYPE", "ARMORTYPE", "SHIELDTYPE"].into_iter().find_map(|word| value_of(item, word)) {
        return Some(granted.iter().any(|granted| same(granted, name)).into());
    }
    let gear = snapshot.store.pool(Kind::Equipment).find(item).filter(|_| snapshot.is_built());
    let by_type = gear.is_some_and(|gear| granted.iter().any(|types| gear.has_types(types)));
    held(snapshot, kind, item, |_| Some(true)).map(|count| count.max(by_type.into()))
}

/// The `Name=value` of `PREFACT:n,TEMPLATES,Name=value`.
pub fn facts(snapshot: &Snapshot, group: &str, item: &str) -> Count {
    let group = group.to_ascii_uppercase();
    let singular = [&*group, group.strip_suffix('S').unwrap_or(&group), group.strip_suffix("ES").unwrap_or(&group)];
    let kind = if group == "ABILITIES" { Kind::Ability } else { singular.into_iter().find_map(Kind::from_tag)? };
    let (name, wanted) = item.split_once('=')?;
    let is_wanted = |own: &&str| match snapshot.is_built() {
        // PCGen puts the conditions of a bonus in capitals.
        true if same(own, wanted) => true,
        _ => *own == wanted || boolean(own).is_some_and(|own| Some(own) == boolean(wanted)),
    };
    sum(snapshot.with_fact(kind, name), |held| {
        Some(held.object.is_some_and(|object| object.fact(name).iter().any(is_wanted)).into())
    })
}

fn boolean(text: &str) -> Option<bool> {
    ["true", "yes", "y", "false", "no", "n"].iter().position(|word| same(word, text)).map(|position| position < 3)
}

/// `PRETYPE` asks about an item's own types. On anything else it asks for the whole type text of race and templates.
pub fn is_of_type(snapshot: &Snapshot, object: Option<Object>, item: &str) -> Count {
    if let Some(object) = object.filter(|object| object.kind() == Kind::Equipment) {
        // `EQMOD=` and its kin ask about modifiers, which a catalog does not load.
        return (!item.contains('=')).then(|| object.has_types(item).into());
    }
    Some(same(&snapshot.lineage().flat_map(|object| object.types()).collect::<Vec<_>>().join("."), item).into())
}

/// The spells of a school, subschool or descriptor that the character has, at a level or higher.
pub fn spells_with(snapshot: &Snapshot, tag: &'static str, name: &str, least: f64) -> Count {
    let high_enough = snapshot.spells_had().iter().filter(|(_, level)| f64::from(*level) >= least);
    Some(high_enough.filter(|(spell, _)| spell.lists(tag, |own| same(own, name))).count() as u32)
}

/// `PRESPELLTYPE` counts known spells, and else castable ones. Of those, a snapshot tells only that there is one.
pub fn spells_of_type(snapshot: &Snapshot, spell_type: &str, level: f64, needed: u32) -> Count {
    let (mut known, mut can_cast) = (snapshot.store.pool(Kind::Spell).none(), false);
    for class in snapshot.casters(spell_type) {
        let entries = snapshot.known_entries(class);
        known.extend(entries.iter().filter(|entry| f64::from(entry.level) == level).map(|entry| entry.spell));
        can_cast |= by_key(&snapshot.character.max_spell_level, class.key).copied().unwrap_or(0.0) >= level;
    }
    if known.is_clear() && can_cast { (needed <= 1).then_some(1) } else { Some(known.count_ones(..) as u32) }
}

/// The best `SR`, and the bonuses to it.
pub fn spell_resistance(snapshot: &Snapshot) -> Figure {
    let mut best = 0.0_f64;
    for holder in snapshot.holders() {
        if let Some((place, formula)) = holder.cells.placed("SR").next_back().filter(|(_, value)| *value != ".CLEAR") {
            best = best.max(snapshot.evaluate_text(formula, holder.origin(place))?.trunc());
        }
    }
    Some(best + snapshot.bonus("MISC", "SR")?)
}

/// Whether the character has a kind of vision, such as the `Darkvision` of `VISION:Darkvision (60')`, to a range.
pub fn vision(snapshot: &Snapshot, name: &str, least: Option<f64>) -> Count {
    let bonus = snapshot.bonus("VISION", name)?;
    let mut range = (bonus > 0.0).then_some(0.0_f64);
    for holder in snapshot.holders() {
        for (place, value) in holder.cells.placed("VISION") {
            let (entries, conditions) = split_conditions(value);
            let entries = split_outside(entries, '|').map(|entry| split_selection(entry).unwrap_or((entry, "0")));
            for (_, formula) in entries.filter(|(own, _)| same(own, name)) {
                if snapshot.passes(&Prerequisite::parse_all(conditions), holder.origin(place))? {
                    let own = snapshot.evaluate_text(formula.trim_end_matches('\''), holder.origin(place))?;
                    range = Some(own.max(range.unwrap_or(0.0)));
                }
            }
        }
    }
    Some(range.is_some_and(|range| range + bonus >= least.unwrap_or(0.0)).into())
}
