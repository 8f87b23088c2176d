//! What a player picked.

use serde::{Deserialize, Serialize};

use super::codes;
use super::holdings::{ByKey, HeldSelection};
use super::kind::FEAT;
use super::limits::{MAX_CHARACTER_ENTRIES, MAX_LEVELS};
use super::names::NameMap;
use super::text::quote;
use crate::catalog::rule::Nature;
use crate::{Diagnostic, Result};

/// What a player picked, from which `build` works out the rest. Names are keys, and every field is optional.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    /// The character's name.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub name: Option<String>,
    /// The race.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub race: Option<String>,
    /// The alignment, such as `LG`.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub alignment: Option<String>,
    /// The deity.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub deity: Option<String>,
    /// The gender, as `PREGENDER` spells it.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub gender: Option<String>,
    /// In years. It gives the stage of life, and so its changes to the scores.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub age: Option<f64>,
    /// The region.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub region: Option<String>,
    /// `PC` if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub character_type: Option<String>,
    /// Levels by class. If there are none, those of `levels` are counted.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub classes: ByKey<f64>,
    /// The levels in the order taken. Those that `classes` has beyond them follow, class by class.
    pub levels: Vec<ChosenLevel>,
    /// The subclass of each class that has one.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub subclasses: ByKey<String>,
    /// The schools that a specialist of each class gave up.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub prohibited_schools: ByKey<Vec<String>>,
    /// The levels of spellcasting that other classes add to each class, by `ADD:SPELLCASTER`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub spellcaster_levels: ByKey<f64>,
    /// Scores by stat, with the increases of levels and before any bonus; 10 if absent.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub base_stats: ByKey<f64>,
    /// The ranks bought in each skill; they may be halves.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub skills: ByKey<f64>,
    /// By skill, the ranks that each class bought. Any other rank costs the least that a class of the character's asks.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Record<string, number>>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub ranks_by_class: ByKey<ByKey<f64>>,
    /// Class skills that were picked, by `ADD:CLASSSKILLS`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub class_skills: Vec<String>,
    /// The abilities, feats included.
    pub abilities: Vec<ChosenAbility>,
    /// The templates, with the picks of each `TEMPLATE:CHOOSE`.
    pub templates: Vec<String>,
    /// The domains.
    pub domains: Vec<String>,
    /// The languages that were picked.
    pub languages: Vec<String>,
    /// The weapon proficiencies that were picked, by `WEAPONBONUS`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapon_profs: Vec<String>,
    /// What was picked in the CHOOSE of a race, domain, template or skill.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub selections: Vec<HeldSelection>,
    /// The spells that were learned, by class.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub spells_known: ByKey<Vec<String>>,
    /// Slots that the game master adds to each ability pool, or takes from it.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub user_pool_bonus: ByKey<f64>,
    /// The switches of the game mode's `rules.lst` that are on. If absent, those that are on by default.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub rules_on: Option<Vec<String>>,
    /// The keys of bought equipment. They are kept, and not applied.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub equipment: Vec<String>,
    /// Spells by the name of their book or list. They are kept, and not applied.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    #[serde(skip_serializing_if = "ByKey::is_empty")]
    pub prepared_spells: ByKey<Vec<String>>,
    /// The names of companions. They are kept, and not applied.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub companions: Vec<String>,
    /// The name of a companion's master. It is kept, and not applied.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub master: Option<String>,
}

/// One level of a character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChosenLevel {
    /// The class that it was taken in.
    pub class: String,
    /// What the hit die showed. If absent, its highest face at first level, and later its average rounded up.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub hp_roll: Option<f64>,
    /// The skill points that it gave. If absent, they are worked out.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub skill_points: Option<f64>,
    /// The stats that it raised by 1. `baseStats` has those increases already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub increases: Vec<String>,
}

/// An ability that was picked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChosenAbility {
    /// Its key.
    pub key: String,
    /// The pool that paid for it, such as `Fighter Feat`. If absent, its own category, or else `FEAT`.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub category: Option<String>,
    /// What was picked in its CHOOSE. One that is `NOCHOICE` has an empty text for each time that it was taken.
    #[serde(default)]
    pub choices: Vec<String>,
    /// Its own category. It is needed only where the catalog lacks the pool.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub parent_category: Option<String>,
    /// `NORMAL` if absent. Any other costs nothing.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub nature: Option<Nature>,
}

impl ChosenAbility {
    pub(crate) fn pool(&self) -> &str {
        self.category.as_deref().or(self.parent_category.as_deref()).unwrap_or(FEAT)
    }
}

impl Choices {
    /// Every level in order: those of `levels` that `classes` allows, and then the rest of `classes`.
    pub(crate) fn levels_taken(&self) -> Vec<ChosenLevel> {
        if self.classes.is_empty() {
            return self.levels.clone();
        }
        let mut left = NameMap::<usize>::default();
        self.classes.iter().for_each(|(class, &levels)| *left.entry(class) += levels as usize);
        let mut taken = Vec::new();
        for level in &self.levels {
            let count = left.entry(&level.class);
            if *count > 0 {
                *count -= 1;
                taken.push(level.clone());
            }
        }
        for (class, &count) in left.iter() {
            taken.extend(std::iter::repeat_n(ChosenLevel { class: class.into(), ..ChosenLevel::default() }, count));
        }
        taken
    }

    /// Refuses numbers that make no sense, and choices past the limits.
    pub(crate) fn check(&self) -> Result<()> {
        let invalid = |message: String| Err(Diagnostic::error(codes::INVALID_CHARACTER, message));
        if let Some((class, levels)) = self.classes.iter().find(|(_, levels)| **levels < 0.0 || levels.fract() != 0.0) {
            return invalid(format!("the levels of {} must be a whole number, not {levels}", quote(class)));
        }
        let tables = [&self.classes, &self.spellcaster_levels, &self.base_stats, &self.skills, &self.user_pool_bonus];
        let tables = || tables.into_iter().chain(self.ranks_by_class.values());
        if let Some((key, _)) = tables().flatten().find(|(_, number)| !number.is_finite()) {
            return invalid(format!("the number for {} is not finite", quote(key)));
        }
        let of_levels = self.levels.iter().flat_map(|level| [level.hp_roll, level.skill_points]);
        if !of_levels.chain([self.age]).flatten().all(f64::is_finite) {
            return invalid("the choices hold a number that is not finite".into());
        }
        if self.levels.len() > MAX_LEVELS || self.classes.values().sum::<f64>() > MAX_LEVELS as f64 {
            return Err(Diagnostic::error(
                codes::CATALOG_LIMIT,
                format!("a character has {MAX_LEVELS} levels at most"),
            ));
        }
        let lists = [&self.class_skills, &self.templates, &self.domains, &self.languages, &self.weapon_profs];
        let lists = lists
            .into_iter()
            .chain(self.spells_known.values())
            .chain(self.prohibited_schools.values())
            .chain(&self.rules_on);
        let lists = lists.chain(self.abilities.iter().map(|ability| &ability.choices));
        let lists = lists.chain(self.selections.iter().map(|selection| &selection.choices));
        let lists = lists.chain(self.levels.iter().map(|level| &level.increases));
        let entries = tables().map(ByKey::len).chain(lists.map(|list| 1 + list.len())).sum::<usize>();
        if entries + self.subclasses.len() > MAX_CHARACTER_ENTRIES {
            let message = format!("the choices have more than {MAX_CHARACTER_ENTRIES} entries");
            return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
        }
        Ok(())
    }
}
