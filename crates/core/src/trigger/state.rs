//! What is known about one attack roll.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::plain::folded;

const DEFAULT_CRIT_RANGE: i32 = 20;

/// What is known about one attack roll. Whatever is left out is unknown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TriggerState {
    /// The face of the d20.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub natural: Option<i32>,
    /// Whether the attack hit.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub hit: Option<bool>,
    /// The escalation die. At 0 it is neither even nor odd.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub escalation_die: Option<i32>,
    /// Whether the attacker has a shield.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub shield: Option<bool>,
    /// Whether it is a critical hit. If left out, the natural roll and the crit range decide.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub crit: Option<bool>,
    /// Whether it is a fumble. If left out, a natural 1 is.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub fumble: Option<bool>,
    /// The lowest natural roll that crits; 20 if left out.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub crit_range: Option<i32>,
    /// The roll with its bonuses.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub total: Option<f64>,
    /// The total less the defense.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub margin: Option<f64>,
    /// The name of a check's outcome, such as `strongHit`.
    #[serde(skip_serializing_if = "crate::is_absent")]
    pub outcome: Option<String>,
    /// Named facts about the attacker, such as `staggered`.
    #[serde(skip_serializing_if = "Named::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, boolean>"))]
    pub flags: Flags,
    /// Named facts about the target.
    #[serde(skip_serializing_if = "Named::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, boolean>"))]
    pub target_flags: Flags,
    /// Named numbers of the attacker or of a check, such as `level` or `successes`.
    #[serde(skip_serializing_if = "Named::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub values: Named<f64>,
    /// Named numbers of the target, such as `wisdom`.
    #[serde(skip_serializing_if = "Named::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub target_values: Named<f64>,
}

impl TriggerState {
    pub(super) fn is_crit(&self) -> Option<bool> {
        self.crit.or(self.natural.map(|face| face >= self.crit_range.unwrap_or(DEFAULT_CRIT_RANGE)))
    }

    pub(super) fn is_fumble(&self) -> Option<bool> {
        self.fumble.or(self.natural.map(|face| face == 1))
    }
}

/// Named facts.
pub type Flags = Named<bool>;

/// Values by name. Case and accents don't matter, and a name that is not here is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named<T> {
    /// By the folded name: the name as it was given, and the value.
    entries: BTreeMap<String, (String, T)>,
}

impl<T: Copy> Named<T> {
    /// Records a value, in place of any earlier one of that name.
    pub fn set(&mut self, name: &str, value: T) {
        self.entries.insert(folded(name), (name.into(), value));
    }

    /// `name` is in the form that [`folded`] gives.
    pub(super) fn get(&self, name: &str) -> Option<T> {
        self.entries.get(name).map(|&(_, value)| value)
    }

    fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries.values().map(|(name, value)| (name, value)))
    }
}

/// A null, for all the names or for one, is unknown.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Option::<BTreeMap<String, Option<T>>>::deserialize(deserializer)?;
        let mut entries = BTreeMap::new();
        entries.extend(given.into_iter().flatten().filter_map(|(name, value)| Some((folded(&name), (name, value?)))));
        Ok(Named { entries })
    }
}
