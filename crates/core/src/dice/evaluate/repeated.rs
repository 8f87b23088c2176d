//! Rolls a text such as `6x 4d6kh3`.

use bumpalo::Bump;

use super::evaluator::Evaluator;
use crate::dice::formula::Formula;
use crate::dice::options::Options;
use crate::dice::random::Dice;
use crate::dice::repeats::{Repeats, split_repeats};
use crate::dice::result::RollResult;
use crate::{Diagnostic, Result, Span};

/// Rolls a text as often as it says, or once, and hands each result to `take`. They share one limit on dice.
/// A result's notation is the text without its number of repeats, but a fault's span is in the whole text.
pub fn roll_repeated(
    text: &str,
    options: &Options<'_>,
    dice: &mut dyn Dice,
    take: &mut dyn FnMut(RollResult<'_>),
) -> Result<()> {
    let Repeats { times, notation, start } = split_repeats(text)?;
    let into_text = |mut error: Box<Diagnostic>| {
        error.span = error.span.map(|span| Span { start: start + span.start, end: start + span.end });
        error
    };
    let formula = Formula::new(notation, options).map_err(into_text)?;
    let (mut arena, mut dice_left) = (Bump::new(), options.limits.max_dice);
    for _ in 0..times {
        arena.reset();
        let result = Evaluator { dice_left, ..Evaluator::new(&formula, dice, &arena) }.result().map_err(into_text)?;
        dice_left -= result.draws() as u32;
        take(result);
    }
    Ok(())
}
