//! The result of a build.

use serde::Serialize;

use super::budgets::Budget;
use super::slots::Slot;
use super::values::Values;
use super::{budgets, slots, warnings};
use crate::Diagnostic;
use crate::catalog::character::{Character, HeldAbility, MaxRanks};
use crate::catalog::holdings::{ByKey, HeldItem, HeldSelection, ObjectName};
use crate::catalog::kind::Kind;
use crate::catalog::snapshot::{Figure, Held, SkillCost, Snapshot};
use crate::catalog::work;

/// A character, worked out from its choices.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Built {
    /// The finished snapshot, for `choose` and `take`.
    pub character: Character,
    /// Its values, which can be a roll's `context`.
    pub values: Values,
    /// The slots of each ability category that has any.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Budget>"))]
    pub pools: ByKey<Budget>,
    /// The skill points of all levels together.
    pub skill_points: Budget,
    /// What is still to be picked, or is overspent.
    pub todo: Vec<Slot>,
    /// The parts of the choices, and the tags of what is held, that would change a character in PCGen and don't here.
    pub not_applied: Vec<String>,
    /// Warnings.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn build(snapshot: &Snapshot) -> Built {
    let choices = snapshot.choices.expect("a build has choices");
    let values = Values::of(snapshot);
    let (pools, skill_points) = (budgets::pools(snapshot, choices), budgets::skill_points(snapshot, choices));
    let todo = slots::todo(snapshot, choices, &pools, skill_points);
    warnings::report(snapshot, choices, &todo);
    Built {
        character: character(snapshot, &values),
        not_applied: warnings::not_applied(snapshot, choices),
        diagnostics: snapshot.problems(),
        values,
        pools,
        skill_points,
        todo,
    }
}

/// What is undecided is left out of its fields, so that `choose` works it out again and finds it undecided.
fn character<'c>(snapshot: &Snapshot<'c>, values: &Values) -> Character {
    let sure = |kind| snapshot.held(kind).iter().filter(|held| !held.is_doubtful && held.object.is_some());
    let keys = |kind| sure(kind).map(|held| String::from(held.key)).collect::<Vec<_>>();
    let picks = |held: &Held| {
        held.choices.iter().map(|&pick| String::from(pick)).inspect(|pick| work::spend(pick.len() / 8)).collect()
    };
    let decided =
        |figures: &ByKey<Figure>| figures.iter().filter_map(|(key, figure)| Some((key.clone(), (*figure)?))).collect();
    let category = |held: &Held| held.object.and_then(|object| object.table.category.clone());
    let ranks = |key: &String| Some((key.clone(), snapshot.ranks(snapshot.store.pool(Kind::Skill).find(key)?)?));
    let choosers = [Kind::Race, Kind::Domain, Kind::Template, Kind::Skill].into_iter();
    let doubtful = Kind::all()
        .flat_map(|kind| snapshot.held(kind).iter().filter(|held| held.is_doubtful).map(move |held| (kind, held)));
    let [armor_types, shield_types] =
        snapshot.equipment_types.clone().map(|types| types.into_iter().map(String::from).collect());
    let cap = |cost| snapshot.rank_cap(cost, values.level);
    Character {
        race: keys(Kind::Race).pop(),
        deity: keys(Kind::Deity).pop(),
        classes: sure(Kind::Class).map(|class| (class.key.into(), class.amount)).collect(),
        skills: values.skills.keys().filter_map(ranks).collect(),
        // Most are 0, which is what a snapshot means by leaving one out.
        variables: values
            .variables
            .iter()
            .filter_map(|(name, value)| Some((name, value.filter(|&value| value != 0.0)?)))
            .map(|(name, value)| (name.clone(), value))
            .collect(),
        stats: decided(&values.stats),
        bab: values.bab,
        abilities: sure(Kind::Ability)
            .map(|held| HeldAbility {
                key: held.key.into(),
                category: category(held),
                choices: picks(held),
                nature: Some(held.nature),
            })
            .collect(),
        selections: choosers
            .flat_map(|kind| {
                sure(kind).filter(|held| !held.choices.is_empty()).map(move |held| HeldSelection {
                    kind,
                    key: held.key.into(),
                    choices: picks(held),
                })
            })
            .collect(),
        languages: keys(Kind::Language),
        domains: keys(Kind::Domain),
        templates: keys(Kind::Template),
        weapon_profs: keys(Kind::WeaponProf),
        armor_profs: keys(Kind::ArmorProf),
        shield_profs: keys(Kind::ShieldProf),
        armor_types,
        shield_types,
        max_ranks: MaxRanks { class: cap(SkillCost::Class), cross_class: cap(SkillCost::CrossClass) },
        caster_levels: decided(&values.caster_levels),
        max_spell_level: decided(&values.max_spell_level),
        equipment: keys(Kind::Equipment).into_iter().map(|key| HeldItem { key, ..HeldItem::default() }).collect(),
        size: values.size.clone(),
        hands: Some(snapshot.hands()),
        r#move: decided(&values.r#move),
        undecided: doubtful
            .map(|(kind, held)| ObjectName { key: held.key.into(), kind: Some(kind), category: category(held) })
            .collect(),
        ..snapshot.character.clone()
    }
}
