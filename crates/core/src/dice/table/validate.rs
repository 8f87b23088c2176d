use bumpalo::Bump;

use crate::dice::evaluate::Evaluator;
use crate::dice::random::Loaded;
use crate::dice::{Formula, Generator, Options, Selector};
use crate::{Diagnostic, Severity};

const TRIALS: usize = 8;

/// What is wrong with a notation. Faults that show only when it is rolled are found by trial rolls
/// on a fixed seed: an error if every trial fails, as for `1d0`, and a warning if only some do.
pub fn validate(notation: &str, options: &Options<'_>) -> Vec<Diagnostic> {
    let formula = match Formula::new(notation, options) {
        Ok(formula) => formula,
        Err(error) => return vec![*error],
    };
    let mut dice = Generator::from_seed("");
    let mut faults: Vec<_> = (0..TRIALS).filter_map(|_| formula.roll(&mut dice, &Bump::new()).err()).collect();
    let always = faults.len() == TRIALS;
    // A divisor or a count most often goes wrong at one end of its range.
    for end in [Selector::Lowest, Selector::Highest] {
        let (mut dice, arena) = (Loaded(end), Bump::new());
        let mut evaluator = Evaluator::new(&formula, &mut dice, &arena);
        evaluator.adds_dice = false;
        faults.extend(evaluator.result().err());
    }
    let first = faults.into_iter().next().map(|fault| match always {
        true => *fault,
        false => {
            Diagnostic { severity: Severity::Warning, message: format!("on some rolls: {}", fault.message), ..*fault }
        }
    });
    first.into_iter().collect()
}
