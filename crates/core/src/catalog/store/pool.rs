//! The objects that a reference can name.

use fixedbitset::FixedBitSet;

use super::data::Store;
use super::object::Object;
use super::table::Table;
use crate::Diagnostic;
use crate::catalog::hints::Hints;
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, starts_with};
use crate::catalog::text::{integer, is_everything, negation, quote, split_selection, value_of};
use crate::catalog::token::ChooseToken;
use crate::catalog::{codes, work};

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
        Object::new(self.store, self.table, index)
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
        work::spend(4 + self.table.live.len() / 256);
        FixedBitSet::with_capacity(self.table.live.len())
    }

    pub fn types(self) -> &'c NameMap<Vec<usize>> {
        self.table.types(self.store)
    }

    /// The objects of the whole table by `SIZENUM` and `SORTKEY`; then skills by key, and the rest as declared.
    pub fn in_order(self) -> impl Iterator<Item = Object<'c>> {
        let order = self.table.order.get_or_init(|| {
            let mut order: Vec<usize> = self.table.live.ones().collect();
            // Data declares its stats, saves and sizes in the order to show them in.
            let is_by_key = self.kind() == Kind::Skill;
            order.sort_by_cached_key(|&index| {
                let object = self.object(index);
                (object.value("SIZENUM").and_then(integer), object.value("SORTKEY"), is_by_key.then(|| object.key()))
            });
            order
        });
        order.iter().map(move |&index| self.object(index))
    }

    /// The error for a key that is not among the members.
    pub fn unknown_key(self, key: &str, hints: &Hints) -> Box<Diagnostic> {
        let message = match self.category {
            Some(category) => format!("there is no ability {} in the category {}", quote(key), quote(category)),
            None => format!("there is no {} {}", self.kind().noun(), quote(key)),
        };
        hints.suggest(Diagnostic::error(codes::UNKNOWN_KEY, message), key, &mut self.objects().map(Object::key))
    }

    /// The members that have all the types of `a.b`, or with `negated` all the others.
    pub fn of_types(self, types: &str, negated: bool) -> FixedBitSet {
        let mut found = self.members.clone();
        for name in types.split('.').take_while(|_| !work::is_spent()) {
            let mut of_type = self.none();
            let typed = self.types().get(name).map_or(&[][..], Vec::as_slice);
            work::spend(typed.len() / 8);
            of_type.extend(typed.iter().copied());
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
        if !work::affords(2 + self.table.live.len() / 1024) {
            return;
        }
        if let Some(types) = value_of(positive, "TYPE") {
            set.union_with(&self.of_types(types, negated));
        } else if is_everything(reference) {
            set.union_with(self.members);
        } else if let Some(prefix) = reference.strip_suffix('%') {
            work::spend(self.table.live.len());
            self.objects()
                .filter(|object| starts_with(object.key(), prefix))
                .for_each(|object| set.insert(object.index));
        } else if let Some((object, _)) = self.find_with_selection(reference) {
            set.insert(object.index);
        }
    }

    /// The members that any of the references means.
    pub fn matching(self, references: impl IntoIterator<Item = impl AsRef<str>>) -> FixedBitSet {
        let mut set = self.none();
        references.into_iter().for_each(|reference| self.add_matching(reference.as_ref(), &mut set));
        set
    }
}

impl Store {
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
        let members = match category.members.get() {
            Some(members) => members,
            None => match parent.matching(references) {
                // The set is not whole, so it is not kept. The call is about to be refused.
                _ if work::is_spent() => parent.members,
                members => category.members.get_or_init(|| members),
            },
        };
        Some(Pool { members, category: Some(self.categories.names.spelling(number)), ..parent })
    }

    /// The abilities of a category's parent, or its own if it has none.
    pub fn parent_category(&self, name: &str) -> Option<Pool<'_>> {
        self.categories.get(name).map(|category| Pool::whole(self, &self.tables[category.table]))
    }

    /// The objects that `QUALIFY` and `SERVESAS` mean by `CLASS` or `ABILITY=Special Ability`.
    pub fn pool_named(&self, word: &str) -> Option<Pool<'_>> {
        match word.split_once('=') {
            Some((_, category)) => self.parent_category(category),
            None => Kind::from_tag(word).map(|kind| self.pool(kind)),
        }
    }

    /// The objects that a token chooses among.
    pub fn pool_of(&self, token: &ChooseToken) -> Option<Pool<'_>> {
        match &token.category {
            Some(category) => self.category(category),
            None => Some(self.pool(token.offer.picked_kind().unwrap_or(Kind::Class))),
        }
    }

    pub fn unknown_category(&self, name: &str, hints: &Hints) -> Box<Diagnostic> {
        let message = format!("there is no ability category {}", quote(name));
        hints.suggest(Diagnostic::error(codes::UNKNOWN_CATEGORY, message), name, &mut self.categories.names.iter())
    }
}
