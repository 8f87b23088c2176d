//! Diagnostics for names that the catalog lacks.

use std::cell::Cell;

use super::codes;
use super::store::{Pool, Store};
use super::text::{quote, trim};
use crate::{Diagnostic, near_miss};

/// Each hint reads every key of a kind, so data with thousands of faults gets hints for the first ones only.
const CANDIDATES: usize = 300_000;

/// Words the diagnostics of one load or one call, within a budget for their hints.
#[derive(Debug)]
pub struct Hints {
    candidates_left: Cell<usize>,
}

impl Hints {
    pub fn new() -> Self {
        Hints { candidates_left: Cell::new(CANDIDATES) }
    }

    /// Adds the candidate that `name` most likely meant.
    pub fn suggest(
        &self,
        diagnostic: Box<Diagnostic>,
        name: &str,
        candidates: &mut dyn Iterator<Item = &str>,
    ) -> Box<Diagnostic> {
        let left = &self.candidates_left;
        if left.get() == 0 {
            return diagnostic;
        }
        match near_miss(trim(name), candidates.inspect(|_| left.set(left.get().saturating_sub(1)))) {
            Some(meant) => diagnostic.hint(format!("Did you mean {}?", quote(meant))),
            None => diagnostic,
        }
    }

    pub fn unknown_key(&self, pool: Pool, key: &str) -> Box<Diagnostic> {
        let message = match pool.category {
            Some(category) => format!("there is no ability {} in the category {}", quote(key), quote(category)),
            None => format!("there is no {} {}", pool.kind().noun(), quote(key)),
        };
        self.suggest(
            Diagnostic::error(codes::UNKNOWN_KEY, message),
            key,
            &mut pool.objects().map(|object| object.key()),
        )
    }

    pub fn unknown_category(&self, store: &Store, name: &str) -> Box<Diagnostic> {
        let message = format!("there is no ability category {}", quote(name));
        self.suggest(Diagnostic::error(codes::UNKNOWN_CATEGORY, message), name, &mut store.categories.names.iter())
    }
}
