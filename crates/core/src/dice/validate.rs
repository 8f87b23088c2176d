use bumpalo::Bump;

use crate::dice::random::Loaded;
use crate::dice::{Formula, Generator, Options, Selector};
use crate::{Diagnostic, Severity};

const TRIALS: usize = 8;

/// What is wrong with a notation. Faults that show only when it is rolled are found by trial rolls
/// on a fixed seed: an error if every trial fails, as for `1d0`, and a warning if only some do.
pub fn validate(notation: &str, options: &Options<'_>) -> Vec<Diagnostic> {
    let fault = Formula::new(notation, options).map_or_else(Some, |formula| trial_fault(&formula));
    fault.map_or_else(Vec::new, |fault| vec![*fault])
}

fn trial_fault(formula: &Formula<'_>) -> Option<Box<Diagnostic>> {
    let (mut fair, mut first, mut always) = (Generator::from_seed(""), None, true);
    // A divisor or a count most often goes wrong at one end of its range, so two more trials have loaded dice.
    for trial in 0..TRIALS + 2 {
        let (arena, mut loaded) =
            (Bump::new(), Loaded(if trial == TRIALS { Selector::Lowest } else { Selector::Highest }));
        let is_fair = trial < TRIALS;
        let fault = formula.roll_with(if is_fair { &mut fair } else { &mut loaded }, &arena, is_fair).err();
        always &= fault.is_some() || !is_fair;
        first = first.or(fault);
    }
    let mut first = first?;
    if !always {
        (first.severity, first.message) = (Severity::Warning, format!("on some rolls: {}", first.message));
    }
    Some(first)
}
