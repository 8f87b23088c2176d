//! Taking a choice: checks the picks, and works out the character that results.

use serde::Serialize;

use super::character::{Character, HeldAbility};
use super::choice::Choice;
use super::hints::Hints;
use super::holdings::{HeldItem, HeldSelection};
use super::kind::{FEAT, Kind};
use super::names::{Names, same};
use super::text::{number, quote, split_conditions, trim};
use super::verdict::Verdict;
use super::{choice, codes, prerequisite, work};
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::Object;
use crate::catalog::token::Offer;
use crate::{Diagnostic, Result};

/// The outcome of taking a choice.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Taken {
    /// The character, now holding the object, the picks, and what they grant.
    pub character: Character,
    /// The object's tags that would change a character in PCGen, and that were not applied, or not in full.
    pub not_applied: Vec<String>,
    /// Warnings, such as a prerequisite that the character does not meet.
    pub diagnostics: Vec<Diagnostic>,
}

/// The tags that change a character, beside any other that mentions `%LIST`.
const EFFECTS: &str = "ABILITY ADD ADDLEVEL AUTO BONUS COMPANIONLIST DEFINE DEFINESTAT DR FAVOREDCLASS FOLLOWERS GRANT KIT \
    MODIFY MODIFYOTHER MOVE MOVECLONE NATURALATTACKS REMOVE SPELLKNOWN SPELLS SR TEMPLATE UDAM UMULT UNENCUMBEREDMOVE VISION";

/// The tags that may mention `%LIST` and change nothing.
const DESCRIPTIONS: &str = "ASPECT BENEFIT CHOOSE DESC SAB";

/// `choice` is what the object's CHOOSE offers the character, or nothing if it has none.
pub(super) fn take<'c>(snapshot: &Snapshot<'c>, object: Object<'c>, choice: Choice, picks: &[&str]) -> Result<Taken> {
    let mut diagnostics = choice.diagnostics.clone();
    let picks = check_picks(snapshot, object, &choice, picks, &mut diagnostics)?;
    check_repeats(snapshot, object, &choice, &picks)?;
    match prerequisite::qualifies(snapshot, object) {
        Verdict::Pass => {}
        Verdict::Fail => diagnostics.push(unmet(object.key(), "fails", &prerequisite::failures(snapshot, object))),
        Verdict::Undecided(cells) => diagnostics.push(unmet(object.key(), "may fail", &cells)),
    }

    let mut character = snapshot.character.clone();
    hold(&mut character, object, &picks);
    let mut not_applied = Vec::new();
    for &tag in object.tags.iter().take_while(|_| work::affords(picks.len() * picks.len() / 8)) {
        let (name, value) = object.store.sources.parts(tag);
        let (effect, conditions) = split_conditions(value);
        if !is_effect(name, effect) {
            continue;
        }
        let applied = match prerequisite::conditions(snapshot, conditions, object) {
            Verdict::Pass => grant(&mut character, object, name, effect, &picks),
            _ => false,
        };
        if !applied {
            not_applied.push(format!("{name}:{value}"));
        }
    }
    Ok(Taken { character, not_applied, diagnostics })
}

/// The picks as the options spell them.
pub(super) fn check_picks<'c>(
    snapshot: &Snapshot<'c>,
    object: Object<'c>,
    choice: &Choice,
    picks: &[&str],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<String>> {
    let refuse = |code, why: &str| Err(Diagnostic::error(code, format!("{}{why}", quote(object.key()))));
    let token = match (object.choose(), picks) {
        (None, []) => return Ok(Vec::new()),
        (None, _) => return refuse(codes::NOTHING_TO_CHOOSE, " has no CHOOSE, so it takes no picks"),
        (Some(token), []) if token.offer == Offer::Nothing => return Ok(vec![String::new()]),
        (Some(_), []) => return refuse(codes::INVALID_PICK, " needs a pick"),
        (Some(token), _) => token,
    };
    let mut check = |pick: &str| {
        if token.offer == Offer::FreeText && !trim(pick).is_empty() {
            return Ok(trim(pick).into());
        }
        work::spend(choice.options.len() / 4);
        if work::is_spent() {
            return Ok(String::new());
        }
        let exact = choice.options.iter().find(|option| option.key == pick);
        if let Some(option) = exact.or_else(|| choice.options.iter().find(|option| same(&option.key, trim(pick)))) {
            warnings.extend((!option.undecided.is_empty()).then(|| unmet(&option.key, "may fail", &option.undecided)));
            return Ok(String::from(&*option.key));
        }
        let error = Diagnostic::error(
            codes::INVALID_PICK,
            format!("{} is not an option of {}", quote(pick), quote(object.key())),
        );
        let excluded = choice::excluded(token, snapshot).into_iter().find(|excluded| same(&excluded.key, pick));
        Err(match excluded {
            Some(excluded) => error.hint(format!("The character fails {}.", listed(&excluded.failed))),
            None => Hints::new().suggest(error, pick, &mut choice.options.iter().map(|option| &*option.key)),
        })
    };
    picks.iter().map(|pick| check(pick)).collect()
}

/// Applies `MULT`, `NUMCHOICES` and `STACK` to the new picks together with the earlier ones.
pub(super) fn check_repeats(snapshot: &Snapshot, object: Object, choice: &Choice, picks: &[String]) -> Result<()> {
    let held = snapshot.holding(object);
    let earlier = held.map_or(&[][..], |held| &held.choices);
    let key = quote(object.key());
    if object.kind() == Kind::Ability && !object.is_repeatable() && (held.is_some() || picks.len() > 1) {
        return Err(Diagnostic::error(
            codes::TOO_MANY_PICKS,
            format!("{key} is not `MULT:YES`, so it can be taken only once"),
        ));
    }
    let total = earlier.len() + picks.len();
    if let Some(most) = choice.num_choices.filter(|&most| total > most as usize) {
        return Err(Diagnostic::error(
            codes::TOO_MANY_PICKS,
            format!("{key} allows {most} in all, and this makes {total}"),
        ));
    }
    let mut seen = Names::default();
    earlier.iter().for_each(|pick| _ = seen.insert(pick));
    match picks.iter().find(|pick| !seen.insert(pick)).filter(|_| object.flag("STACK") != Some(true)) {
        Some(pick) => Err(Diagnostic::error(
            codes::REPEATED_PICK,
            format!("{key} is not `STACK:YES`, so {} can't be picked twice", quote(pick)),
        )),
        None => Ok(()),
    }
}

fn unmet(key: &str, verb: &str, cells: &[String]) -> Diagnostic {
    *Diagnostic::warning(
        codes::UNMET_PREREQUISITE,
        format!("for {}, the character {verb} {}", quote(key), listed(cells)),
    )
}

fn listed(cells: &[String]) -> String {
    cells.iter().map(|cell| quote(cell)).collect::<Vec<_>>().join(" and ")
}

/// Gives the character the object and its picks.
fn hold(character: &mut Character, object: Object, picks: &[String]) {
    let (kind, key) = (object.kind(), object.key());
    if kind == Kind::Ability {
        let table_of =
            |held: &HeldAbility| Some(object.store.categories.get(held.category.as_deref().unwrap_or(FEAT))?.table);
        match character
            .abilities
            .iter_mut()
            .find(|held| same(&held.key, key) && table_of(held) == Some(object.table.id))
        {
            Some(held) => held.choices.extend_from_slice(picks),
            None => character.abilities.push(HeldAbility {
                key: key.into(),
                category: object.table.category.clone(),
                choices: picks.to_vec(),
                nature: None,
            }),
        }
        return;
    }
    match kind {
        Kind::Race => character.race = Some(key.into()),
        Kind::Domain => add_key(&mut character.domains, key),
        Kind::Template => add_key(&mut character.templates, key),
        _ => add_ranks(character, key, 0.0),
    }
    match character.selections.iter_mut().find(|held| held.kind == kind && same(&held.key, key)) {
        Some(held) => held.choices.extend_from_slice(picks),
        None if picks.is_empty() => {}
        None => character.selections.push(HeldSelection { kind, key: key.into(), choices: picks.to_vec() }),
    }
}

fn is_effect(name: &str, value: &str) -> bool {
    let mentions_picks =
        || value.split('|').any(is_list) || value.split('%').skip(1).any(|rest| rest.starts_with("LIST"));
    EFFECTS.split(' ').any(|effect| effect == name)
        || !DESCRIPTIONS.split(' ').any(|text| text == name) && mentions_picks()
}

fn is_list(entry: &str) -> bool {
    matches!(entry, "%LIST" | "LIST")
}

/// Grants what `%LIST` stands for in one tag, and tells whether that was all that the tag does.
fn grant(character: &mut Character, object: Object, name: &str, value: &str, picks: &[String]) -> bool {
    let Some(picked) = object.choose().and_then(|token| token.offer.picked_kind()) else { return false };
    let (subject, entries) = value.split_once('|').unwrap_or_default();
    let (list, entries) = match (name, subject, picked) {
        ("AUTO", "WEAPONPROF", Kind::WeaponProf) => (Some(&mut character.weapon_profs), entries),
        ("AUTO", "ARMORPROF", Kind::ArmorProf) => (Some(&mut character.armor_profs), entries),
        ("AUTO", "SHIELDPROF", Kind::ShieldProf) => (Some(&mut character.shield_profs), entries),
        ("AUTO", "LANG", Kind::Language) => (Some(&mut character.languages), entries),
        ("AUTO", "EQUIP", Kind::Equipment) => (None, entries),
        // The rest of these tags is read from the held object whenever it is needed.
        ("CSKILL", _, Kind::Skill) => (Some(&mut character.class_skills), "LIST"),
        ("CCSKILL", _, Kind::Skill) => return true,
        ("BONUS", "SKILLRANK", Kind::Skill) => {
            let mut pieces = entries.split('|');
            let (skills, ranks) = (pieces.next().unwrap_or_default(), pieces.next().and_then(number));
            let Some(ranks) = ranks.filter(|_| skills.split(',').any(is_list)) else { return false };
            picks.iter().for_each(|skill| add_ranks(character, skill, ranks));
            return skills.split(',').all(is_list);
        }
        _ => return false,
    };
    if entries.split('|').any(is_list) {
        match list {
            Some(list) => picks.iter().for_each(|key| add_key(list, key)),
            None => {
                character.equipment.extend(picks.iter().map(|key| HeldItem { key: key.clone(), ..HeldItem::default() }))
            }
        }
    }
    entries.split('|').all(is_list)
}

fn add_key(keys: &mut Vec<String>, key: &str) {
    if !keys.iter().any(|held| same(held, key)) {
        keys.push(key.into());
    }
}

fn add_ranks(character: &mut Character, skill: &str, ranks: f64) {
    match character.skills.iter_mut().find(|(held, _)| same(held, skill)) {
        Some((_, held)) => *held += ranks,
        None => _ = character.skills.insert(skill.into(), ranks),
    }
}
