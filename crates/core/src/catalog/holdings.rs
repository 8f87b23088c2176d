//! What a snapshot and the choices of a player are both made of.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::names::same;
use super::work;

/// Values by key, in the order given.
pub type ByKey<V> = IndexMap<String, V, FxBuildHasher>;

/// A value by a key in any case.
pub fn by_key<'v, V>(values: &'v ByKey<V>, key: &str) -> Option<&'v V> {
    work::spend(values.len() / 4);
    values.iter().find(|(own, _)| same(own, key)).map(|(_, value)| value)
}

/// The value of a key in any case, which starts as the default.
pub fn entry<'v, V: Default>(values: &'v mut ByKey<V>, key: &str) -> &'v mut V {
    work::spend(values.len() / 4);
    let spelling = values.keys().find(|own| same(own, key)).map_or(key, String::as_str).to_string();
    values.entry(spelling).or_default()
}

/// Names an object. Without a kind it is an ability, domain, race, template or skill, the first that has the key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ObjectName {
    /// Its key.
    pub key: String,
    /// Its kind.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub kind: Option<Kind>,
    /// An ability's category. If absent, feats are tried first.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub category: Option<String>,
}

/// What was picked in the CHOOSE of an object that is no ability.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeldSelection {
    /// The object's kind.
    pub kind: Kind,
    /// The object's key.
    pub key: String,
    /// The picks.
    pub choices: Vec<String>,
}

/// An item in a character's inventory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeldItem {
    /// Its key.
    pub key: String,
    /// No, if absent.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub equipped: Option<bool>,
    /// Yes, if absent.
    #[serde(default, skip_serializing_if = "crate::is_absent")]
    pub carried: Option<bool>,
}
