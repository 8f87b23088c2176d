//! Works out the functions over rows, and keeps the indexes that they use.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Sheet;
use super::budget::ENTRY_BYTES;
use super::evaluate::Evaluator;
use super::files::write_key;
use super::store::{CHARACTER_ROW, CellId, RowId};
use super::total::Total;
use crate::formula::limits::MAX_DERIVED_TEXT_BYTES;
use crate::formula::{Operator, Value, clip, tidy};
use crate::sheet::limits::MAX_WORK;
use crate::sheet::ruleset::{Expr, Fold, Index, Search};

impl Evaluator<'_> {
    pub fn search(&mut self, search: &Search) -> Value {
        // The keys do not read the search's own row, so any row can stand in for it.
        let rows = self.at(CHARACTER_ROW, |this| this.candidates(search));
        let terms = self.terms(search, &rows);
        let numbers = || terms.iter().map(|(_, term)| tidy(term.number()));
        match &search.fold {
            Fold::Sum => {
                let mut total = Total::default();
                numbers().for_each(|term| total.replace(0.0, term));
                Value::Number(total.number())
            }
            Fold::Product => numbers().fold(1.0, |product, term| Operator::Multiply.of_numbers(product, term)).into(),
            Fold::Min => numbers().reduce(f64::min).map_or_else(Value::blank, Value::Number),
            Fold::Max => numbers().reduce(f64::max).map_or_else(Value::blank, Value::Number),
            Fold::First => terms.first().map_or_else(Value::blank, |(_, term)| term.clone()),
            Fold::Join(separator) => self.join(&terms, separator),
            Fold::Best(result) => {
                let scores = terms.iter().map(|&(row, _)| row).zip(numbers());
                let best = scores.reduce(|best, next| if next.1 > best.1 { next } else { best });
                best.map_or_else(Value::blank, |(row, _)| self.at(row, |this| this.value(result)))
            }
        }
    }

    /// The rows that the index has under the search's keys, in the order of their ids.
    fn candidates(&mut self, search: &Search) -> Vec<RowId> {
        let mut rows = Vec::new();
        if let Some(signal) = self.files.signal_while_empty(search.index) {
            self.scratch.reads.push(signal);
            return rows;
        }
        self.write_key(search.index, &search.keys);
        let Some(file) = self.files.get(&self.scratch.key) else {
            self.scratch.budget.spend(ENTRY_BYTES as usize / 8);
            self.scratch.missed.push(self.scratch.key[..].into());
            return rows;
        };
        self.scratch.reads.push(file.signal);
        match search.whole.as_ref().map(|whole| self.value(whole)) {
            Some(whole) => {
                self.scratch.budget.spend(file.add_rows_within(&whole.tidy_text(), &mut rows, 2 * MAX_WORK as usize))
            }
            None => rows.extend(file.rows()),
        }
        rows.sort_by_key(|&row| &self.store.rows[row].id);
        rows.dedup();
        self.scratch.budget.spend(8 + rows.iter().map(|&row| 4 + self.store.rows[row].id.len() / 16).sum::<usize>());
        rows
    }

    /// The terms that are not blank, of the rows that pass.
    fn terms(&mut self, search: &Search, rows: &[RowId]) -> SmallVec<[(RowId, Value); 4]> {
        let mut terms = SmallVec::new();
        if self.scratch.is_blocked {
            return terms;
        }
        // What one row needs does not hang on what another gave, so each can ask for a cell of its own.
        let mut is_any_blocked = false;
        for &row in rows {
            let term = self.at(row, |this| {
                search
                    .conditions
                    .iter()
                    .all(|condition| this.value(condition).is_true())
                    .then(|| this.value(&search.term))
            });
            terms.extend(term.filter(|term| !term.is_blank()).map(|term| (row, term)));
            is_any_blocked |= std::mem::take(&mut self.scratch.is_blocked);
            if self.scratch.budget.is_spent()
                || (matches!(search.fold, Fold::First) && (is_any_blocked || !terms.is_empty()))
            {
                break;
            }
        }
        self.scratch.is_blocked = is_any_blocked;
        terms
    }

    fn join(&mut self, terms: &[(RowId, Value)], separator: &Expr) -> Value {
        let mut joined = String::new();
        for (row, term) in terms {
            if joined.len() > MAX_DERIVED_TEXT_BYTES {
                break;
            } else if !joined.is_empty() {
                joined += clip(&self.at(*row, |this| this.value(separator)).tidy_text());
            }
            joined += clip(&term.tidy_text());
        }
        Value::from(clip(&joined))
    }

    fn write_key(&mut self, index: usize, keys: &[Expr]) {
        let start = self.push(keys);
        write_key(&mut self.scratch.key, index, &self.scratch.arguments[start..]);
        self.scratch.arguments.truncate(start);
    }
}

impl Sheet {
    /// Files a row under the keys that it now has, and tells the searches that this concerns.
    pub(super) fn file_row(&mut self, id: usize, index: &Index, cell: CellId) {
        let row = self.store.cells[cell].row;
        let part = self.evaluator(row).at(row, |this| {
            let part = index.part.as_ref().map(|part| Arc::from(this.value(part).tidy_text()));
            this.write_key(id, &index.keys);
            part.unwrap_or_default()
        });
        if self.files.is_filed(cell, &self.scratch.key, &part) {
            return;
        }
        self.unfile_row(id, cell);
        if let Some(signal) = self.files.signal_while_empty(id) {
            self.notify_readers(signal);
        }
        self.scratch.budget.make((self.scratch.key.len() + part.len()) as u64);
        let entry = (self.scratch.key[..].into(), part);
        let signal = self.files.insert(id, (cell, row), entry, || self.store.add_signal());
        self.notify_readers(signal);
    }

    pub(super) fn unfile_row(&mut self, id: usize, cell: CellId) {
        if let Some(signal) = self.files.remove(id, (cell, self.store.cells[cell].row)) {
            self.notify_readers(signal);
        }
    }

    /// Has the last formula read a signal for each key that it missed.
    pub(super) fn watch_missed_keys(&mut self) {
        for key in self.scratch.missed.drain(..) {
            self.scratch.reads.push(self.files.open(key, || self.store.add_signal()).signal);
        }
    }

    pub(super) fn sweep_files(&mut self) {
        self.files.sweep(|signal| {
            let is_unread = self.graph.readers(signal).next().is_none();
            if is_unread {
                self.store.release_signal(signal);
            }
            is_unread
        });
    }
}
