//! The budget of work of one call.
//!
//! The limits on input don't bound what it makes: a short token can ask much of much data. So whatever reads tags,
//! scans objects or builds a list spends steps, and the loops that could go on for long stop once none are left. The
//! call is then refused, and what it had worked out is thrown away. A step is about 20 ns, or 8 bytes that are kept.
//!
//! The count belongs to the thread, because the innermost readers of tags spend from it and know of no call.

use std::cell::Cell;

use super::codes;
use super::limits::MAX_WORK;
use crate::{Diagnostic, Result};

thread_local! {
    static STEPS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

pub fn spend(steps: usize) {
    STEPS_LEFT.set(STEPS_LEFT.get().saturating_sub(steps));
}

/// Spends, and tells whether there is anything left.
pub fn affords(steps: usize) -> bool {
    spend(steps);
    !is_spent()
}

pub fn is_spent() -> bool {
    STEPS_LEFT.get() == 0
}

/// Runs a call with a fresh budget, and refuses it if it spends all of that.
pub fn bounded<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = STEPS_LEFT.replace(MAX_WORK);
    let outcome = call();
    if STEPS_LEFT.replace(outer) == 0 {
        return Err(Diagnostic::error(codes::CATALOG_LIMIT, format!("this takes more than {MAX_WORK} steps of work")));
    }
    outcome
}
