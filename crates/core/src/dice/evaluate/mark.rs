//! The modifiers that look at each die alone, dropped or not: bounds and crit thresholds.

use super::evaluator::{CritRule, Evaluator, Outcome};
use super::pool::Pool;
use crate::dice::modifier::Bound;
use crate::dice::result::{CritThreshold, DieModifier, DieResult, PartKind};
use crate::dice::tree::{Argument, Modifier};

impl<'a> Evaluator<'a, '_> {
    pub(super) fn bound(&mut self, pool: &Pool<'a>, bound: Bound, value: f64) -> (PartKind<'a>, f64) {
        for die in self.rolls[pool.start..].iter().filter(|die| !die.sealed.get()) {
            let (beyond, modifier) = match bound {
                Bound::Min => (self.rules.judged(die) < value, DieModifier::Min),
                Bound::Max => (self.rules.judged(die) > value, DieModifier::Max),
            };
            if beyond {
                die.rewrite(value);
                die.mark(modifier, true);
            }
        }
        (PartKind::DieBound { bound, value, target: pool.target }, self.total(pool))
    }

    pub(super) fn crit_thresholds(&mut self, pool: &Pool<'a>, arguments: &[Argument]) -> Outcome<'a> {
        let thresholds =
            &*self.arena.alloc_slice_fill_iter(arguments.iter().map(|argument| CritThreshold(argument.test)));
        let (success_thresholds, fail_thresholds) =
            thresholds.split_at(arguments.partition_point(|argument| argument.modifier == Modifier::Critical));

        // Thresholds add up across parentheses, so that `(1d20cs>18)cf<3` has both.
        let mut rule = [success_thresholds, fail_thresholds];
        let inner = pool.target.layers().map(|part| part.kind).find(|kind| !matches!(kind, PartKind::Grouped { .. }));
        if let Some(PartKind::CritThreshold { .. }) = inner
            && let Some(earlier) = self.in_play(pool).first().and_then(|die| self.crit_rule_of(die))
        {
            rule = [0, 1].map(|side| &*self.arena.alloc_slice_copy(&[earlier[side], rule[side]].concat()));
            self.look_at((self.rolls.len() - pool.start).saturating_mul(rule[0].len() + rule[1].len()), pool.span)?;
        }
        self.crit_rules.push(rule);
        for die in self.rolls[pool.start..].iter().filter(|die| !die.sealed.get()) {
            die.crit_rule.set(self.crit_rules.len() as u16);
            self.mark_crits(die);
        }
        Ok((PartKind::CritThreshold { success_thresholds, fail_thresholds, target: pool.target }, pool.target.total))
    }

    fn crit_rule_of(&self, die: &DieResult) -> Option<CritRule<'a>> {
        self.crit_rules.get(usize::from(die.crit_rule.get().checked_sub(1)?)).copied()
    }

    /// Sets `critical` and `fumble` by the die's own thresholds, if it has any.
    pub(super) fn mark_crits(&self, die: &DieResult) {
        let Some([critical, fumble]) = self.crit_rule_of(die) else { return };
        let meets = |thresholds: &[CritThreshold], face: f64| {
            let by_default = die.face() == face && die.sides > 1.0 && !die.listed;
            let holds = |threshold: &CritThreshold| threshold.0.map_or(by_default, |test| test.holds(die.result.get()));
            if thresholds.is_empty() { by_default } else { thresholds.iter().any(holds) }
        };
        die.critical.set(meets(critical, die.sides));
        die.fumble.set(meets(fumble, 1.0));
    }
}
