//! The spells that a character's classes forbid.

use super::state::Snapshot;
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::store::Object;
use crate::catalog::text::{split_conditions, split_outside};
use crate::catalog::work;

/// A `PROHIBITSPELL`, or a school that a specialist gave up.
pub struct Ban<'c> {
    pub class: Object<'c>,
    /// `SCHOOL`, `SUBSCHOOL`, `DESCRIPTOR`, `ALIGNMENT` or `SPELL`.
    aspect: &'c str,
    names: &'c str,
    pub conditions: &'c str,
}

impl Ban<'_> {
    pub fn covers(&self, spell: Object) -> bool {
        work::spend(1 + self.names.len() / 8);
        let tag = match self.aspect {
            "SPELL" => return split_outside(self.names, ',').any(|key| same(key, spell.key())),
            "SCHOOL" => "SCHOOL",
            "SUBSCHOOL" => "SUBSCHOOL",
            "DESCRIPTOR" | "ALIGNMENT" => "DESCRIPTOR",
            _ => return false,
        };
        self.names.split('.').all(|name| spell.lists(tag, |entry| same(entry, name)))
    }
}

impl<'c> Snapshot<'c> {
    pub fn bans(&self) -> Vec<Ban<'c>> {
        let mut bans = Vec::new();
        for (holder, class) in self.holders().iter().filter_map(|holder| Some((holder, holder.class()?))) {
            for (ban, conditions) in holder.cells.values("PROHIBITSPELL").map(split_conditions) {
                let (aspect, names) = ban.split_once('.').unwrap_or_default();
                if work::affords(12) && (aspect != "ALIGNMENT" || self.has_house_rule("PROHIBITSPELLS")) {
                    bans.push(Ban { class, aspect, names, conditions });
                }
            }
        }
        for class in self.objects(Kind::Class) {
            let given_up = self.choices.and_then(|choices| by_key(&choices.prohibited_schools, class.key()));
            for school in given_up.into_iter().flatten() {
                bans.extend(["SCHOOL", "SUBSCHOOL"].map(|aspect| Ban { class, aspect, names: school, conditions: "" }));
            }
        }
        bans
    }
}
