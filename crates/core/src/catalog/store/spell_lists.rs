//! Which spells are on each class's and domain's list, by the spells' own tags.

use std::collections::BinaryHeap;

use super::{Place, Store};
use crate::catalog::Kind;
use crate::catalog::names::NameMap;
use crate::catalog::text::{integer, split, split_conditions, split_last, trim, value_of};

/// Whose list it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Class,
    Domain,
}

impl Owner {
    pub fn kind(self) -> Kind {
        match self {
            Owner::Class => Kind::Class,
            Owner::Domain => Kind::Domain,
        }
    }
}

/// A spell's place on a list.
#[derive(Clone, Copy, Debug)]
pub struct SpellEntry {
    pub spell: usize,
    /// Below 0, the entry takes the spell off the list.
    pub level: i32,
    /// The prerequisites that make the entry conditional; often empty.
    pub conditions: Place,
}

/// The lists of every class, or of every domain.
#[derive(Debug, Default)]
pub struct SpellLists {
    /// In the order written, so those of one spell are together.
    entries: Vec<SpellEntry>,
    /// The entries that name each list, `ALL`, and each `TYPE.x`.
    named: NameMap<Vec<usize>>,
    /// Each list that exists, with its spell type.
    pub types: NameMap<Option<String>>,
}

impl SpellLists {
    pub(super) fn new(store: &Store, owner: Owner) -> Self {
        let mut lists = SpellLists::default();
        for object in store.pool(owner.kind()).objects() {
            let spell_type = if owner == Owner::Class { object.spell_type() } else { Some("Divine") };
            for key in object.values("SUBCLASS").chain([object.key()]) {
                *lists.types.entry(key) = spell_type.map(String::from);
            }
        }
        let name = if owner == Owner::Class { "CLASSES" } else { "DOMAINS" };
        for spell in store.pool(Kind::Spell).objects() {
            let cleared = |tag| store.sources.value(tag, name).is_some_and(|value| value.starts_with(".CLEAR"));
            for &tag in &spell.tags[spell.tags.iter().rposition(|&tag| cleared(tag)).unwrap_or(0)..] {
                let Some(value) = store.sources.value(tag, name) else { continue };
                let (groups, conditions) = split_conditions(value);
                let conditions = match conditions {
                    "" => Place::default(),
                    _ => store.sources.place(tag.place().file, conditions),
                };
                lists.add(spell.index, groups, conditions);
            }
        }
        lists
    }

    /// Adds `Sorcerer,Wizard=3|Bard=2`.
    fn add(&mut self, spell: usize, groups: &str, conditions: Place) {
        for (names, level) in split(groups, b'|').filter_map(|group| split_last(group, b'=')) {
            let Some(level) = integer(trim(level)) else { continue };
            for name in split(names, b',').map(trim) {
                let group = value_of(name, "TYPE").map(type_group);
                self.named.entry(group.as_deref().unwrap_or(name)).push(self.entries.len());
            }
            self.entries.push(SpellEntry { spell, level, conditions });
        }
    }

    pub fn spell_type(&self, list: &str) -> Option<&str> {
        self.types.get(list)?.as_deref()
    }

    /// The entries of one list.
    pub fn entries(&self, list: &str) -> Vec<SpellEntry> {
        let group = self.spell_type(list).map(type_group);
        let named = |name: Option<&str>| name.and_then(|name| self.named.get(name)).map_or(&[][..], Vec::as_slice);
        match [Some(list), Some("ALL"), group.as_deref()].map(named) {
            [own, [], []] => self.standing(own),
            several => self.standing(&BinaryHeap::from(several.concat()).into_sorted_vec()),
        }
    }

    /// The entries of all lists, also of those whose class or domain is not loaded.
    pub fn all_entries(&self) -> Vec<SpellEntry> {
        self.named.values.iter().flat_map(|numbers| self.standing(numbers)).collect()
    }

    /// Those of the entries that no later one takes back.
    fn standing(&self, numbers: &[usize]) -> Vec<SpellEntry> {
        let mut removed = None;
        let entries = numbers.iter().rev().map(|&number| self.entries[number]);
        let standing = entries.filter(|entry| {
            if entry.level < 0 {
                removed = Some(entry.spell);
            }
            removed != Some(entry.spell)
        });
        standing.collect()
    }
}

fn type_group(spell_type: &str) -> String {
    ["TYPE.", spell_type].concat()
}
