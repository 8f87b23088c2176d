//! Writing a cell, and working out whatever that puts out of date.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::Sheet;
use super::store::CellId;
use crate::formula::tidy;
use crate::sheet::ruleset::{LinkPart, Role, Rule};
use crate::sheet::{Ruleset, Value};

impl Sheet {
    /// Stores a value that came from outside the formulas.
    pub(super) fn enter(&mut self, name: &str, value: &Value) -> CellId {
        let (cell, is_new_row) = self.store.make_cell(name);
        if is_new_row {
            self.welcome_row(self.store.cells[cell].row);
        }
        self.overwrite(cell, value.clone());
        cell
    }

    /// Stores a value, over which the cell's own rule, if it has one, has the last word.
    pub(super) fn overwrite(&mut self, cell: CellId, value: Value) {
        self.write(cell, value, true);
        if self.store.field(cell).is_computed() {
            self.agenda.add(&mut self.store, cell);
        }
    }

    pub(super) fn write(&mut self, id: CellId, value: Value, is_stored: bool) {
        let cell = &mut self.store.cells[id];
        if cell.is_stored == is_stored && cell.value == value {
            return;
        }
        let old = std::mem::replace(&mut cell.value, value);
        let was_stored = std::mem::replace(&mut cell.is_stored, is_stored);
        match (&self.ruleset.fields[cell.field].rule, old) {
            (&Rule::Term(sum, _), old) => {
                self.totals[sum].replace(old.number(), cell.value.number());
                self.agenda.add(&mut self.store, self.ruleset.sums[sum].total_slot);
            }
            (Rule::Link(_, LinkPart::Row), Value::Number(row)) => self.vacated.push(row as usize),
            (_, old) if (was_stored || is_stored) && !cell.is_journaled => {
                cell.is_journaled = true;
                self.journal.push((id, was_stored.then_some(old)));
            }
            _ => {}
        }
        self.notify_readers(id);
    }

    pub(super) fn notify_readers(&mut self, cell: CellId) {
        for reader in self.graph.readers(cell) {
            self.agenda.add(&mut self.store, reader);
        }
    }

    /// Works out every cell that is due, each once and after all that it reads.
    pub(super) fn settle(&mut self) {
        if !std::mem::replace(&mut self.is_open, true) {
            (0..self.store.rows.len()).rev().for_each(|row| self.welcome_row(row));
        }
        let ruleset = Arc::clone(&self.ruleset);
        while let Some(stage) = self.agenda.next_stage() {
            if ruleset.chained_stages[stage] {
                self.settle_chains(&ruleset, stage);
            }
            while let Some(cell) = self.agenda.take(stage) {
                self.recompute(&ruleset, cell);
            }
        }
        self.rank_relinked_rows();
        self.release_vacated_rows();
    }

    /// Within a chained stage, a row comes after the row that it links to.
    fn settle_chains(&mut self, ruleset: &Ruleset, stage: usize) {
        self.rank_relinked_rows();
        let mut queue = BinaryHeap::new();
        loop {
            while let Some(cell) = self.agenda.take(stage) {
                let depth = self.store.rows[self.store.cells[cell].row].chain.depth();
                queue.push(Reverse((depth, self.store.field(cell).rank, cell)));
            }
            let Some(Reverse((.., cell))) = queue.pop() else { return };
            self.recompute(ruleset, cell);
        }
    }

    fn recompute(&mut self, ruleset: &Ruleset, id: CellId) {
        let cell = &mut self.store.cells[id];
        cell.is_due = false;
        let (field, row, was_stored) = (&ruleset.fields[cell.field], cell.row, cell.is_stored);
        if !self.store.rows[row].is_present {
            return;
        }
        self.evaluations += 1;
        self.scratch.reads.clear();
        let derived = match &field.rule {
            Rule::Input => None,
            Rule::Momentary if !was_stored => None,
            Rule::Momentary => field.default.as_ref().and_then(|default| self.evaluator(row).result(default)),
            Rule::Formula(formula) | Rule::Term(_, formula) => self.evaluator(row).result(formula),
            Rule::Total(sum) => Some(Value::Number(tidy(self.totals[*sum].number()))),
            Rule::Link(link, part) => Some(self.follow_link(ruleset, row, *link, *part)),
        };
        let outcome = match (derived, &field.default) {
            (Some(value), _) => Some((value, field.role == Role::Attribute)),
            (None, Some(default)) if !was_stored => self.evaluator(row).result(default).map(|value| (value, false)),
            (None, _) => None,
        };
        self.graph.set_sources(id, &self.scratch.reads);
        if let Some((value, is_stored)) = outcome {
            self.write(id, value, is_stored);
        }
    }
}
