//! Notes what a notation reads from its context, so that its result can be replayed without that context.

use std::cell::RefCell;

use bumpalo::Bump;
use bumpalo::collections::{CollectIn, Vec as ArenaVec};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::options::{Context, Lookup, Value};
use super::result::{Datum, ReplayData};
use crate::Result;

type Found = IndexMap<String, Value, FxBuildHasher>;

/// The values that were found, by name.
#[derive(Clone, Debug, Default)]
pub(super) struct Reads {
    context: Found,
    answers: Found,
}

impl Reads {
    pub fn stored<'a>(&'a self, arena: &'a Bump) -> ReplayData<'a> {
        let entries = |found: &'a Found| {
            let entries = found.iter().filter_map(|(name, value)| Some((name.as_str(), datum(value)?)));
            entries.collect_in::<ArenaVec<'a, _>>(arena).into_bump_slice()
        };
        ReplayData { context: entries(&self.context), answers: entries(&self.answers), faces: &[] }
    }

    fn of(&mut self, lookup: Lookup) -> &mut Found {
        if lookup == Lookup::Answer { &mut self.answers } else { &mut self.context }
    }
}

fn datum(value: &Value) -> Option<Datum<'_>> {
    match value {
        Value::Number(number) => Some(Datum::Number(number + 0.0)),
        Value::Text(text) => Some(Datum::Text(text)),
        Value::Chosen(value) => Some(Datum::Chosen { value }),
        Value::Other => None,
    }
}

/// A context that notes what another gives. A name that is read twice has its first value both times.
pub(super) struct Recorder<'a> {
    context: &'a dyn Context,
    reads: RefCell<Option<Box<Reads>>>,
}

impl<'a> Recorder<'a> {
    pub fn new(context: &'a dyn Context) -> Self {
        Recorder { context, reads: RefCell::default() }
    }

    /// What was found, unless nothing was asked for.
    pub fn finish(self) -> Option<Box<Reads>> {
        self.reads.into_inner()
    }
}

impl Context for Recorder<'_> {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let mut reads = self.reads.borrow_mut();
        let found = reads.get_or_insert_default().of(lookup);
        if let Some(value) = found.get(name) {
            return Ok(Some(value.clone()));
        }
        Ok(self.context.get(name, lookup)?.inspect(|value| found.extend([(name.into(), value.clone())])))
    }

    fn keys(&self, parent: &str) -> Vec<String> {
        self.context.keys(parent)
    }
}
