//! One character under a ruleset.
//!
//! Every value, stored or not, has a cell ([`store`]). Working one out ([`evaluate`]) notes which
//! cells it read ([`graph`]), so a write knows exactly what is out of date ([`settle`]).

mod agenda;
mod assign;
mod budget;
mod chains;
mod changes;
mod evaluate;
mod explain;
mod files;
mod graph;
mod links;
mod recursion;
mod roll;
mod rollback;
mod rows;
mod search;
mod settle;
mod store;
mod total;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use self::agenda::Agenda;
use self::budget::{Budget, EDGE_BYTES};
pub use self::changes::{Change, Changes};
pub use self::explain::{Explanation, Omission, Origin};
use self::files::Files;
use self::graph::Graph;
pub use self::roll::{RollKind, SheetRoll, TriggerRow};
use self::rollback::Attributes;
use self::store::{CellId, RowId, Store};
use self::total::Total;
use super::codes::INVALID_ROW;
use super::name::{RowName, fold};
use super::{Ruleset, Value};
use crate::{Diagnostic, Result};

/// A character's attributes, kept in line with a ruleset. Names match in any letter case.
///
/// A call that fails changes no attribute, though after one that ran past its budget each has a new [`Change::id`].
/// An edit of a sheet that has not been opened opens it too.
pub struct Sheet {
    ruleset: Arc<Ruleset>,
    store: Store,
    graph: Graph,
    files: Files,
    agenda: Agenda,
    /// The recursive stages in which rows are in a loop.
    looped_stages: FxHashSet<usize>,
    /// One for each of the ruleset's sums.
    totals: Vec<Total>,
    is_open: bool,
    /// The attributes written in this call, each with what it held before.
    journal: Vec<(CellId, Option<Value>)>,
    /// Rows whose link has a new target.
    relinked: Vec<RowId>,
    /// Rows that may now be both absent and unwanted.
    vacated: Vec<RowId>,
    scratch: evaluate::Scratch,
    evaluations: u64,
    /// The bytes of the attributes that came from outside, by which the budget grows.
    given: u64,
}

impl Sheet {
    /// Takes a character's attributes as they are. Nothing is worked out until it is opened.
    pub fn new(ruleset: Arc<Ruleset>, attributes: &[(impl AsRef<str>, Value)]) -> Result<Sheet> {
        Self::with_ids(ruleset, attributes).map(|(sheet, _)| sheet)
    }

    /// [`Sheet::new`], and the [`Change::id`] of each of the attributes.
    pub fn with_ids(ruleset: Arc<Ruleset>, attributes: &[(impl AsRef<str>, Value)]) -> Result<(Sheet, Vec<usize>)> {
        let mut sheet = Sheet::empty(ruleset);
        sheet.given = attributes.iter().map(|(name, value)| size_of_attribute(name.as_ref(), value)).sum();
        sheet.scratch.budget = Budget::new(sheet.given);
        let mut ids = Vec::with_capacity(attributes.len());
        for (name, value) in attributes {
            ids.push(sheet.store.load(name.as_ref(), value.clone()));
            sheet.weigh();
            sheet.scratch.budget.check()?;
        }
        Ok((sheet, ids))
    }

    fn empty(ruleset: Arc<Ruleset>) -> Sheet {
        let mut store = Store::new(Arc::clone(&ruleset));
        Sheet {
            files: Files::new(ruleset.filings.iter().map(|_| store.add_signal())),
            store,
            graph: Graph::default(),
            agenda: Agenda::new(ruleset.stages.len()),
            looped_stages: FxHashSet::default(),
            totals: vec![Total::default(); ruleset.sums.len()],
            is_open: false,
            journal: Vec::new(),
            relinked: Vec::new(),
            vacated: Vec::new(),
            scratch: evaluate::Scratch::default(),
            evaluations: 0,
            given: 0,
            ruleset,
        }
    }

    /// Migrates the character to the ruleset's version, and brings every derived value in line.
    pub fn open(&mut self) -> Result<Changes<'_>> {
        self.transact(true, Vec::new(), |_| {})
    }

    /// Brings every derived value in line, and leaves the version alone. It has no budget, as it is meant for a
    /// character that was open before.
    pub fn refresh(&mut self) -> Changes<'_> {
        self.scratch.budget = Budget::default();
        self.settle();
        self.commit()
    }

    /// Writes attributes in one transaction. A name with a new row id creates that row.
    pub fn set(&mut self, values: &[(impl AsRef<str>, Value)]) -> Result<Changes<'_>> {
        let new = values.iter().filter(|(name, _)| self.store.find(name.as_ref()).is_none());
        self.given += new.map(|(name, value)| size_of_attribute(name.as_ref(), value)).sum::<u64>();
        self.transact(!self.is_open, Vec::new(), |sheet| {
            let watched = sheet.watched_values();
            let entered = values.iter().map_while(|(name, value)| sheet.enter(name.as_ref(), value)).collect();
            sheet.react(&watched, &entered);
        })
    }

    /// Deletes every attribute of `repeating_<section>_<id>`. A row that is not there is no error.
    pub fn remove_row(&mut self, name: &str) -> Result<Changes<'_>> {
        if RowName::parse(name).is_none_or(|name| name.field.is_some()) {
            let error =
                Diagnostic::error(INVALID_ROW, format!("`{name}` is not the name of a row")).param("name", name);
            return Err(error.hint("Write `repeating_<section>_<id>`."));
        }
        let row = self.store.find_row(&fold(name));
        let removed = row.map(|row| self.attributes_before(self.store.all_cells_of(row))).unwrap_or_default();
        self.transact(!self.is_open, removed, |sheet| row.into_iter().for_each(|row| sheet.clear_row(row)))
    }

    /// An attribute's value, or its default if nothing is stored. A row that is not there has neither.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let id = self.store.find(name)?;
        let (cell, field) = (&self.store.cells[id], self.store.field(id));
        let has_default = if self.is_open { field.default.is_some() } else { field.constant_default().is_some() };
        (cell.is_stored || has_default).then_some(&cell.value)
    }

    /// Every stored attribute, entered or derived.
    pub fn attributes(&self) -> impl Iterator<Item = (String, &Value)> {
        let stored = self.store.cells.iter().enumerate().filter(|(_, cell)| cell.is_stored);
        stored.map(|(id, cell)| (self.store.name(id), &cell.value))
    }

    /// How many values the sheet has worked out so far: a measure of its work that no clock disturbs.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// Makes an edit and works out what follows from it, or else leaves the sheet as it was.
    fn transact(&mut self, migrates: bool, removed: Attributes, edit: impl FnOnce(&mut Sheet)) -> Result<Changes<'_>> {
        let was_open = self.is_open;
        self.scratch.budget = Budget::new(self.given);
        if migrates {
            self.migrate()?;
        }
        edit(self);
        self.settle();
        if let Err(error) = self.scratch.budget.check() {
            self.roll_back(was_open, removed);
            return Err(error);
        }
        Ok(self.commit())
    }

    /// Ends the call if the sheet, with what the last formula read, has outgrown its memory.
    fn weigh(&mut self) {
        let edges = (self.graph.edge_count() + self.scratch.reads.len()) as u64;
        self.scratch.budget.weigh(self.store.bytes() + self.files.bytes() + EDGE_BYTES * edges);
    }

    /// The character as it would be if it were opened.
    fn opened_copy(&self) -> Result<Sheet> {
        let mut copy = Sheet::new(Arc::clone(&self.ruleset), &self.attributes_before(0..self.store.cells.len()))?;
        copy.open()?;
        Ok(copy)
    }
}

fn size_of_attribute(name: &str, value: &Value) -> u64 {
    let text = if let Value::Text(text) = value { text.len() } else { 1 };
    (name.len() + text) as u64
}
