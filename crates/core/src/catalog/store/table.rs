//! The objects of one kind, or of one ability category.

use std::sync::{Arc, OnceLock};

use fixedbitset::FixedBitSet;

use super::source::{Place, Tag};
use crate::catalog::kind::Kind;
use crate::catalog::names::NameMap;
use crate::catalog::rule::{Formula, Prerequisite, Rule};

/// What is stored of an object: its tags as written, with those of each `.MOD` after them.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub key: Place,
    pub name: Place,
    /// Its `SOURCEDATE` as `yyyymmdd`, or 0.
    pub date: u32,
    pub tags: Vec<Tag>,
    pub parsed: Parsed,
    /// The lines of a class's levels, in the order written.
    pub levels: Vec<Level>,
    pub subclasses: Vec<Record>,
    /// Its CHOOSE: the tag, and its number among the store's tokens.
    pub choose: Option<(Place, usize)>,
}

/// The line of a class level.
#[derive(Clone, Debug, Default)]
pub struct Level {
    pub number: u32,
    /// What follows its `REPEATLEVEL:`.
    pub repeat: Option<Place>,
    pub tags: Vec<Tag>,
    pub parsed: Parsed,
}

/// A rule, and where its tag stands.
pub type PlacedRule = (Place, Arc<Rule>);

/// What some tags mean, parsed when it is first asked for.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    pub(super) rules: OnceLock<Box<[PlacedRule]>>,
    pub(super) prerequisites: OnceLock<Box<[Arc<Prerequisite>]>>,
    pub(super) formula: OnceLock<Option<Box<(Place, Formula)>>>,
}

impl Record {
    /// Adds the tags of a `.MOD` or `.COPY` line.
    pub fn extend(&mut self, more: Record) {
        self.tags.extend(more.tags);
        self.levels.extend(more.levels);
        self.subclasses.extend(more.subclasses);
    }

    /// Its tags, with those of its levels and subclasses.
    pub fn all_tags(&self) -> impl Iterator<Item = &Tag> {
        let records = std::iter::once(self).chain(&self.subclasses);
        records.flat_map(|record| record.tags.iter().chain(record.levels.iter().flat_map(|level| &level.tags)))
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
    /// The objects in the order to show them in. Built when first asked for.
    pub(super) order: OnceLock<Vec<usize>>,
}

impl Table {
    pub fn new(id: usize, kind: Kind, category: Option<String>) -> Self {
        Table {
            id,
            kind,
            category,
            records: NameMap::default(),
            live: FixedBitSet::new(),
            types: OnceLock::new(),
            order: OnceLock::new(),
        }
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
