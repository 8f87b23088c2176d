//! Changes choices by one pick. Each function gives new choices, and leaves the old as they are.

use super::slots;
use super::slots::{Slot, SlotKind};
use crate::catalog::choices::{Choices, ChosenAbility, ChosenLevel};
use crate::catalog::hints::Hints;
use crate::catalog::holdings::{ByKey, HeldSelection, by_key, entry};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::names::same;
use crate::catalog::snapshot::{Origin, Snapshot};
use crate::catalog::store::{Object, Pool};
use crate::catalog::text::{quote, trim};
use crate::catalog::verdict::Verdict;
use crate::catalog::{choice, codes, prerequisite, take};
use crate::{Diagnostic, Result};

/// `picks` are those from the CHOOSE of what is picked. A pool may be overspent, which `build` then reports.
pub fn pick(snapshot: &Snapshot, choices: &Choices, slot: &Slot, key: &str, picks: &[&str]) -> Result<Choices> {
    let mut choices = choices.clone();
    if slot.kind == SlotKind::Subclass {
        let offered = slots::options(snapshot, slot)?.options;
        let option = offered.iter().find(|option| same(&option.key, trim(key))).ok_or_else(|| not_offered(key))?;
        *entry(&mut choices.subclasses, slot.class(snapshot.store)?.key()) = option.key.to_string();
        return Ok(choices);
    }
    let pool = slot.pool(snapshot.store)?;
    let (object, selection) =
        pool.find_with_selection(trim(key)).ok_or_else(|| pool.unknown_key(key, &Hints::new()))?;
    let picks = checked_picks(snapshot, slot, pool, object, &[selection.as_slice(), picks].concat())?;
    let key = String::from(object.key());
    match slot.kind {
        SlotKind::Race => {
            choices.selections.retain(|selection| selection.kind != Kind::Race);
            choices.race = Some(key);
        }
        SlotKind::Alignment => choices.alignment = Some(key),
        SlotKind::Deity => choices.deity = Some(key),
        SlotKind::Class | SlotKind::Subclass => {
            let mut levels = choices.levels_taken();
            levels.push(ChosenLevel { class: key, ..ChosenLevel::default() });
            set_levels(&mut choices, levels);
        }
        SlotKind::Spellcaster => *entry(&mut choices.spellcaster_levels, &key) += 1.0,
        SlotKind::Domain => choices.domains.push(key),
        SlotKind::Language => choices.languages.push(key),
        SlotKind::Template => choices.templates.push(key),
        SlotKind::Skill => {
            // The cap of a cross-class skill may end in half a rank.
            let room = snapshot.max_ranks(object).map(|most| most - snapshot.bought_ranks(object));
            *entry(&mut choices.skills, &key) += room.filter(|&room| room > 0.0).map_or(1.0, |room| room.min(1.0));
        }
        SlotKind::Stat => {
            let score = by_key(&choices.base_stats, &key).copied().unwrap_or(10.0);
            *entry(&mut choices.base_stats, &key) = score + 1.0;
            choices.levels = choices.levels_taken();
            choices.levels.last_mut().into_iter().for_each(|level| level.increases.push(key.clone()));
        }
        SlotKind::Ability => {
            let category = pool.category.unwrap_or(FEAT);
            match choices.abilities.iter_mut().find(|chosen| same(&chosen.key, &key) && same(chosen.pool(), category)) {
                Some(chosen) => chosen.choices.extend(picks),
                None => choices.abilities.push(ChosenAbility {
                    key,
                    category: Some(category.into()),
                    choices: picks,
                    ..ChosenAbility::default()
                }),
            }
            return Ok(choices);
        }
    }
    if !picks.is_empty() {
        choices.selections.push(HeldSelection { kind: object.kind(), key: object.key().into(), choices: picks });
    }
    Ok(choices)
}

/// Refuses what the slot does not offer, and gives the picks as the options spell them.
fn checked_picks<'c>(
    snapshot: &Snapshot<'c>,
    slot: &Slot,
    pool: Pool<'c>,
    object: Object<'c>,
    picks: &[&str],
) -> Result<Vec<String>> {
    // For an ability, the check of its picks says better why it can't be taken again.
    if slot.kind != SlotKind::Ability && !slots::candidates(snapshot, slot, pool).contains(object.index) {
        return Err(not_offered(object.key()));
    }
    let is_optional = slot.kind == SlotKind::Skill && picks.is_empty();
    let choice = object.choose().map(|token| choice::resolve(token, snapshot, false)).transpose()?.unwrap_or_default();
    if prerequisite::qualifies(snapshot, object) == Verdict::Fail {
        let failed = object
            .prerequisites()
            .iter()
            .filter(|own| snapshot.passes(std::slice::from_ref(own), Origin::of(object)) == Some(false));
        let needs = failed.map(|own| prerequisite::in_words(snapshot.store, own)).collect::<Vec<_>>().join("; ");
        return Err(Diagnostic::error(codes::UNMET_PREREQUISITE, format!("{} needs: {needs}", quote(object.key()))));
    }
    let picks =
        if is_optional { Vec::new() } else { take::check_picks(snapshot, object, &choice, picks, &mut Vec::new())? };
    take::check_repeats(snapshot, object, &choice, &picks)?;
    Ok(picks)
}

fn not_offered(key: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::INVALID_PICK, format!("{} is not on offer here, or is at its limit", quote(key)))
}

/// Takes a pick back. Of an ability, only these `picks` go if any are given, and else all of it.
pub fn unpick(choices: &Choices, slot: &Slot, key: &str, picks: &[&str]) -> Result<Choices> {
    let (mut choices, key) = (choices.clone(), trim(key));
    let is_key = |own: &String| same(own, key);
    let remove = |keys: &mut Vec<String>| keys.iter().rposition(is_key).map(|position| _ = keys.remove(position));
    let lower = |numbers: &mut ByKey<f64>| {
        let position = numbers.keys().position(is_key)?;
        numbers[position] = (numbers[position] - 1.0).ceil();
        numbers.retain(|own, number| *number > 0.0 || !is_key(own));
        Some(())
    };
    let found = match slot.kind {
        SlotKind::Race => choices.race.take_if(|own| is_key(own)).map(drop),
        SlotKind::Alignment => choices.alignment.take_if(|own| is_key(own)).map(drop),
        SlotKind::Deity => choices.deity.take_if(|own| is_key(own)).map(drop),
        SlotKind::Class => choices
            .levels_taken()
            .iter()
            .rposition(|level| is_key(&level.class))
            .map(|position| drop_level(&mut choices, position)),
        SlotKind::Subclass => {
            let is_meant =
                |(class, own): (&String, &String)| is_key(own) && slot.of.as_deref().is_none_or(|of| same(of, class));
            choices
                .subclasses
                .iter()
                .position(is_meant)
                .map(|position| _ = choices.subclasses.shift_remove_index(position))
        }
        SlotKind::Spellcaster => lower(&mut choices.spellcaster_levels),
        SlotKind::Domain => remove(&mut choices.domains),
        SlotKind::Language => remove(&mut choices.languages),
        SlotKind::Template => remove(&mut choices.templates),
        SlotKind::Skill => lower(&mut choices.skills),
        SlotKind::Stat => {
            choices.levels.iter_mut().rev().find_map(|level| remove(&mut level.increases));
            lower(&mut choices.base_stats)
        }
        SlotKind::Ability => drop_ability(&mut choices.abilities, slot.of.as_deref().unwrap_or(FEAT), key, picks),
    };
    found.ok_or_else(|| {
        Diagnostic::error(codes::INVALID_PICK, format!("{} was not picked, so it can't be taken back", quote(key)))
    })?;
    let kind = match slot.kind {
        SlotKind::Race => Kind::Race,
        SlotKind::Domain => Kind::Domain,
        SlotKind::Template => Kind::Template,
        SlotKind::Skill if by_key(&choices.skills, key).is_none() => Kind::Skill,
        _ => return Ok(choices),
    };
    choices.selections.retain(|selection| selection.kind != kind || !is_key(&selection.key));
    Ok(choices)
}

fn drop_ability(abilities: &mut Vec<ChosenAbility>, pool: &str, key: &str, picks: &[&str]) -> Option<()> {
    let position = abilities.iter().rposition(|chosen| same(&chosen.key, key) && same(chosen.pool(), pool))?;
    let own = &mut abilities[position].choices;
    for pick in picks {
        own.remove(own.iter().rposition(|own| same(own, pick))?);
    }
    if picks.is_empty() || own.is_empty() {
        abilities.remove(position);
    }
    Some(())
}

pub fn level_up(snapshot: &Snapshot, choices: &Choices, class: &str, hp_roll: Option<f64>) -> Result<Choices> {
    let mut choices = pick(snapshot, choices, &Slot { kind: SlotKind::Class, ..Slot::default() }, class, &[])?;
    if let (Some(roll), Some(level)) = (hp_roll, choices.levels.last_mut()) {
        let class = snapshot.store.pool(Kind::Class).find(&level.class);
        let sides = class.and_then(|class| {
            snapshot.hit_die(class, snapshot.holding(class).map_or(0.0, |held| held.amount) as u32 + 1)
        });
        if let Some(sides) = sides.filter(|&sides| roll.fract() != 0.0 || roll < sides.min(1.0) || roll > sides) {
            return Err(Diagnostic::error(codes::INVALID_PICK, format!("a d{sides} can't show {roll}")));
        }
        level.hp_roll = hp_roll;
    }
    Ok(choices)
}

/// Takes the last level back, with its increases of scores. What was picked with its slots stays, and is overspent.
pub fn level_down(choices: &Choices) -> Result<Choices> {
    let last = choices.levels_taken().len().checked_sub(1);
    let last = last.ok_or_else(|| Diagnostic::error(codes::INVALID_PICK, "the character has no level to take back"))?;
    let mut choices = choices.clone();
    drop_level(&mut choices, last);
    Ok(choices)
}

fn drop_level(choices: &mut Choices, position: usize) {
    let mut levels = choices.levels_taken();
    let dropped = levels.remove(position);
    for (stat, score) in &mut choices.base_stats {
        *score -= dropped.increases.iter().filter(|own| same(own, stat)).count() as f64;
    }
    set_levels(choices, levels);
    choices.subclasses.retain(|class, _| by_key(&choices.classes, class).is_some());
}

fn set_levels(choices: &mut Choices, levels: Vec<ChosenLevel>) {
    choices.classes.clear();
    levels.iter().for_each(|level| *entry(&mut choices.classes, &level.class) += 1.0);
    choices.levels = levels;
}
