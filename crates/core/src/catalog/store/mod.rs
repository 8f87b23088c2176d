//! What a load leaves behind: the files' text, and tables of the objects in it.

mod object;
mod pool;
mod source;
mod spell_lists;
mod table;

use std::sync::OnceLock;

use fixedbitset::FixedBitSet;

pub use self::object::Object;
pub use self::pool::Pool;
pub use self::source::{FileId, Place, Sources, Tag};
pub use self::spell_lists::{Owner, SpellEntry, SpellLists};
pub use self::table::{Record, Table};
use super::Kind;
use super::names::{NameMap, Names};
use super::text::split_once;
use super::token::{ChooseToken, Facts};

/// The category of feats, and of any ability whose category is not given.
pub const FEAT: &str = "FEAT";

/// An ability category.
#[derive(Debug, Default)]
pub struct Category {
    /// The table of its abilities, which is its parent's if it is a child.
    pub table: usize,
    /// For a child: references to the parent's abilities that it holds.
    pub references: Option<Vec<String>>,
    members: OnceLock<FixedBitSet>,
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
    spell_lists: [OnceLock<SpellLists>; 2],
}

impl Store {
    pub fn new(sources: Sources) -> Self {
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
            spell_lists: Default::default(),
        }
    }

    /// The objects of a kind. For abilities, those are the feats.
    pub fn pool(&self, kind: Kind) -> Pool<'_> {
        Pool::whole(self, &self.tables[kind as usize])
    }

    /// Every table, as a pool.
    pub fn pools(&self) -> impl Iterator<Item = Pool<'_>> {
        self.tables.iter().map(|table| Pool::whole(self, table))
    }

    /// The abilities of a category.
    pub fn category(&self, name: &str) -> Option<Pool<'_>> {
        let number = self.categories.names.find(name)?;
        let category = &self.categories.values[number];
        let parent = Pool::whole(self, &self.tables[category.table]);
        let Some(references) = &category.references else { return Some(parent) };
        let members = category.members.get_or_init(|| {
            let mut members = parent.none();
            references.iter().for_each(|reference| parent.add_matching(reference, &mut members));
            members
        });
        Some(Pool { members, category: Some(self.categories.names.spelling(number)), ..parent })
    }

    /// The abilities of a category's parent, or its own if it has none.
    pub fn parent_category(&self, name: &str) -> Option<Pool<'_>> {
        self.categories.get(name).map(|category| Pool::whole(self, &self.tables[category.table]))
    }

    /// The objects that `QUALIFY` and `SERVESAS` mean by `CLASS` or `ABILITY=Special Ability`.
    pub fn pool_named(&self, word: &str) -> Option<Pool<'_>> {
        match split_once(word, b'=') {
            Some((_, category)) => self.parent_category(category),
            None => Kind::from_tag(word).map(|kind| self.pool(kind)),
        }
    }

    pub fn spell_lists(&self, owner: Owner) -> &SpellLists {
        self.spell_lists[owner as usize].get_or_init(|| SpellLists::new(self, owner))
    }
}
