//! Writing a cell, and working out whatever that puts out of date.

use std::sync::Arc;

use super::Sheet;
use super::budget::ENTRY_BYTES;
use super::store::CellId;
use crate::formula::tidy;
use crate::sheet::ruleset::{LinkPart, Role, Rule};
use crate::sheet::{Ruleset, Value};

impl Sheet {
    /// Stores a value that came from outside the formulas, unless the budget is spent.
    pub(super) fn enter(&mut self, name: &str, value: &Value) -> Option<CellId> {
        let (cell, is_new_row) = self.store.make_cell(name);
        if is_new_row {
            self.welcome_row(self.store.cells[cell].row);
        }
        self.overwrite(cell, value.clone());
        self.weigh();
        (!self.scratch.budget.is_spent()).then_some(cell)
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
        if let Value::Text(text) = &value {
            // A host gets a copy of what is stored, with up to two bytes for each of ours.
            self.scratch.budget.make(text.len() as u64 * if is_stored { 4 } else { 1 });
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
                let name = self.store.rows[cell.row].name.len() + self.ruleset.fields[cell.field].name.len();
                self.scratch.budget.make(ENTRY_BYTES + 4 * name as u64);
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
            if ruleset.stages[stage].is_recursive {
                self.settle_recursive(&ruleset, stage);
            }
            while let Some(cell) = self.agenda.take(stage).filter(|_| !self.scratch.budget.is_spent()) {
                self.recompute(&ruleset, cell);
            }
            if self.scratch.budget.is_spent() {
                return;
            }
        }
        self.find_link_loops();
        self.release_vacated_rows();
        self.sweep_files();
    }

    /// Works a cell out, unless it turns out to want others first.
    pub(super) fn recompute(&mut self, ruleset: &Ruleset, id: CellId) {
        let cell = &mut self.store.cells[id];
        let (field, row, was_stored) = (&ruleset.fields[cell.field], cell.row, cell.is_stored);
        self.scratch.clear();
        if !self.store.rows[row].is_present {
            cell.is_due = false;
            return;
        }
        self.scratch.budget.spend(4);
        let derived = match &field.rule {
            Rule::Input => None,
            Rule::Momentary if !was_stored => None,
            Rule::Momentary => field.default.as_ref().and_then(|default| self.evaluator(row).result(default)),
            Rule::Formula(formula) => self.evaluator(row).result(formula),
            Rule::Term(_, formula) => self.evaluator(row).at(row, |evaluator| evaluator.result(formula)),
            Rule::File(index) => {
                self.file_row(*index, &ruleset.filings[*index].index, id);
                None
            }
            Rule::Total(sum) => Some(Value::Number(tidy(self.totals[*sum].number()))),
            Rule::Link(link, part) => Some(self.follow_link(ruleset, row, *link, *part)),
        };
        let outcome = match (derived, &field.default) {
            (Some(value), _) => Some((value, field.role == Role::Attribute)),
            (None, Some(default)) if !was_stored => self.evaluator(row).result(default).map(|value| (value, false)),
            (None, _) => None,
        };
        self.weigh();
        if !self.scratch.wanted.is_empty() || self.scratch.budget.is_spent() {
            return;
        }
        self.evaluations += 1;
        self.store.cells[id].is_due = false;
        self.watch_missed_keys();
        self.graph.set_sources(id, &self.scratch.reads);
        if let Some((value, is_stored)) = outcome {
            self.write(id, value, is_stored);
        }
    }
}
