//! A set of objects in three-valued logic: each is in, out, or in unless something undecided says otherwise.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use crate::catalog::store::{Object, Pool};
use crate::catalog::verdict::{Verdict, add_new};
use crate::catalog::work;

/// Conditions on some of a selection's members. A member without any is in unconditionally.
#[derive(Default)]
pub struct Notes(FxHashMap<usize, Vec<String>>);

impl Notes {
    pub fn of(&self, index: usize) -> &[String] {
        self.0.get(&index).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, index: usize, more: Vec<String>) {
        if !more.is_empty() {
            add_new(self.0.entry(index).or_default(), more);
        }
    }

    fn take(&mut self, index: usize) -> Vec<String> {
        if self.0.is_empty() { Vec::new() } else { self.0.remove(&index).unwrap_or_default() }
    }

    /// Notes that a member is admitted (again), on these conditions.
    fn admit(&mut self, index: usize, was_member: bool, more: Vec<String>) {
        let mut notes = self.take(index);
        if !was_member {
            self.add(index, more);
        } else if !notes.is_empty() && !more.is_empty() {
            add_new(&mut notes, more);
            self.add(index, notes);
        }
    }
}

pub struct Selection<'c> {
    pub pool: Pool<'c>,
    members: FixedBitSet,
    /// What could not be decided about a member.
    pub undecided: Notes,
    /// For an ability given as `Key (prefix)`: what its selections must start with.
    pub prefixes: Notes,
}

impl<'c> Selection<'c> {
    pub fn of(pool: Pool<'c>, members: FixedBitSet) -> Self {
        Selection { pool, members, undecided: Notes::default(), prefixes: Notes::default() }
    }

    pub fn all(pool: Pool<'c>) -> Self {
        Selection::of(pool, pool.members.clone())
    }

    pub fn none(pool: Pool<'c>) -> Self {
        Selection::of(pool, pool.none())
    }

    /// The same members, without conditions.
    pub fn candidates(&self) -> Self {
        work::spend(self.members.len() / 256);
        Selection::of(self.pool, self.members.clone())
    }

    fn is_unconditional(&self) -> bool {
        self.undecided.0.is_empty() && self.prefixes.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.members.count_ones(..)
    }

    pub fn contains(&self, index: usize) -> bool {
        self.members.contains(index)
    }

    pub fn objects(&self) -> impl Iterator<Item = Object<'c>> {
        self.members.ones().map(|index| self.pool.object(index))
    }

    pub fn verdict(&self, index: usize) -> Verdict {
        match self.undecided.of(index) {
            _ if !self.contains(index) => Verdict::Fail,
            [] => Verdict::Pass,
            reasons => Verdict::Undecided(reasons.to_vec()),
        }
    }

    /// Lets an object in, unless the verdict is against it. One sure way in outweighs any doubtful one.
    pub fn admit(&mut self, index: usize, verdict: Verdict) {
        match verdict {
            Verdict::Fail => {}
            Verdict::Pass if self.is_unconditional() => self.members.insert(index),
            Verdict::Pass => self.enter(index, Vec::new(), Vec::new()),
            Verdict::Undecided(reasons) => self.enter(index, reasons, Vec::new()),
        }
    }

    /// Lets in the object that a key names, which for an ability may end in a selection.
    fn admit_key(&mut self, key: &str) {
        if let Some((object, prefix)) = self.pool.find_with_selection(key) {
            self.enter(object.index, Vec::new(), prefix.map(String::from).into_iter().collect());
        }
    }

    fn enter(&mut self, index: usize, undecided: Vec<String>, prefixes: Vec<String>) {
        let was_member = self.members.put(index);
        self.undecided.admit(index, was_member, undecided);
        self.prefixes.admit(index, was_member, prefixes);
    }

    /// Drops the members that fail a test.
    pub fn retain(&mut self, mut test: impl FnMut(Object<'c>) -> Verdict) {
        for index in self.members.clone().ones().take_while(|_| work::affords(1)) {
            match test(self.pool.object(index)) {
                Verdict::Pass => {}
                Verdict::Fail => self.members.remove(index),
                Verdict::Undecided(reasons) => self.undecided.add(index, reasons),
            }
        }
    }

    /// [`Selection::retain`], for a test that is always decided.
    pub fn keep(&mut self, test: impl Fn(Object<'c>) -> bool) {
        self.retain(|object| test(object).into());
    }

    /// Keeps the objects that these keys name.
    pub fn keep_named(&mut self, keys: &[&str]) {
        let mut named = Selection::none(self.pool);
        keys.iter().take_while(|_| work::affords(4)).for_each(|key| named.admit_key(key));
        self.intersect(named);
    }

    pub fn keep_among(&mut self, set: &FixedBitSet) {
        self.members.intersect_with(set);
    }

    pub fn intersect(&mut self, other: Selection) {
        self.keep_among(&other.members);
        for (own, others) in [(&mut self.undecided, other.undecided), (&mut self.prefixes, other.prefixes)] {
            others.0.into_iter().for_each(|(index, notes)| own.add(index, notes));
        }
    }

    pub fn unite(&mut self, mut other: Selection) {
        if self.is_unconditional() && other.is_unconditional() {
            return self.members.union_with(&other.members);
        }
        for index in other.members.ones().take_while(|_| work::affords(2)) {
            self.enter(index, other.undecided.take(index), other.prefixes.take(index));
        }
    }
}
