//! The modifiers that count dice rather than add them.

use super::evaluator::{Evaluator, Outcome, Part};
use super::pool::Pool;
use crate::Result;
use crate::dice::modifier::TallyRule;
use crate::dice::operator::Comparison;
use crate::dice::random::Faces;
use crate::dice::result::{DieModifier, PartKind};
use crate::dice::tree::{Argument, Kind, NodeId};

impl<'a> Evaluator<'a, '_> {
    pub(super) fn count_successes(
        &mut self,
        pool: &Pool<'a>,
        success: Argument,
        failure: Option<&Argument>,
    ) -> Outcome<'a> {
        let highest_face = || {
            let sides = |kind| if let PartKind::Dice { sides, .. } = kind { Some(sides) } else { None };
            Comparison::equal_to(
                Faces::of(pool.target.layers().find_map(|part| sides(part.kind)).unwrap_or(0.0)).highest(),
            )
        };
        let threshold = success.test.unwrap_or_else(highest_face);
        let fail_threshold = failure.map(|failure| failure.test.unwrap_or(threshold.opposite()));
        for die in self.rolls[pool.start..].iter().filter(|die| !die.sealed.get()) {
            die.set_outcome(false, false);
        }

        let (dice, adjusted) = (self.in_play(pool), self.tree.adjusted_term(pool.id));
        if adjusted.is_some() {
            self.look_at(dice.len().saturating_mul(self.tree.nodes.len()), pool.span)?;
        }
        let (mut successes, mut failures) = (0, 0);
        for die in dice {
            let value = self.rules.judged(die);
            let value = adjusted.map_or(Ok(value), |member| self.adjust(member, value))?;
            let (succeeds, fails) = (threshold.holds(value), fail_threshold.is_some_and(|test| test.holds(value)));
            let fails = fails && (self.rules.failure_wins || !succeeds);
            let succeeds = succeeds && !fails;
            die.set_outcome(succeeds, fails);
            successes += u32::from(succeeds);
            failures += u32::from(fails);
            if self.rules.judges_faces {
                die.count.set(Some(f64::from(i8::from(succeeds) - i8::from(fails))));
            }
        }
        let (rolls, target) = (self.dice_from(pool.start), pool.target);
        let total = self.sign(pool) * (f64::from(successes) - f64::from(failures));
        Ok((PartKind::SuccessCount { threshold, successes, failures, rolls, target, fail_threshold }, total))
    }

    /// The arithmetic of `member`, with one die in the place of its dice term.
    fn adjust(&self, member: NodeId, die: f64) -> Result<f64> {
        self.tree.arithmetic(member, &mut |operand| {
            Ok(match self.tree[operand].kind {
                Kind::Variable { value, .. } => self.formula.value_of(value),
                Kind::InlineRoll(_, index) => self.inline_rolls[index].0.total,
                _ => die,
            })
        })
    }

    pub(super) fn tally(&mut self, pool: &Pool<'a>, rule: TallyRule, test: Option<Comparison>) -> (PartKind<'a>, f64) {
        let deducts = rule.deducts();
        let count = last_count(pool.target, deducts).filter(|_| test.is_none());
        let (condition, parity) = match (rule, count) {
            (TallyRule::Even | TallyRule::Odd, _) => (None, None),
            (_, Some(PartKind::SuccessCount { threshold, .. })) => (Some(threshold.opposite()), None),
            (_, Some(PartKind::Tally { rule: earlier, .. })) if deducts => (None, Some(earlier)),
            _ => (test.or(Some(Comparison::equal_to(1.0))), None),
        };
        for die in self.in_play(pool) {
            let face = die.face();
            // A die that has failed already is deducted whatever the condition. Even and odd need none.
            let has_failed = die.is(DieModifier::Failure) || parity.is_some_and(|parity| parity.passes_over(face));
            let is_taken = if deducts { has_failed } else { condition.is_none() };
            let condition = if is_taken { Some(Comparison::equal_to(face)) } else { condition };
            let Some(worth) = condition.and_then(|condition| rule.worth(face, condition)) else { continue };
            die.count.set(Some(worth));
            match rule {
                TallyRule::CountFailures => die.set_outcome(false, worth != 0.0),
                TallyRule::DeductFailures | TallyRule::SubtractFailures => die.set_outcome(false, true),
                _ => die.mark(DieModifier::Success, worth != 0.0),
            }
        }
        (PartKind::Tally { rule, target: pool.target, condition }, self.total(pool))
    }
}

/// The count whose misses a tally with no comparison takes, in place of the 1s. One that `deducts` looks past other
/// modifiers for it, and failing that gives another tally, after which it takes only what is marked as a failure.
fn last_count<'a>(target: Part<'a>, deducts: bool) -> Option<PartKind<'a>> {
    let layers = || target.layers().take(if deducts { usize::MAX } else { 1 }).map(|layer| layer.kind);
    let counts = |kind: &PartKind<'_>| {
        matches!(kind, PartKind::SuccessCount { .. } | PartKind::Tally { rule: TallyRule::Even | TallyRule::Odd, .. })
    };
    layers().find(counts).or_else(|| layers().find(|kind| matches!(kind, PartKind::Tally { .. })))
}

impl TallyRule {
    /// Whether it takes failures off the total.
    pub(crate) fn deducts(self) -> bool {
        matches!(self, TallyRule::DeductFailures | TallyRule::SubtractFailures)
    }

    /// Whether it counts even or odd faces, and `face` is not one of them.
    pub(crate) fn passes_over(self, face: f64) -> bool {
        matches!(self, TallyRule::Even | TallyRule::Odd) && self.worth(face, Comparison::equal_to(face)) == Some(0.0)
    }

    /// What a die that shows `face` is now worth, unless that stays as it was.
    pub(crate) fn worth(self, face: f64, condition: Comparison) -> Option<f64> {
        let one_if = |holds: bool| Some(f64::from(u8::from(holds)));
        match self {
            TallyRule::CountFailures | TallyRule::Call => one_if(condition.holds(face)),
            TallyRule::DeductFailures => condition.holds(face).then_some(-1.0),
            TallyRule::SubtractFailures => condition.holds(face).then_some(0.0 - face),
            TallyRule::Even => one_if(face % 2.0 == 0.0),
            TallyRule::Odd => one_if(face % 2.0 != 0.0),
        }
    }
}
