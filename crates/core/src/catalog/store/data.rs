//! Everything that a catalog holds.

use std::sync::{Arc, Mutex, OnceLock};

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::mode::GameMode;
use super::source::{FileId, Place, Sources, Tag};
use super::spell_lists::ListIndex;
use super::table::{Record, Table};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::names::{NameMap, Names};
use crate::catalog::rule::{Prerequisite, Rule};
use crate::catalog::token::{ChooseToken, Facts};

/// An ability category.
#[derive(Debug, Default)]
pub struct Category {
    /// The table of its abilities, which is its parent's if it is a child.
    pub table: usize,
    /// For a child: references to the parent's abilities that it holds.
    pub references: Option<Vec<String>>,
    /// The tags of its `ABILITYCATEGORY` lines.
    pub record: Record,
    pub(super) members: OnceLock<FixedBitSet>,
}

/// A stage of life, from the `AGESET` lines of one number.
#[derive(Debug, Default)]
pub struct AgeSet {
    /// Its name and bonuses.
    pub record: Record,
    /// The age at which it starts, by a race's key or by a prefix that ends in `%`.
    pub starts: NameMap<f64>,
}

#[derive(Debug)]
pub struct Store {
    pub sources: Sources,
    /// One for each [`Kind`], the first being the feats; then one for each other parent category.
    pub tables: Vec<Table>,
    pub categories: NameMap<Category>,
    pub facts: Facts,
    /// The keys of each kind that `FORWARDREF` allows to be missing.
    pub forward_references: [Names; Kind::COUNT],
    /// Each distinct CHOOSE, shared by the objects that have it.
    pub tokens: Vec<ChooseToken>,
    pub mode: GameMode,
    /// The tags of each campaign that bear on every character.
    pub campaigns: Vec<Record>,
    /// Every item that holds in a `PRECAMPAIGN`, such as `INCLUDES=Core`.
    pub campaign_truths: Names,
    pub age_sets: Vec<AgeSet>,
    /// For each file, the `SOURCELONG` and `SOURCESHORT` of the campaign that lists it.
    pub books: FxHashMap<FileId, Vec<Tag>>,
    pub(super) spell_lists: [OnceLock<ListIndex>; 2],
    pub(super) defined_variables: OnceLock<Names>,
    /// Each tag that has been parsed, shared by an object and its copies.
    pub(super) rules: Mutex<FxHashMap<Place, Option<Arc<Rule>>>>,
    pub(super) prerequisites: Mutex<FxHashMap<Place, Arc<Prerequisite>>>,
}

impl Store {
    pub fn new(sources: Sources, mode: GameMode) -> Self {
        let table = |kind| Table::new(kind as usize, kind, (kind == Kind::Ability).then(|| FEAT.into()));
        let mut categories = NameMap::<Category>::default();
        categories.entry(FEAT).table = Kind::Ability as usize;
        Store {
            sources,
            tables: Kind::all().map(table).collect(),
            categories,
            facts: Facts::built_in(),
            forward_references: Default::default(),
            tokens: Vec::new(),
            mode,
            campaigns: Vec::new(),
            campaign_truths: Names::default(),
            age_sets: Vec::new(),
            books: FxHashMap::default(),
            spell_lists: Default::default(),
            defined_variables: OnceLock::new(),
            rules: Mutex::default(),
            prerequisites: Mutex::default(),
        }
    }

    /// Whether any object defines a variable.
    pub fn defines(&self, variable: &str) -> bool {
        let defined = self.defined_variables.get_or_init(|| {
            let tags = self.tables.iter().flat_map(|table| &table.records.values).flat_map(Record::all_tags);
            tags.filter_map(|&tag| self.sources.value(tag, "DEFINE")?.split('|').next()).collect()
        });
        defined.contains(variable)
    }
}
