//! Holds the odds equal to what the evaluator rolls.
#![cfg(feature = "odds")]

mod agreement;
mod every_roll;
mod notations;
