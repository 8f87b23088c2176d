//! Totals without parts. Where a roll is arithmetic on plain and kept dice, one result shows all that
//! can't change: its counts, sides and keeps, and that they are within the limits.

use super::Part;
use crate::Result;
use crate::dice::{Dice, DieResult, Faces, PartKind, SelectKind, Selector};

/// The most dice that are sorted here, and that are drawn at a time.
const HANDFUL: usize = 32;

/// Up to this, a handful of dice adds up exactly in any order.
const MAX_SIDES: f64 = 1e12;

/// Rolls what earlier results were rolled from.
pub(in crate::dice) struct Again<'d> {
    dice: &'d mut dyn Dice,
    drawn: [f64; HANDFUL],
}

/// Whether [`Again`] can roll a result with these dice and parts.
pub(in crate::dice) fn is_repeatable(rolls: &[&DieResult], part: Part<'_>) -> bool {
    fn is_plain(part: Part<'_>) -> bool {
        match part.kind {
            PartKind::Literal { .. } | PartKind::Variable { .. } | PartKind::Dice { count: 0.0.., .. } => true,
            PartKind::Grouped { inner } => is_plain(inner),
            PartKind::BinaryOp { left, right, .. } => is_plain(left) && is_plain(right),
            PartKind::Modifier { specs: [_], target } => {
                matches!(target.kind, PartKind::Dice { count: 0.0.., sides: ..=MAX_SIDES, rolls } if rolls.len() <= HANDFUL)
            }
            _ => false,
        }
    }
    // Sealed dice gave a number that could be another next time.
    !rolls.iter().any(|die| die.sealed.get()) && is_plain(part)
}

impl<'d> Again<'d> {
    pub fn new(dice: &'d mut dyn Dice) -> Self {
        Again { dice, drawn: [0.0; HANDFUL] }
    }

    /// A new total for a part, from the same draws as the evaluator would make.
    pub fn total(&mut self, part: Part<'_>) -> Result<f64> {
        match part.kind {
            PartKind::Grouped { inner } => self.total(inner),
            PartKind::BinaryOp { operator, left, right } => {
                operator.apply(self.total(left)?, self.total(right)?, part.span())
            }
            PartKind::Dice { .. } | PartKind::Modifier { .. } => self.term(part),
            _ => Ok(part.total),
        }
    }

    fn term(&mut self, part: Part<'_>) -> Result<f64> {
        let (term, spec) = match part.kind {
            PartKind::Modifier { specs, target } => (target, specs.first()),
            _ => (part, None),
        };
        let PartKind::Dice { sides, rolls, .. } = term.kind else { return Ok(part.total) };
        let (mut left, mut sum) = (rolls.len(), 0.0);
        while left > 0 {
            let mut drawn = &mut self.drawn[..left.min(HANDFUL)];
            self.dice.draw_all(Faces { lowest: 1.0, count: sides }, drawn).map_err(|error| error.at(term.span()))?;
            left -= drawn.len();
            if let Some(spec) = spec {
                sort(drawn);
                let chosen = (spec.count as usize).min(drawn.len());
                let from_highest = spec.selector == Selector::Highest;
                let (lower, higher) = drawn.split_at_mut(if from_highest { drawn.len() - chosen } else { chosen });
                drawn = if from_highest == (spec.kind == SelectKind::Keep) { higher } else { lower };
            }
            drawn.iter().for_each(|face| sum += face);
        }
        Ok(sum)
    }
}

/// An insertion sort with no branch on the faces, as those can't be predicted.
fn sort(faces: &mut [f64]) {
    for sorted in 1..faces.len() {
        for place in (0..sorted).rev() {
            // Positive floats are in the order of their bits, which engines compare more quickly.
            let (first, second) = (faces[place].to_bits(), faces[place + 1].to_bits());
            (faces[place], faces[place + 1]) = (f64::from_bits(first.min(second)), f64::from_bits(first.max(second)));
        }
    }
}
