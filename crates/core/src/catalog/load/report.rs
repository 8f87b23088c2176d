//! The diagnostics of one load.

use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::limits::MAX_DIAGNOSTICS;
use crate::catalog::store::{Place, Sources};

pub struct Report {
    pub diagnostics: Vec<Diagnostic>,
    pub hints: Hints,
}

impl Report {
    pub fn new() -> Self {
        Report { diagnostics: Vec::new(), hints: Hints::new() }
    }

    pub fn is_full(&self) -> bool {
        self.diagnostics.len() > MAX_DIAGNOSTICS
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS {
            self.diagnostics.push(diagnostic);
        } else if !self.is_full() {
            let message = format!("there are more than {MAX_DIAGNOSTICS} diagnostics; the rest are left out");
            self.diagnostics.push(*Diagnostic::error(codes::CATALOG_LIMIT, message));
        }
    }

    pub fn add_at(&mut self, sources: &Sources, place: Place, diagnostic: Box<Diagnostic>) {
        if !self.is_full() {
            self.add(*sources.locate(diagnostic, place));
        }
    }
}
