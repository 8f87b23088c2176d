//! Reading an object's tags. What `.MOD` and `.CLEAR` make of a tag is worked out here, when it is asked for.

use super::{Pool, Record, Store, Table, Tag};
use crate::catalog::Kind;
use crate::catalog::names::{Names, same};
use crate::catalog::text::{is_prerequisite, is_yes, split, split_once, trim};
use crate::catalog::token::ChooseToken;

const CLEAR: &str = ".CLEAR";

/// An object of the catalog, or one level of a class.
#[derive(Clone, Copy)]
pub struct Object<'c> {
    pub store: &'c Store,
    pub table: &'c Table,
    pub index: usize,
    pub tags: &'c [Tag],
}

impl<'c> Object<'c> {
    /// What tells it from every other object.
    pub fn id(self) -> (usize, usize) {
        (self.table.id, self.index)
    }

    pub fn record(self) -> &'c Record {
        &self.table.records.values[self.index]
    }

    pub fn kind(self) -> Kind {
        self.table.kind
    }

    pub fn key(self) -> &'c str {
        self.store.sources.text(self.record().key)
    }

    pub fn name(self) -> &'c str {
        self.store.sources.text(self.record().name)
    }

    pub fn choose(self) -> Option<&'c ChooseToken> {
        self.record().choose.map(|(_, token)| &self.store.tokens[token])
    }

    /// The levels of a class that have tags, each with its number.
    pub fn levels(self) -> impl Iterator<Item = (u32, Object<'c>)> {
        self.record().levels.iter().map(move |(level, tags)| (*level, Object { tags, ..self }))
    }

    /// The value of each tag of a name, as written.
    pub fn values(self, name: &'static str) -> impl DoubleEndedIterator<Item = &'c str> {
        Values { store: self.store, tags: self.tags, name }
    }

    /// The value of a tag that replaces itself when repeated.
    pub fn value(self, name: &'static str) -> Option<&'c str> {
        self.values(name).next_back().filter(|value| *value != CLEAR)
    }

    pub fn flag(self, name: &'static str) -> Option<bool> {
        self.value(name).map(is_yes)
    }

    pub fn is_repeatable(self) -> bool {
        self.flag("MULT") == Some(true)
    }

    /// The entries of a tag that adds up when repeated.
    pub fn list(self, name: &'static str, separator: u8) -> Vec<&'c str> {
        surviving(&mut self.values(name).flat_map(|value| split(value, separator)).rev())
    }

    /// Whether a `|` list has an entry that passes the test. Unless one does, nothing is allocated.
    pub fn lists(self, name: &'static str, test: &dyn Fn(&str) -> bool) -> bool {
        self.values(name).any(|value| split(value, b'|').any(|entry| test(trim(entry))))
            && self.list(name, b'|').into_iter().any(test)
    }

    pub fn types(self) -> Vec<&'c str> {
        let mut survivors = Survivors::default();
        for value in self.values("TYPE").rev() {
            let mut parts = split(value, b'.').rev().peekable();
            while let Some(part) = parts.next() {
                match parts.peek().copied() {
                    Some("") if part == "CLEAR" => return survivors.finish(),
                    Some("REMOVE") => survivors.remove(part),
                    _ if matches!(part, "ADD" | "REMOVE") => {}
                    _ => survivors.keep(part),
                }
            }
        }
        survivors.finish()
    }

    /// Whether it has all the types of `a.b`.
    pub fn has_types(self, types: &str) -> bool {
        let index = Pool::whole(self.store, self.table).types();
        split(types, b'.').all(|name| index.get(name).is_some_and(|typed| typed.binary_search(&self.index).is_ok()))
    }

    /// The value of a fact, or the values of a fact set.
    pub fn fact(self, name: &str) -> Vec<&'c str> {
        let mut entries = Vec::new();
        for &tag in self.tags {
            let (tag_name, value) = self.store.sources.parts(tag);
            let (is_set, values) = match (tag_name, split_once(value, b'|')) {
                ("FACT" | "FACTSET", Some((fact, values))) if same(fact, name) => (tag_name == "FACTSET", values),
                // The tags that the two built-in facts replaced.
                ("SPELLTYPE" | "PANTHEON", _) if same(tag_name, name) => (tag_name == "PANTHEON", value),
                _ => continue,
            };
            if !is_set {
                entries.clear();
            }
            entries.extend(split(values, b'|'));
        }
        surviving(&mut entries.into_iter().rev())
    }

    /// `Arcane`, `Divine` or the like, for a class that casts.
    pub fn spell_type(self) -> Option<&'c str> {
        self.fact("SpellType").pop()
    }

    /// A race's size.
    pub fn base_size(self) -> Option<&'c str> {
        self.value("SIZE").or_else(|| self.fact("BaseSize").pop())
    }

    /// The key of the weapon, armor or shield proficiency that an item needs.
    pub fn proficiency(self, of: &str) -> Option<&'c str> {
        let mut entries = self.values("PROFICIENCY").rev().filter_map(|value| split_once(value, b'|'));
        entries.find(|(kind, _)| *kind == of).map(|(_, key)| key)
    }

    /// Its `PRExxx` and `!PRExxx` cells, whole.
    pub fn prerequisites(self) -> Vec<&'c str> {
        let mut cells = Vec::new();
        for tag in self.tags.iter().filter(|tag| tag.may_be_prerequisite()) {
            match self.store.sources.text(tag.place()) {
                "PRE:.CLEAR" => cells.clear(),
                cell if is_prerequisite(cell) => cells.push(cell),
                _ => {}
            }
        }
        cells
    }
}

struct Values<'c> {
    store: &'c Store,
    tags: &'c [Tag],
    name: &'static str,
}

impl<'c> Iterator for Values<'c> {
    type Item = &'c str;

    fn next(&mut self) -> Option<&'c str> {
        loop {
            if let Some(value) = self.store.sources.value(*self.tags.split_off_first()?, self.name) {
                return Some(value);
            }
        }
    }
}

impl DoubleEndedIterator for Values<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(value) = self.store.sources.value(*self.tags.split_off_last()?, self.name) {
                return Some(value);
            }
        }
    }
}

/// What `.CLEAR` and `.CLEAR.x` leave of a list, which is given last entry first.
fn surviving<'c>(backwards: &mut dyn Iterator<Item = &'c str>) -> Vec<&'c str> {
    let mut survivors = Survivors::default();
    for entry in backwards {
        match entry.strip_prefix(CLEAR) {
            Some("" | "ALL") => break,
            Some(removed) => survivors.remove(removed.strip_prefix('.').unwrap_or(removed)),
            None => survivors.keep(entry),
        }
    }
    survivors.finish()
}

/// Collects a list from its end, so that a removal is known before the entries that it removes.
#[derive(Default)]
struct Survivors<'c> {
    kept: Vec<&'c str>,
    removed: Option<Names>,
}

impl<'c> Survivors<'c> {
    fn remove(&mut self, entry: &str) {
        self.removed.get_or_insert_default().insert(trim(entry));
    }

    fn keep(&mut self, entry: &'c str) {
        let entry = trim(entry);
        if !entry.is_empty() && !self.removed.as_ref().is_some_and(|removed| removed.contains(entry)) {
            self.kept.push(entry);
        }
    }

    fn finish(mut self) -> Vec<&'c str> {
        self.kept.reverse();
        self.kept
    }
}
