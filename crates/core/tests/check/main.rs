//! The odds of checks, held against their rolls.
#![cfg(feature = "check")]

mod agreement;
mod checks;
