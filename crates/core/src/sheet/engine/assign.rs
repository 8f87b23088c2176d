//! The rules that write inputs: migrations, and reactions to a change.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Sheet;
use super::store::CellId;
use crate::sheet::Value;
use crate::sheet::codes::NEWER_VERSION;
use crate::sheet::ruleset::{Assignment, History, Version};
use crate::{Diagnostic, Result};

impl Sheet {
    /// Runs the migrations that the character has not had, and stamps it with the ruleset's version.
    pub(super) fn migrate(&mut self) -> Result<()> {
        let ruleset = Arc::clone(&self.ruleset);
        let mut saved = Vec::new();
        for History { version, slot, .. } in &ruleset.histories {
            let own = Version::read(&self.store.cells[*slot].value.text());
            if own.numbers > version.numbers {
                let (title, attribute) = (&ruleset.title, self.store.name(*slot));
                let message = format!(
                    "the character was saved by version {} of {title}, and this is version {}",
                    own.text, version.text
                );
                let error = Diagnostic::error(NEWER_VERSION, message).param("ruleset", title);
                let hint = format!("Use the newer ruleset, or lower `{attribute}` if this one is meant to take over.");
                return Err(error.param("saved", own.text).param("version", &version.text).hint(hint));
            }
            saved.push(own);
        }
        for (history, saved) in ruleset.histories.iter().zip(saved) {
            for (_, assignments) in history.migrations.iter().filter(|(version, _)| version.numbers > saved.numbers) {
                self.assign(assignments, &FxHashSet::default());
            }
            self.overwrite(history.slot, Value::from(&*history.version.text));
        }
        Ok(())
    }

    /// What each reaction's input holds, for [`Sheet::react`] to compare with after an edit.
    pub(super) fn watched_values(&self) -> Vec<Value> {
        self.ruleset.reactions.iter().map(|&(slot, _)| self.store.cells[slot].value.clone()).collect()
    }

    /// Runs the reactions whose input the edit changed. What the edit itself `entered` stands.
    pub(super) fn react(&mut self, before: &[Value], entered: &FxHashSet<CellId>) {
        let ruleset = Arc::clone(&self.ruleset);
        let reactions = ruleset.reactions.iter().zip(before);
        let due: Vec<_> =
            reactions.filter(|((slot, _), before)| !self.store.cells[*slot].value.equals(before)).collect();
        for ((_, assignments), _) in due {
            self.assign(assignments, entered);
        }
    }

    fn assign(&mut self, assignments: &[Assignment], spared: &FxHashSet<CellId>) {
        for Assignment { field, formula } in assignments {
            self.scratch.budget.spend(self.store.rows.len());
            if self.scratch.budget.is_spent() {
                return;
            }
            for row in self.store.rows_of(self.ruleset.fields[*field].section) {
                let cell = self.store.cell_of(row, *field);
                self.scratch.clear();
                if let Some(value) = self.evaluator(row).result(formula).filter(|_| !spared.contains(&cell)) {
                    self.overwrite(cell, value);
                    self.weigh();
                }
            }
        }
    }
}
