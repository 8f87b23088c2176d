//! Totals in bulk. Where a roll is arithmetic on plain and kept dice, one result shows all that can't change: its
//! counts, sides and keeps, and that they are within the limits. The rest are then rolled without building parts.

use bumpalo::Bump;

use super::evaluator::Part;
use crate::Result;
use crate::dice::formula::Formula;
use crate::dice::modifier::{SelectKind, Selector};
use crate::dice::random::{Dice, Faces};
use crate::dice::result::{DieResult, PartKind, RollResult};

/// The most dice that are sorted here, and that are drawn at a time.
const HANDFUL: usize = 32;

/// Up to this, a handful of dice adds up exactly in any order.
const MAX_SIDES: f64 = 1e12;

impl Formula<'_> {
    /// Rolls it once for each element of `totals`.
    pub fn roll_totals(&self, dice: &mut dyn Dice, totals: &mut [f64]) -> Result<()> {
        let (mut arena, mut totals) = (Bump::new(), totals.iter_mut());
        while let Some(total) = totals.next() {
            arena.reset();
            let RollResult { rolls, parts, .. } = self.roll(dice, &arena)?;
            *total = parts.total;
            if is_repeatable(rolls, parts) {
                let mut roller = TotalRoller { dice, drawn: [0.0; HANDFUL] };
                return totals.try_for_each(|total| roller.total(parts).map(|value| *total = value));
            }
        }
        Ok(())
    }
}

/// Rolls new totals for the parts of an earlier result.
struct TotalRoller<'d> {
    dice: &'d mut dyn Dice,
    drawn: [f64; HANDFUL],
}

/// Whether [`TotalRoller`] can roll a result with these dice and parts.
fn is_repeatable(rolls: &[&DieResult], part: Part<'_>) -> bool {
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

impl TotalRoller<'_> {
    /// A new total for a part, from the same draws as the evaluator would make.
    fn total(&mut self, part: Part<'_>) -> Result<f64> {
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
                drawn.sort_unstable_by(f64::total_cmp);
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
