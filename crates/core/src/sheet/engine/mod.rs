//! One character under a ruleset.
//!
//! Every value, stored or not, has a cell ([`store`]). Working one out ([`evaluate`]) notes which
//! cells it read ([`graph`]), so a write knows exactly what is out of date ([`settle`]).

mod agenda;
mod assign;
mod chains;
mod changes;
mod evaluate;
mod explain;
mod graph;
mod links;
mod rows;
mod settle;
mod store;
mod total;

use std::sync::Arc;

use self::agenda::Agenda;
pub use self::changes::{Change, Changes};
pub use self::explain::{Explanation, Omission, Origin};
use self::graph::Graph;
use self::store::{CellId, RowId, Store};
use self::total::Total;
use super::codes::INVALID_ROW;
use super::name::{RowName, fold};
use super::{Ruleset, Value};
use crate::{Diagnostic, Result};

/// A character's attributes, kept in line with a ruleset. Names match in any letter case.
///
/// A call that fails changes nothing. An edit of a sheet that has not been opened opens it too.
pub struct Sheet {
    ruleset: Arc<Ruleset>,
    store: Store,
    graph: Graph,
    agenda: Agenda,
    /// One for each of the ruleset's sums.
    totals: Vec<Total>,
    is_open: bool,
    /// The attributes written in this call, each with what it held before.
    journal: Vec<(CellId, Option<Value>)>,
    /// Rows whose standing in a chain is out of date.
    relinked: Vec<RowId>,
    /// Rows that may now be both absent and unwanted.
    vacated: Vec<RowId>,
    scratch: evaluate::Scratch,
    evaluations: u64,
}

impl Sheet {
    /// Takes a character's attributes as they are. Nothing is worked out until it is opened.
    pub fn new(ruleset: Arc<Ruleset>, attributes: &[(impl AsRef<str>, Value)]) -> Result<Sheet> {
        Self::with_ids(ruleset, attributes).map(|(sheet, _)| sheet)
    }

    /// [`Sheet::new`], and the [`Change::id`] of each of the attributes.
    pub fn with_ids(ruleset: Arc<Ruleset>, attributes: &[(impl AsRef<str>, Value)]) -> Result<(Sheet, Vec<usize>)> {
        let mut store = Store::new(Arc::clone(&ruleset));
        store.check_room(&mut attributes.iter().map(|(name, _)| name.as_ref()))?;
        let ids = attributes.iter().map(|(name, value)| store.load(name.as_ref(), value.clone())).collect();
        let sheet = Sheet {
            store,
            graph: Graph::default(),
            agenda: Agenda::new(ruleset.chained_stages.len()),
            totals: vec![Total::default(); ruleset.sums.len()],
            is_open: false,
            journal: Vec::new(),
            relinked: Vec::new(),
            vacated: Vec::new(),
            scratch: evaluate::Scratch::default(),
            evaluations: 0,
            ruleset,
        };
        Ok((sheet, ids))
    }

    /// Migrates the character to the ruleset's version, and brings every derived value in line.
    pub fn open(&mut self) -> Result<Changes<'_>> {
        self.migrate()?;
        Ok(self.refresh())
    }

    /// Brings every derived value in line, and leaves the version alone.
    pub fn refresh(&mut self) -> Changes<'_> {
        self.settle();
        self.commit()
    }

    /// Writes attributes in one transaction. A name with a new row id creates that row.
    pub fn set(&mut self, values: &[(impl AsRef<str>, Value)]) -> Result<Changes<'_>> {
        self.store.check_room(&mut values.iter().map(|(name, _)| name.as_ref()))?;
        self.begin_edit()?;
        let watched = self.watched_values();
        let entered: Vec<CellId> = values.iter().map(|(name, value)| self.enter(name.as_ref(), value)).collect();
        self.react(&watched, &entered);
        Ok(self.refresh())
    }

    /// Deletes every attribute of `repeating_<section>_<id>`. A row that is not there is no error.
    pub fn remove_row(&mut self, row: &str) -> Result<Changes<'_>> {
        if RowName::parse(row).is_none_or(|name| name.field.is_some()) {
            let error = Diagnostic::error(INVALID_ROW, format!("`{row}` is not the name of a row"));
            return Err(error.hint("Write `repeating_<section>_<id>`."));
        }
        self.begin_edit()?;
        if let Some(row) = self.store.find_row(&fold(row)) {
            self.clear_row(row);
        }
        Ok(self.refresh())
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

    fn begin_edit(&mut self) -> Result<()> {
        if self.is_open { Ok(()) } else { self.migrate() }
    }
}
