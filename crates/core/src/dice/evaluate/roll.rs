//! Rolls a whole formula into a result.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::evaluator::Evaluator;
use super::summary::Summary;
use crate::Result;
use crate::dice::dialect::Dialect;
use crate::dice::formula::Formula;
use crate::dice::random::Dice;
use crate::dice::result::{DieModifier, ReplayData, RollResult};

impl Formula<'_> {
    /// Rolls it. The result lives in `arena`, which can be reset and used again once the result is read.
    pub fn roll<'r>(&'r self, dice: &mut dyn Dice, arena: &'r Bump) -> Result<RollResult<'r>> {
        self.roll_with(dice, arena, true)
    }

    /// The same, with explosions and rerolls only if it `adds_dice`.
    pub(in crate::dice) fn roll_with<'r>(
        &'r self,
        dice: &mut dyn Dice,
        arena: &'r Bump,
        adds_dice: bool,
    ) -> Result<RollResult<'r>> {
        let mut evaluator = Evaluator::new(self, dice, arena);
        evaluator.adds_dice = adds_dice;
        evaluator.result()
    }
}

impl<'a> Evaluator<'a, '_> {
    /// Rolls the whole notation.
    pub(super) fn result(&mut self) -> Result<RollResult<'a>> {
        let root = self.tree.root();
        let parts = self.roll(root)?;
        let summarised = self.tree.counts || self.tree[root].shape.has_versus;
        let summary = if summarised { Summary::of(parts)? } else { Summary::default() };
        // The parts show the order of all draws but those of compounded faces and meta dice.
        let mut hides_draws = self.drawn.len() > self.rolls.len();
        for (die, position) in self.rolls.iter().zip(0..) {
            die.position.set(position);
            hides_draws |= die.is(DieModifier::Meta);
        }
        let mut replay = self.formula.reads.as_ref().map(|reads| reads.stored(self.arena));
        if hides_draws {
            let faces = self.arena.alloc_slice_copy(&self.drawn);
            replay = Some(ReplayData { faces, ..replay.unwrap_or_default() });
        }
        Ok(RollResult {
            total: parts.total,
            notation: self.formula.notation,
            rolls: std::mem::replace(&mut self.rolls, ArenaVec::new_in(self.arena)).into_bump_slice(),
            parts,
            dialect: Some(self.rules.dialect).filter(|&dialect| dialect != Dialect::Standard),
            successes: self.tree.counts.then_some(summary.successes),
            failures: self.tree.counts.then_some(summary.failures),
            degree: summary.degree,
            natural: summary.natural,
            replay,
        })
    }
}
