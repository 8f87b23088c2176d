//! The parts of a `.gcs` file that are read. GCS leaves out whatever is empty, 0 or false.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct File {
    pub total_points: Option<f64>,
    pub profile: FxHashMap<String, Json>,
    pub settings: Settings,
    pub attributes: Vec<Attribute>,
    pub traits: Vec<Entry>,
    pub skills: Vec<Entry>,
    pub spells: Vec<Entry>,
    pub equipment: Vec<Entry>,
    pub other_equipment: Vec<Entry>,
    pub notes: Vec<Entry>,
    pub points_record: Vec<IgnoredAny>,
    pub calc: Json,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub attributes: Vec<Definition>,
    pub body_type: Body,
    pub damage_progression: String,
    pub default_weight_units: String,
    pub use_multiplicative_modifiers: bool,
    pub use_modifying_dice_plus_adds: bool,
    pub use_half_stat_defaults: bool,
}

/// What a campaign means by an attribute.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definition {
    pub id: String,
    pub r#type: String,
    pub name: String,
    /// A script.
    #[serde(alias = "attribute_base")]
    pub base: String,
    pub cost_per_point: f64,
    pub thresholds: Vec<Threshold>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Threshold {
    pub ops: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Attribute {
    pub attr_id: String,
    pub adj: f64,
    pub damage: f64,
    pub calc: Json,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Body {
    pub locations: Vec<Location>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Location {
    pub id: String,
    pub table_name: String,
    pub hit_penalty: f64,
    pub dr_bonus: f64,
    pub sub_table: Body,
    pub calc: Json,
}

/// A trait, a skill, a spell, an item or a note, or a container of such. Each has only some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Its first letter tells its kind, and is a capital for a container.
    pub id: String,
    pub name: String,
    pub reference: String,
    pub local_notes: String,
    pub notes: String,
    pub tags: Vec<String>,
    /// What to put for each `@name@` in its texts.
    pub replacements: FxHashMap<String, String>,
    pub children: Vec<Entry>,
    pub modifiers: Vec<Modifier>,
    pub features: Vec<Feature>,
    pub weapons: Vec<Weapon>,
    pub prereqs: Option<IgnoredAny>,
    pub switched_on: bool,
    pub tech_level: String,
    pub calc: Json,

    // Traits
    pub container_type: String,
    pub disabled: bool,
    pub base_points: f64,
    pub points_per_level: f64,
    pub levels: f64,
    pub can_level: bool,
    pub round_down: bool,
    pub cr: f64,
    pub cr_adj: String,
    pub frequency: f64,

    // Skills and techniques
    pub specialization: String,
    pub optional_specialization: String,
    pub difficulty: String,
    pub points: f64,
    pub encumbrance_penalty_multiplier: f64,
    pub defaults: Vec<Fallback>,
    pub defaulted_from: Option<Fallback>,
    pub default: Option<Fallback>,
    pub limit: Option<f64>,

    // Spells
    pub college: Vec<String>,
    pub power_source: String,
    pub spell_class: String,
    pub resist: String,
    pub casting_cost: String,
    pub maintenance_cost: String,
    pub casting_time: String,
    pub duration: String,
    pub base_skill: String,
    pub prereq_count: f64,

    // Items
    pub description: String,
    pub quantity: f64,
    pub equipped: bool,
    pub level: f64,
    pub rated_strength: f64,
    pub base_weight: String,
    pub weight: String,
    pub base_value: String,
    pub value: f64,
    pub legality_class: String,
    pub ignore_weight_for_skills: bool,

    // Notes
    pub markdown: String,
    pub text: String,
}

/// Of a trait or of an item.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Modifier {
    pub id: String,
    pub name: String,
    pub local_notes: String,
    pub replacements: FxHashMap<String, String>,
    pub children: Vec<Modifier>,
    pub features: Vec<Feature>,
    pub disabled: bool,
    pub cost_adj: String,
    /// An item's modifier has a text here. Before `cost_adj`, a trait's had a number.
    pub cost: Json,
    pub cost_type: String,
    pub affects: String,
    pub levels: f64,
    pub use_level_from_trait: bool,
    pub weight: String,
    pub weight_type: String,
    pub weight_is_per_level: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Feature {
    pub r#type: String,
    pub switchable: bool,
    pub amount: f64,
    pub per_level: bool,
    pub leveled: bool,
    pub per_die: bool,
    pub percent: bool,
    pub percentage: f64,
    pub reduction: String,
    pub attribute: String,
    pub limitation: String,
    pub situation: String,
    pub location: String,
    pub locations: Vec<String>,
    pub selection_type: String,
    pub r#match: String,
    pub name: Criterion,
    pub specialization: Criterion,
    pub optional_specialization: Criterion,
    pub usage: Criterion,
    pub tags: Criterion,
    pub level: NumberCriterion,
}

/// A test of a text. A bare text stands for "is".
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text, or an object with `compare` and `qualifier`")]
pub enum Criterion {
    Is(String),
    Compared {
        #[serde(default)]
        compare: String,
        #[serde(default)]
        qualifier: String,
    },
}

impl Criterion {
    /// The comparison, and what it compares with.
    pub fn parts(&self) -> (&str, &str) {
        match self {
            Criterion::Is(text) if !text.is_empty() => ("is", text),
            Criterion::Compared { compare, qualifier } if !matches!(&**compare, "" | "any") => (compare, qualifier),
            _ => ("any", ""),
        }
    }
}

impl Default for Criterion {
    fn default() -> Self {
        Criterion::Is(String::new())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NumberCriterion {
    pub compare: String,
    pub qualifier: f64,
}

/// What a skill or a weapon can default to.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fallback {
    pub r#type: String,
    pub name: Criterion,
    pub specialization: Criterion,
    pub modifier: f64,
    pub when_tl: NumberCriterion,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Weapon {
    /// It starts with `w` for a melee weapon, and `W` for a ranged one.
    pub id: String,
    /// The revision of this part of the format.
    pub sv: f64,
    pub damage: Damage,
    pub strength: String,
    pub usage: String,
    pub usage_notes: String,
    pub reach: String,
    pub parry: String,
    pub block: String,
    pub accuracy: String,
    pub range: String,
    pub rate_of_fire: String,
    pub shots: String,
    pub bulk: String,
    pub recoil: String,
    pub defaults: Vec<Fallback>,
    pub calc: Json,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Damage {
    pub r#type: String,
    pub st: String,
    pub leveled: bool,
    pub st_mul: f64,
    pub base: String,
    pub base_leveled: String,
    pub modifier_per_die: f64,
    pub armor_divisor: f64,
    pub fragmentation: String,
    pub fragmentation_type: String,
}
