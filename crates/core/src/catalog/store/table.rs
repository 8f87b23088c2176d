//! The objects of one kind, or of one ability category.

use std::sync::OnceLock;

use fixedbitset::FixedBitSet;

use super::{Place, Tag};
use crate::catalog::Kind;
use crate::catalog::names::NameMap;

/// What is stored of an object: its tags as written, with those of each `.MOD` after them.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub key: Place,
    pub name: Place,
    /// Its `SOURCEDATE` as `yyyymmdd`, or 0.
    pub date: u32,
    pub tags: Vec<Tag>,
    /// The tags of a class's levels, in order of level.
    pub levels: Vec<(u32, Vec<Tag>)>,
    /// Its CHOOSE: the tag, and its number among the store's tokens.
    pub choose: Option<(Place, usize)>,
}

impl Record {
    pub fn level(&mut self, level: u32) -> &mut Vec<Tag> {
        let at = self.levels.partition_point(|(other, _)| *other < level);
        if self.levels.get(at).is_none_or(|(other, _)| *other != level) {
            self.levels.insert(at, (level, Vec::new()));
        }
        &mut self.levels[at].1
    }

    /// Adds the tags of a `.MOD` or `.COPY` line.
    pub fn extend(&mut self, more: &Record) {
        self.tags.extend(&more.tags);
        more.levels.iter().for_each(|(level, tags)| self.level(*level).extend(tags));
    }

    pub fn all_tags(&self) -> impl Iterator<Item = &Tag> {
        self.tags.iter().chain(self.levels.iter().flat_map(|(_, tags)| tags))
    }
}

#[derive(Debug)]
pub struct Table {
    /// Its number among the store's tables.
    pub id: usize,
    pub kind: Kind,
    /// The category of a table of abilities.
    pub category: Option<String>,
    pub records: NameMap<Record>,
    /// The records that are objects: `.FORGET` leaves a gap.
    pub live: FixedBitSet,
    /// The objects of each type, in order. Built when first asked for.
    pub(super) types: OnceLock<NameMap<Vec<usize>>>,
}

impl Table {
    pub fn new(id: usize, kind: Kind, category: Option<String>) -> Self {
        Table { id, kind, category, records: NameMap::default(), live: FixedBitSet::new(), types: OnceLock::new() }
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.records.names.find(key).filter(|&index| self.live.contains(index))
    }

    /// Adds an object. Of two with one key, the later wins only if its source is strictly newer.
    pub fn define(&mut self, key: &str, record: Record) {
        let index = self.records.names.intern(key);
        match self.records.values.get_mut(index) {
            Some(old) if self.live.contains(index) && old.date >= record.date => {}
            Some(old) => *old = record,
            None => self.records.values.push(record),
        }
        self.live.grow_and_insert(index);
    }

    pub fn forget(&mut self, index: usize) -> Record {
        self.live.remove(index);
        std::mem::take(&mut self.records.values[index])
    }
}
