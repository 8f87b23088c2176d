//! The sheet engine as a Rust library. What needs no view of its work is tested through the package.
#![cfg(feature = "sheet")]

mod chains;
mod numbers;
mod work;

use dicewright_core::sheet::{Ruleset, Sheet, Value};

fn open(ruleset: &str, attributes: &[(String, Value)]) -> Sheet {
    let mut sheet = Sheet::new(Ruleset::compile(ruleset).unwrap(), attributes).unwrap();
    sheet.open().unwrap();
    sheet
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(5);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
