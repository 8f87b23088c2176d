//! Rows coming and going, and their order.

use rustc_hash::FxHashMap;

use super::Sheet;
use super::store::RowId;
use crate::sheet::name::{REPEATING, RowName, fold, without_repeating};

impl Sheet {
    /// The ids of a section's rows as Roll20 shows them: those in `_reporder_repeating_<section>`
    /// in that order, and then the rest by id.
    pub fn rows(&self, section: &str) -> Vec<&str> {
        let section = fold(without_repeating(section).unwrap_or(section));
        let order = self.get(&["_reporder_", REPEATING, &section].concat()).map(|order| order.text());
        let mut positions = FxHashMap::<String, usize>::default();
        for (position, id) in order.unwrap_or_default().split(',').enumerate() {
            positions.entry(fold(id.trim()).into_owned()).or_insert(position);
        }
        let present = self.store.rows.iter().filter(|row| row.is_present);
        let names = present.filter_map(|row| RowName::parse(&row.name)).filter(|name| fold(name.section) == section);
        let ids = names.map(|name| (positions.get(&*fold(name.id)).copied().unwrap_or(usize::MAX), name.id));
        // A heap sorts in a fraction of the code that `sort` adds to the wasm.
        ids.collect::<std::collections::BinaryHeap<_>>().into_sorted_vec().into_iter().map(|(_, id)| id).collect()
    }

    /// Puts a new row's rules on the agenda, and the links that were waiting for it.
    pub(super) fn welcome_row(&mut self, row: RowId) {
        for cell in self.store.cells_of(row) {
            if self.store.field(cell).is_computed() {
                self.agenda.add(&mut self.store, cell);
            }
        }
        self.notify_readers(self.store.rows[row].first_cell);
    }

    pub(super) fn clear_row(&mut self, row: RowId) {
        for cell in self.store.cells_of(row).chain(self.store.rows[row].undeclared.clone()) {
            self.graph.set_sources(cell, &[]);
            self.write(cell, self.store.field(cell).empty_value(), false);
        }
        self.store.vacate_row(row);
        self.relink(row, None);
        self.notify_readers(self.store.rows[row].first_cell);
        self.vacated.push(row);
    }

    pub(super) fn release_vacated_rows(&mut self) {
        while let Some(row) = self.vacated.pop() {
            if !self.store.rows[row].is_present && self.graph.readers(self.store.rows[row].first_cell).next().is_none()
            {
                self.store.release_row(row);
            }
        }
    }
}
