//! How much work and memory one call may take.

use crate::sheet::codes::SHEET_TOO_LARGE;
use crate::sheet::limits::{ALLOWANCE_PER_BYTE, MAX_ALLOWANCE, MAX_MEMORY, MAX_WORK};
use crate::{Diagnostic, Result};

/// Roughly the bytes of a cell, with the room that a growing vector keeps spare.
pub const CELL_BYTES: u64 = 96;
/// Likewise, of one cell's having read another.
pub const EDGE_BYTES: u64 = 56;
/// Likewise, of an entry in a hash table, without its text.
pub const ENTRY_BYTES: u64 = 400;

pub struct Budget {
    work: u64,
    work_limit: u64,
    /// What the call has made that is not counted with the sheet itself: texts, and changes to report.
    made: u64,
    memory_limit: u64,
    is_out_of_memory: bool,
}

impl Budget {
    /// For a sheet that was given this many bytes of names and values.
    pub fn new(given: u64) -> Self {
        let allowance = (given * ALLOWANCE_PER_BYTE).min(MAX_ALLOWANCE);
        Budget { work_limit: MAX_WORK + allowance / 4, memory_limit: MAX_MEMORY + allowance, ..Budget::default() }
    }

    pub fn spend(&mut self, steps: usize) {
        self.work += steps as u64;
    }

    pub fn make(&mut self, bytes: u64) {
        self.made += bytes;
    }

    /// Ends the call if what the sheet `holds` leaves no room for what the call has made.
    pub fn weigh(&mut self, holds: u64) {
        self.is_out_of_memory |= holds + self.made > self.memory_limit;
    }

    pub fn is_spent(&self) -> bool {
        self.is_out_of_memory || self.work > self.work_limit
    }

    pub fn check(&self) -> Result<()> {
        let (limit, unit) = match (self.is_spent(), self.is_out_of_memory) {
            (false, _) => return Ok(()),
            (true, true) => (self.memory_limit, "bytes of memory"),
            (true, false) => (self.work_limit, "steps of work"),
        };
        let error = Diagnostic::error(SHEET_TOO_LARGE, format!("the character would take more than {limit} {unit}"));
        let hint = "Use fewer rows or shorter texts, or give each search a condition with `==`.";
        Err(error.param("limit", limit).param("unit", unit).hint(hint))
    }
}

/// A budget without limits.
impl Default for Budget {
    fn default() -> Self {
        Budget { work: 0, work_limit: u64::MAX, made: 0, memory_limit: u64::MAX, is_out_of_memory: false }
    }
}
