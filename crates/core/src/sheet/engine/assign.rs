//! The rules that write inputs: migrations, and reactions to a change.

use std::sync::Arc;

use super::Sheet;
use super::store::CellId;
use crate::sheet::Value;
use crate::sheet::codes::NEWER_VERSION;
use crate::sheet::ruleset::{Assignment, Version};
use crate::{Diagnostic, Result};

impl Sheet {
    /// Runs the migrations that the character has not had, and stamps it with the ruleset's version.
    pub(super) fn migrate(&mut self) -> Result<()> {
        let ruleset = Arc::clone(&self.ruleset);
        let saved = Version::read(&self.store.cells[ruleset.version_slot].value.text());
        if saved.numbers > ruleset.version.numbers {
            let message = format!(
                "the character was saved by version {} of {}, and this is version {}",
                saved.text, ruleset.title, ruleset.version.text
            );
            let attribute = self.store.name(ruleset.version_slot);
            let hint = format!("Use the newer ruleset, or lower `{attribute}` if this one is meant to take over.");
            return Err(Diagnostic::error(NEWER_VERSION, message).hint(hint));
        }
        for (_, assignments) in ruleset.migrations.iter().filter(|(version, _)| version.numbers > saved.numbers) {
            self.assign(assignments, &[]);
        }
        self.overwrite(ruleset.version_slot, Value::from(&*ruleset.version.text));
        Ok(())
    }

    /// What each reaction's input holds, for [`Sheet::react`] to compare with after an edit.
    pub(super) fn watched_values(&self) -> Vec<Value> {
        self.ruleset.reactions.iter().map(|&(slot, _)| self.store.cells[slot].value.clone()).collect()
    }

    /// Runs the reactions whose input the edit changed. What the edit itself `entered` stands.
    pub(super) fn react(&mut self, before: &[Value], entered: &[CellId]) {
        let ruleset = Arc::clone(&self.ruleset);
        let reactions = ruleset.reactions.iter().zip(before);
        let due: Vec<_> =
            reactions.filter(|((slot, _), before)| !self.store.cells[*slot].value.equals(before)).collect();
        for ((_, assignments), _) in due {
            self.assign(assignments, entered);
        }
    }

    fn assign(&mut self, assignments: &[Assignment], spared: &[CellId]) {
        let mut is_spared = vec![false; self.store.cells.len()];
        spared.iter().for_each(|&cell| is_spared[cell] = true);
        for Assignment { field, formula } in assignments {
            for row in self.store.rows_of(self.ruleset.fields[*field].section) {
                let cell = self.store.cell_of(row, *field);
                self.scratch.reads.clear();
                if let Some(value) = self.evaluator(row).result(formula).filter(|_| !is_spared[cell]) {
                    self.overwrite(cell, value);
                }
            }
        }
    }
}
