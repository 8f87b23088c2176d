//! The objects that a reference can name.

use fixedbitset::FixedBitSet;

use super::{Object, Store, Table};
use crate::catalog::Kind;
use crate::catalog::names::{NameMap, starts_with};
use crate::catalog::text::{is_everything, negation, split, split_selection, value_of};

/// A whole table, or the part of one that a child ability category holds.
#[derive(Clone, Copy)]
pub struct Pool<'c> {
    pub store: &'c Store,
    pub table: &'c Table,
    pub members: &'c FixedBitSet,
    pub category: Option<&'c str>,
}

impl<'c> Pool<'c> {
    pub fn whole(store: &'c Store, table: &'c Table) -> Self {
        Pool { store, table, members: &table.live, category: table.category.as_deref() }
    }

    pub fn kind(self) -> Kind {
        self.table.kind
    }

    pub fn object(self, index: usize) -> Object<'c> {
        Object { store: self.store, table: self.table, index, tags: &self.table.records.values[index].tags }
    }

    pub fn objects(self) -> impl Iterator<Item = Object<'c>> {
        self.members.ones().map(move |index| self.object(index))
    }

    pub fn find(self, key: &str) -> Option<Object<'c>> {
        self.table.find(key).filter(|&index| self.members.contains(index)).map(|index| self.object(index))
    }

    /// Looks a key up whole. Failing that, an ability's last parenthesised group is a selection.
    pub fn find_with_selection(self, key: &str) -> Option<(Object<'c>, Option<&str>)> {
        self.find(key).map(|object| (object, None)).or_else(|| {
            let (key, selection) = split_selection(key).filter(|_| self.kind() == Kind::Ability)?;
            Some((self.find(key)?, Some(selection)))
        })
    }

    /// A set that can hold any of the members, and has none.
    pub fn none(self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.table.live.len())
    }

    pub fn types(self) -> &'c NameMap<Vec<usize>> {
        self.table.types.get_or_init(|| {
            let mut types = NameMap::<Vec<usize>>::default();
            for object in Pool::whole(self.store, self.table).objects() {
                object.types().into_iter().for_each(|name| types.entry(name).push(object.index));
            }
            types
        })
    }

    /// The members that have all the types of `a.b`, or with `negated` all the others.
    pub fn of_types(self, types: &str, negated: bool) -> FixedBitSet {
        let mut found = self.members.clone();
        for name in split(types, b'.') {
            let mut of_type = self.none();
            self.types().get(name).into_iter().flatten().for_each(|&index| of_type.insert(index));
            found.intersect_with(&of_type);
        }
        if negated {
            found.symmetric_difference_with(self.members);
        }
        found
    }

    /// Adds the members that an entry of a list tag means: a key, `TYPE=a.b`, `!TYPE=a.b`, `Prefix%` or `ALL`.
    pub fn add_matching(self, reference: &str, set: &mut FixedBitSet) {
        let (negated, positive) = negation(reference);
        if let Some(types) = value_of(positive, "TYPE") {
            set.union_with(&self.of_types(types, negated));
        } else if is_everything(reference) {
            set.union_with(self.members);
        } else if let Some(prefix) = reference.strip_suffix('%') {
            self.objects()
                .filter(|object| starts_with(object.key(), prefix))
                .for_each(|object| set.insert(object.index));
        } else if let Some((object, _)) = self.find_with_selection(reference) {
            set.insert(object.index);
        }
    }

    /// The members that any of the references means.
    pub fn matching(self, references: &[&str]) -> FixedBitSet {
        let mut set = self.none();
        references.iter().for_each(|reference| self.add_matching(reference, &mut set));
        set
    }
}
