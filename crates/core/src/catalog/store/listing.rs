//! Reads the spells' tags into lists, when a list is first asked for.

use rustc_hash::FxHashMap;

use super::data::Store;
use super::source::Place;
use super::spell_lists::{ListIndex, Owner};
use crate::catalog::kind::Kind;
use crate::catalog::text::split_conditions;

impl Store {
    pub fn spell_lists(&self, owner: Owner) -> &ListIndex {
        self.spell_lists[owner as usize].get_or_init(|| self.read_lists(owner))
    }

    fn read_lists(&self, owner: Owner) -> ListIndex {
        let mut lists = ListIndex::default();
        for object in self.pool(owner.kind()).objects() {
            let spell_type = if owner == Owner::Class { object.spell_type() } else { Some("Divine") };
            for key in object.subclasses().map(|(key, _)| key).chain([object.key()]) {
                *lists.types.entry(key) = spell_type.map(String::from);
            }
        }
        let name = if owner == Owner::Class { "CLASSES" } else { "DOMAINS" };
        let mut numbers = FxHashMap::default();
        for spell in self.pool(Kind::Spell).objects() {
            let cleared = |tag| self.sources.value(tag, name).is_some_and(|value| value.starts_with(".CLEAR"));
            let standing = &spell.tags[spell.tags.iter().rposition(|&tag| cleared(tag)).unwrap_or(0)..];
            for (position, &tag) in standing.iter().enumerate() {
                let Some(value) = self.sources.value(tag, name) else { continue };
                let number = *numbers.entry(tag.place()).or_insert_with(|| match split_conditions(value) {
                    (groups, "") => lists.add(groups, Place::default()),
                    (groups, conditions) => lists.add(groups, self.sources.place(tag.place().file, conditions)),
                });
                lists.tags[number].spells.push((spell.index, position));
            }
        }
        lists
    }
}
