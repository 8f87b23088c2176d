//! Rolls each line of standard input, `["dialect", "seed", "notation"]`, and prints its result or its
//! diagnostic as a line of JSON. `@a` is 2.
//!
//! The package's tests hold its decoder equal to this output.

use std::error::Error;

use dicewright_core::dice::{Bump, Dialect, Formula, Generator, Options, Value};

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let (dialect, seed, notation): (Dialect, String, String) = serde_json::from_str(&line?)?;
        let options = Options { dialect, context: &[("a", Value::Number(2.0))], ..Options::default() };
        let json = Formula::new(&notation, &options).and_then(|formula| {
            Ok(serde_json::to_string(&formula.roll(&mut Generator::from_seed(&seed), &Bump::new())?))
        });
        println!("{}", json.unwrap_or_else(|diagnostic| serde_json::to_string(&diagnostic))?);
    }
    Ok(())
}
