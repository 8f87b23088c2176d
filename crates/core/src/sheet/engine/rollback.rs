//! Undoing a call that ran past its budget.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Sheet;
use super::store::CellId;
use crate::formula::Value;

pub type Attributes = Vec<(String, Value)>;

impl Sheet {
    /// What some cells held before this call. Those that spell their row as the sheet does come first,
    /// so that a sheet made from them spells it the same way.
    pub(super) fn attributes_before(&self, cells: impl Iterator<Item = CellId>) -> Attributes {
        let before: FxHashMap<_, _> =
            self.journal.iter().filter_map(|(id, value)| Some((*id, value.as_ref()?))).collect();
        let (mut regular, mut irregular) = (Vec::new(), Vec::new());
        for id in cells {
            let cell = &self.store.cells[id];
            let value =
                if cell.is_journaled { before.get(&id).copied() } else { cell.is_stored.then_some(&cell.value) };
            if let Some(value) = value {
                let name = self.store.name(id);
                let list =
                    if name.starts_with(&self.store.rows[cell.row].name) { &mut regular } else { &mut irregular };
                list.push((name, value.clone()));
            }
        }
        regular.append(&mut irregular);
        regular
    }

    /// The graph is half rebuilt by now, so the sheet is made anew from what it stored, and the row that was `removed`.
    pub(super) fn roll_back(&mut self, was_open: bool, mut removed: Attributes) {
        let present =
            (0..self.store.cells.len()).filter(|&cell| self.store.rows[self.store.cells[cell].row].is_present);
        let mut attributes = self.attributes_before(present);
        attributes.append(&mut removed);
        *self = Sheet { given: self.given, evaluations: self.evaluations, ..Sheet::empty(Arc::clone(&self.ruleset)) };
        for (name, value) in attributes {
            self.store.load(&name, value);
        }
        if was_open {
            self.refresh();
        }
    }
}
