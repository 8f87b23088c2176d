//! The character that a choice is made for.

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use super::holdings::{ByKey, HeldItem, HeldSelection, ObjectName};
use crate::catalog::rule::Nature;

/// A finished snapshot of a character. Names are keys, and every field is optional.
///
/// The tags of the objects listed here are read, but nothing is granted: automatic abilities, templates, languages
/// and proficiencies count only if they are listed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Character {
    /// The race.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub race: Option<String>,
    /// The deity.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub deity: Option<String>,
    /// The alignment, such as `LG`.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub alignment: Option<String>,
    /// Levels by class.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub classes: ByKey<f64>,
    /// Ranks by skill; they may be halves.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub skills: ByKey<f64>,
    /// The values of variables, and of any formula by its text. A variable that is absent is 0.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub variables: ByKey<f64>,
    /// Final scores by stat; 10 if absent.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub stats: ByKey<f64>,
    /// The base attack bonus; 0 if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub bab: Option<f64>,
    /// The abilities, feats included.
    pub abilities: Vec<HeldAbility>,
    /// What was picked in the CHOOSE of a race, domain, template or skill.
    pub selections: Vec<HeldSelection>,
    /// The languages.
    pub languages: Vec<String>,
    /// The domains.
    pub domains: Vec<String>,
    /// The templates.
    pub templates: Vec<String>,
    /// The weapon proficiencies.
    pub weapon_profs: Vec<String>,
    /// The armor proficiencies.
    pub armor_profs: Vec<String>,
    /// The shield proficiencies.
    pub shield_profs: Vec<String>,
    /// The types of armor that the character is proficient with, such as `Light`.
    pub armor_types: Vec<String>,
    /// The types of shield that the character is proficient with.
    pub shield_types: Vec<String>,
    /// Class skills beyond those that the data gives.
    pub class_skills: Vec<String>,
    /// The caps on skill ranks.
    pub max_ranks: MaxRanks,
    /// Spells by class.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    pub spells_known: ByKey<Vec<String>>,
    /// Spells by the name of their book.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    pub spellbooks: ByKey<Vec<String>>,
    /// Caster levels by class. If absent, the class level for a class with a `SpellType`, and otherwise 0.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub caster_levels: ByKey<f64>,
    /// The highest spell level by class; 0 if absent.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub max_spell_level: ByKey<f64>,
    /// The inventory.
    pub equipment: Vec<HeldItem>,
    /// The size, such as `M`; the race's if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub size: Option<String>,
    /// The number of hands; the race's if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub hands: Option<f64>,
    /// Speeds by mode, such as `Fly`; the race's if there are none.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub r#move: ByKey<f64>,
    /// The region.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub region: Option<String>,
    /// `PC` if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub character_type: Option<String>,
    /// The house rules that are on, such as `PROHIBITSPELLS`.
    pub house_rules: Vec<String>,
    /// On a character that `build` made: its choices. With them, every formula and bonus is worked out.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub built_from: Option<Choices>,
    /// On a character that `build` made: the objects that it may or may not have been granted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undecided: Vec<ObjectName>,
}

/// An ability that a character has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeldAbility {
    /// Its key.
    pub key: String,
    /// Its category; `FEAT` if absent.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub category: Option<String>,
    /// What was picked in its CHOOSE.
    #[serde(default)]
    pub choices: Vec<String>,
    /// How the character came by it; `NORMAL` if absent.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub nature: Option<Nature>,
}

/// The caps that `RANKS=MAXRANK` means.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct MaxRanks {
    /// For a class skill; the character's level plus 3 if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub class: Option<f64>,
    /// For any other skill; half the other cap if absent.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub cross_class: Option<f64>,
}

/// Whose spell lists `ALL` means, under `CHOOSE:SPELLS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpellLists {
    /// Anyone's.
    #[default]
    Any,
    /// Only the character's, as in PCGen.
    Character,
}
