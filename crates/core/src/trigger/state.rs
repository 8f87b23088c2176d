//! What is known about one attack roll.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::plain::folded;

const DEFAULT_CRIT_RANGE: i32 = 20;

/// What is known about one attack roll. Whatever is left out is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TriggerState {
    /// The face of the d20.
    pub natural: Option<i32>,
    /// Whether the attack hit.
    pub hit: Option<bool>,
    /// The escalation die. At 0 it is neither even nor odd.
    pub escalation_die: Option<i32>,
    /// Whether the attacker has a shield.
    pub shield: Option<bool>,
    /// Whether it is a critical hit. If left out, the natural roll and the crit range decide.
    pub crit: Option<bool>,
    /// Whether it is a fumble. If left out, a natural 1 is.
    pub fumble: Option<bool>,
    /// The lowest natural roll that crits; 20 if left out.
    pub crit_range: Option<i32>,
    /// Named facts about the attacker, such as `staggered`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, boolean>"))]
    pub flags: Flags,
    /// Named facts about the target.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, boolean>"))]
    pub target_flags: Flags,
}

impl TriggerState {
    pub(super) fn is_crit(&self) -> Option<bool> {
        self.crit.or(self.natural.map(|face| face >= self.crit_range.unwrap_or(DEFAULT_CRIT_RANGE)))
    }

    pub(super) fn is_fumble(&self) -> Option<bool> {
        self.fumble.or(self.natural.map(|face| face == 1))
    }
}

/// Named facts. Case and accents don't matter, and a name that is not here is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flags(Vec<(String, bool)>);

impl Flags {
    /// Records a fact, in place of any earlier one of that name.
    pub fn set(&mut self, name: &str, value: bool) {
        self.0.push((folded(name), value));
    }

    /// `name` is in the form that [`folded`] gives.
    pub(super) fn get(&self, name: &str) -> Option<bool> {
        self.0.iter().rev().find(|(known, _)| known == name).map(|&(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Flags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_option(Flags::default())
    }
}

impl<'de> Visitor<'de> for Flags {
    type Value = Flags;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object of booleans")
    }

    fn visit_none<E>(self) -> Result<Flags, E> {
        Ok(self)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Flags, D::Error> {
        deserializer.deserialize_map(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Flags, A::Error> {
        while let Some((name, value)) = entries.next_entry::<String, Option<bool>>()? {
            if let Some(value) = value {
                self.set(&name, value);
            }
        }
        Ok(self)
    }
}
