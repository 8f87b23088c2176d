//! Which spells are on each class's and domain's list, by the spells' own tags.

use super::source::Place;
use crate::catalog::kind::Kind;
use crate::catalog::names::NameMap;
use crate::catalog::text::{integer, trim, value_of};
use crate::catalog::work;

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

/// A spell on a list.
#[derive(Clone, Copy, Debug)]
pub struct SpellEntry {
    pub spell: usize,
    /// Below 0, the entry takes the spell off the list.
    pub level: i32,
    /// The prerequisites that make the entry conditional; often empty.
    pub conditions: Place,
}

/// The lists of every class, or of every domain. A tag is read once, however many copies of its spell there are.
#[derive(Debug, Default)]
pub struct ListIndex {
    pub(super) tags: Vec<ListTag>,
    /// The groups that name each list, `ALL`, and each `TYPE.x`: their tag, their position in it, and their level.
    named: NameMap<Vec<(usize, usize, i32)>>,
    /// Each list that exists, with its spell type.
    pub types: NameMap<Option<String>>,
}

/// A `CLASSES` or `DOMAINS` tag.
#[derive(Debug, Default)]
pub(super) struct ListTag {
    conditions: Place,
    /// The levels that it gives, each once.
    levels: Vec<i32>,
    /// The spells that have it, each with the tag's position among its own.
    pub spells: Vec<(usize, usize)>,
}

impl ListIndex {
    /// Adds the tag `Sorcerer,Wizard=3|Bard=2`, and gives its number.
    pub(super) fn add(&mut self, groups: &str, conditions: Place) -> usize {
        let (tag, mut levels) = (self.tags.len(), Vec::new());
        for (position, (names, level)) in groups.split('|').filter_map(|group| group.rsplit_once('=')).enumerate() {
            let Some(level) = integer(trim(level)) else { continue };
            for name in names.split(',').map(trim) {
                let group = value_of(name, "TYPE").map(type_group);
                let named = self.named.entry(group.as_deref().unwrap_or(name));
                if named.last().is_none_or(|last| (last.0, last.2) != (tag, level)) {
                    named.push((tag, position, level));
                }
            }
            levels.push(level);
        }
        levels.sort_unstable();
        levels.dedup();
        self.tags.push(ListTag { conditions, levels, spells: Vec::new() });
        tag
    }

    pub fn spell_type(&self, list: &str) -> Option<&str> {
        self.types.get(list)?.as_deref()
    }

    /// The entries of one list.
    pub fn entries(&self, list: &str) -> Vec<SpellEntry> {
        let group = self.spell_type(list).map(type_group);
        let names = [Some(list), Some("ALL"), group.as_deref()].into_iter().flatten();
        self.standing(names.filter_map(|name| self.named.get(name)).flatten())
    }

    /// The entries of all lists, also of those whose class or domain is not loaded.
    pub fn all_entries(&self) -> Vec<SpellEntry> {
        if self.tags.iter().any(|tag| tag.levels.first().is_some_and(|&level| level < 0)) {
            return self.named.values.iter().flat_map(|groups| self.standing(groups.iter())).collect();
        }
        let mut entries = Vec::new();
        for &ListTag { conditions, ref levels, ref spells } in &self.tags {
            for &level in levels.iter().take_while(|_| work::affords(ENTRY_STEPS * spells.len())) {
                entries.extend(spells.iter().map(|&(spell, _)| SpellEntry { spell, level, conditions }));
            }
        }
        entries
    }

    /// The entries of these groups that no later one takes back.
    fn standing<'g>(&self, groups: impl Iterator<Item = &'g (usize, usize, i32)>) -> Vec<SpellEntry> {
        let mut entries = Vec::new();
        for &(tag, group, level) in
            groups.take_while(|group| work::affords(ENTRY_STEPS * self.tags[group.0].spells.len()))
        {
            let ListTag { conditions, ref spells, .. } = self.tags[tag];
            entries
                .extend(spells.iter().map(|&(spell, order)| ((order, group), SpellEntry { spell, level, conditions })));
        }
        if entries.iter().any(|(_, entry)| entry.level < 0) {
            entries.sort_by_key(|&(order, entry)| std::cmp::Reverse((entry.spell, order)));
        }
        let mut removed = None;
        let standing = entries.into_iter().map(|(_, entry)| entry).filter(|entry| {
            if entry.level < 0 {
                removed = Some(entry.spell);
            }
            removed != Some(entry.spell)
        });
        standing.collect()
    }
}

/// What it costs to list one entry, and for the caller to hold it.
const ENTRY_STEPS: usize = 10;

fn type_group(spell_type: &str) -> String {
    format!("TYPE.{spell_type}")
}
