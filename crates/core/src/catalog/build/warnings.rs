//! What a player should know of a build: what is overspent, unmet, undecided or left out.

use super::slots::Slot;
use crate::Diagnostic;
use crate::catalog::choices::Choices;
use crate::catalog::hints::Hints;
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::rule::{Effect, Nature};
use crate::catalog::snapshot::{Origin, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::text::quote;
use crate::catalog::token::Offer;
use crate::catalog::{codes, prerequisite, work};

/// The tags that would change a character in PCGen, and don't here.
const UNAPPLIED_TAGS: [&str; 6] = ["ADD", "ADDLEVEL", "KIT", "REMOVE", "WEAPONBONUS", "XTRAFEATS"];

pub fn report<'c>(snapshot: &Snapshot<'c>, choices: &'c Choices, todo: &[Slot]) {
    let (store, hints) = (snapshot.store, Hints::new());
    let warn = |code, message: String| snapshot.report(Diagnostic::warning(code, message), None);
    for Slot { of, title, left, .. } in todo.iter().filter(|slot| slot.left < Some(0.0)) {
        let (name, excess) = (of.as_deref().or(title.as_deref()).unwrap_or_default(), -left.unwrap_or(0.0));
        warn(codes::POOL_OVERSPENT, format!("{} is overspent by {excess}", quote(name)));
    }
    for (key, &ranks) in &choices.skills {
        let most = snapshot.find(store.pool(Kind::Skill), key, &hints).and_then(|(skill, _)| snapshot.max_ranks(skill));
        if let Some(most) = most.filter(|&most| ranks > most && !snapshot.has_house_rule("SKILLMAX")) {
            warn(codes::POOL_OVERSPENT, format!("{} has {ranks} ranks, and may have {most}", quote(key)));
        }
    }
    for (kind, key) in choices
        .base_stats
        .keys()
        .map(|key| (Kind::Stat, key))
        .chain(choices.spells_known.values().flatten().map(|key| (Kind::Spell, key)))
    {
        snapshot.find(store.pool(kind), key, &hints);
    }
    for class in snapshot.objects(Kind::Class).filter(|class| snapshot.subclass(*class).is_none()) {
        if let Some(key) = by_key(&choices.subclasses, class.key()).filter(|key| !same(key, class.key())) {
            let unknown = Diagnostic::warning(
                codes::UNKNOWN_KEY,
                format!("{} has no subclass {}", quote(class.key()), quote(key)),
            );
            snapshot.warn(hints.suggest(unknown, key, &mut class.subclasses().map(|(key, _)| key)));
        }
    }
    for chosen in &choices.abilities {
        let Some(ability) = store.parent_category(chosen.pool()).and_then(|pool| pool.find(&chosen.key)) else {
            continue;
        };
        if chosen.choices.is_empty() && ability.choose().is_some_and(|token| token.offer != Offer::Nothing) {
            warn(codes::INVALID_PICK, format!("{} needs a pick", quote(ability.key())));
        }
    }
    for held in Kind::all().flat_map(|kind| snapshot.held(kind)) {
        match held.object {
            Some(object) if held.is_doubtful => {
                let message = format!(
                    "it can't be decided whether the character has the {} {}",
                    object.kind().noun(),
                    quote(held.key)
                );
                let warning = Diagnostic::warning(codes::UNDECIDED_GRANT, message);
                let hint = "The condition of its grant is undecided, or fails once it is granted. What depends on it is undecided.";
                snapshot.report(warning.hint(hint), Some(object.record().name));
            }
            Some(object) if !held.is_granted && held.nature == Nature::Normal && object.kind() != Kind::Template => {
                report_unmet(snapshot, object)
            }
            _ => {}
        }
    }
    for (place, rule) in snapshot.holders().iter().flat_map(|holder| holder.cells.rules()) {
        if matches!(rule.effect, Effect::Malformed) {
            let message = format!("{} can't be read, and is not applied", quote(store.sources.text(*place)));
            snapshot.report(Diagnostic::warning(codes::MALFORMED_TAG, message), Some(*place));
        }
    }
    for (what, names) in kept(choices).into_iter().filter(|(_, names)| !names.is_empty()) {
        warn(codes::NOT_APPLIED, format!("{what} not applied: {}", quote(&names.join(", "))));
    }
}

/// Having something may itself break a prerequisite that asks for less or for none, so those are not checked again.
fn report_unmet<'c>(snapshot: &Snapshot<'c>, object: Object<'c>) {
    let lasting = object.prerequisites().iter().filter(|own| own.asks_for_more() && !snapshot.is_waived(object));
    for failed in lasting.filter(|own| snapshot.passes(std::slice::from_ref(own), Origin::of(object)) == Some(false)) {
        let message = format!("for {}, the character fails {}", quote(object.key()), quote(&failed.text));
        let hint = format!("It needs: {}.", prerequisite::in_words(snapshot.store, failed));
        snapshot.report(Diagnostic::warning(codes::UNMET_PREREQUISITE, message).hint(hint), None);
    }
}

/// The parts of the choices that are only kept.
fn kept(choices: &Choices) -> [(&'static str, Vec<&str>); 3] {
    [
        ("equipment is", choices.equipment.iter().map(String::as_str).collect()),
        ("prepared spells are", choices.prepared_spells.values().flatten().map(String::as_str).collect()),
        ("companions and masters are", choices.companions.iter().chain(&choices.master).map(String::as_str).collect()),
    ]
}

/// What the build leaves out: parts of the choices, and tags of what the character holds.
pub fn not_applied(snapshot: &Snapshot, choices: &Choices) -> Vec<String> {
    let labels = ["equipment", "prepared spell", "companion"].into_iter().zip(kept(choices));
    let mut left_out: Vec<String> =
        labels.flat_map(|(label, (_, names))| names.into_iter().map(move |name| format!("{label}: {name}"))).collect();
    left_out.extend(choices.age.filter(|_| snapshot.store.age_sets.is_empty()).map(|age| format!("age: {age}")));
    for holder in snapshot.holders().iter().filter(|holder| holder.position.is_some()) {
        for tag in holder.cells.tags.iter().filter(|tag| UNAPPLIED_TAGS.iter().any(|name| tag.may_be(name))) {
            let (name, value) = snapshot.store.sources.parts(*tag);
            let has_slot = name == "ADD" && (value.starts_with("SPELLCASTER|") || value.starts_with("LANGUAGE|"));
            if UNAPPLIED_TAGS.contains(&name) && !has_slot && work::affords(8 + value.len() / 8) {
                left_out.push(format!("{}: {name}:{value}", holder.label()));
            }
        }
    }
    left_out
}
