//! Says what a value is made of.

use serde::Serialize;

use super::budgets;
use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::snapshot::{Figure, Part, Snapshot, Sum};
use crate::catalog::store::{Object, Place};
use crate::catalog::text::{quote, trim};
use crate::{Diagnostic, Result};

/// A value and its parts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// The value; `null` if it can't be worked out.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub value: Figure,
    /// What it is made of. Parts of 0 are left out.
    pub parts: Vec<Part>,
    /// Why anything in the character could not be worked out.
    pub diagnostics: Vec<Diagnostic>,
}

const VALUES: &str = "level stats statMods bab size saves baseSaves hp ac initiative move skills allSkills casterLevels \
    maxSpellLevel variables pools skillPoints";

/// `path` is that of a value in a build, such as `saves.Will`.
pub fn explain(snapshot: &Snapshot, path: &str) -> Result<Explanation> {
    let (store, hints) = (snapshot.store, Hints::new());
    let (group, key) = trim(path).split_once('.').unwrap_or((trim(path), ""));
    let find = |kind| store.pool(kind).find(key).ok_or_else(|| store.pool(kind).unknown_key(key, &hints));
    let unknown = || Diagnostic::error(codes::UNKNOWN_VALUE, format!("there is no value {}", quote(path)));
    let mut explained = Sum::explained();
    let sum = &mut explained;
    match (group, key) {
        ("level", "") => snapshot.held(Kind::Class).iter().for_each(|class| sum.add(Some(class.amount), class.key)),
        ("stats", _) => snapshot.add_score(sum, find(Kind::Stat)?, true),
        ("statMods", _) => {
            let stat = find(Kind::Stat)?;
            add_from_tag(
                sum,
                snapshot.modifier(stat),
                stat,
                stat.placed("STATMOD").next_back().map(|(place, _)| place),
            );
        }
        ("bab", "") => snapshot.add_bonuses(sum, "COMBAT", "BASEAB"),
        ("size", "") => snapshot.add_size(sum),
        ("saves", _) => snapshot.add_save(sum, find(Kind::Save)?.key()),
        ("baseSaves", _) => snapshot.add_base_save(sum, find(Kind::Save)?.key()),
        ("hp", "") => snapshot.add_hit_points(sum),
        ("ac", "") => snapshot.add_armor_class(sum, "Total"),
        ("ac", _) if store.mode.armor_classes.get(key).is_some() => snapshot.add_armor_class(sum, key),
        ("initiative", "") => snapshot.add_initiative(sum),
        ("move", _) if snapshot.movement_modes().iter().any(|mode| same(mode, key)) => snapshot.add_speed(sum, key),
        ("skills" | "allSkills", _) => snapshot.add_skill(sum, find(Kind::Skill)?),
        ("casterLevels", _) => snapshot.add_caster_level(sum, find(Kind::Class)?),
        ("maxSpellLevel", _) => {
            let class = find(Kind::Class)?;
            add_from_tag(sum, snapshot.highest_spell_level(class), class, snapshot.spell_table_place(class));
        }
        ("variables", _) => {
            if !snapshot.add_variable(sum, key) {
                return Err(hints.suggest(unknown(), key, &mut snapshot.defined_variables()));
            }
        }
        ("pools", _) => {
            let (name, category) = store
                .categories
                .iter()
                .find(|(own, _)| same(own, key))
                .ok_or_else(|| store.unknown_category(key, &hints))?;
            budgets::add_slots(snapshot, sum, name, category);
        }
        ("skillPoints", "") => budgets::add_skill_points(snapshot, sum),
        _ => {
            return Err(hints.suggest(
                unknown().hint("Write its path in `values`, such as `saves.Will`."),
                group,
                &mut VALUES.split(' ').filter(|own| *own != group),
            ));
        }
    }
    Ok(Explanation {
        value: explained.total,
        parts: explained.parts.unwrap_or_default(),
        diagnostics: snapshot.problems(),
    })
}

fn add_from_tag(sum: &mut Sum, value: Figure, object: Object, place: Option<Place>) {
    sum.add_part(value, || {
        Part::new(object.name().into(), value).at(&object.store.sources, place.unwrap_or(object.record().name))
    });
}
