//! Hints at what an unknown name was meant to be.

use std::cell::Cell;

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

    /// For problems that may be many, and are not the user's own.
    pub fn none() -> Self {
        Hints { candidates_left: Cell::new(0) }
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
        match near_miss(trim(name), candidates.inspect(|own| left.set(left.get().saturating_sub(1 + own.len() / 64)))) {
            Some(meant) => diagnostic.hint(format!("Did you mean {}?", quote(meant))),
            None => diagnostic,
        }
    }
}
