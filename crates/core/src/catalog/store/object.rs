//! An object of the catalog.

use std::ops::Deref;

use super::cells::Cells;
use super::data::Store;
use super::table::{Record, Table};
use crate::catalog::kind::Kind;
use crate::catalog::names::NameMap;
use crate::catalog::token::ChooseToken;

/// An object, which is read through its [`Cells`].
#[derive(Clone, Copy)]
pub struct Object<'c> {
    pub cells: Cells<'c>,
    pub table: &'c Table,
    pub index: usize,
}

impl<'c> Deref for Object<'c> {
    type Target = Cells<'c>;

    fn deref(&self) -> &Cells<'c> {
        &self.cells
    }
}

impl<'c> Object<'c> {
    pub fn new(store: &'c Store, table: &'c Table, index: usize) -> Self {
        Object { cells: Cells::of(store, &table.records.values[index]), table, index }
    }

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

    /// The lines of a class's levels, each with its number.
    pub fn levels(self) -> impl Iterator<Item = (u32, Cells<'c>)> {
        self.record().levels.iter().map(move |level| (level.number, Cells::of_level(self.store, level)))
    }

    /// The key of each subclass of a class, with its record.
    pub fn subclasses(self) -> impl Iterator<Item = (&'c str, &'c Record)> {
        self.record().subclasses.iter().map(move |subclass| (self.store.sources.text(subclass.key), subclass))
    }

    /// Whether a class's levels are a monster's hit dice.
    pub fn is_monster(self) -> bool {
        let monsters = &self.store.mode.monster_types;
        self.flag("ISMONSTER").unwrap_or_else(|| {
            self.fact("ClassType").into_iter().chain(self.types()).any(|name| monsters.contains(name))
        })
    }

    pub fn is_usable_untrained(self) -> bool {
        self.flag("USEUNTRAINED") != Some(false)
    }

    pub fn is_repeatable(self) -> bool {
        self.flag("MULT") == Some(true)
    }

    /// Whether it has all the types of `a.b`.
    pub fn has_types(self, types: &str) -> bool {
        let index = self.table.types(self.store);
        types.split('.').all(|name| index.get(name).is_some_and(|typed| typed.binary_search(&self.index).is_ok()))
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
        let mut entries = self.values("PROFICIENCY").rev().filter_map(|value| value.split_once('|'));
        entries.find(|(kind, _)| *kind == of).map(|(_, key)| key)
    }
}

impl Table {
    /// The objects of each type, in order.
    pub fn types(&self, store: &Store) -> &NameMap<Vec<usize>> {
        self.types.get_or_init(|| {
            let mut types = NameMap::<Vec<usize>>::default();
            for index in self.live.ones() {
                for name in Object::new(store, self, index).types() {
                    let typed = types.entry(name);
                    if typed.last() != Some(&index) {
                        typed.push(index);
                    }
                }
            }
            types
        })
    }
}
