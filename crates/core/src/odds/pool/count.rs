//! What bounds and counts make a die worth.

use super::die::DieKind;
use super::step::Step;
use crate::dice::tree::{Kind, Modifier, NodeId};
use crate::dice::{Bound, Comparison, TallyRule};
use crate::odds::budget::Price;
use crate::odds::solver::Solver;

impl<'a> Solver<'a> {
    /// What a bound or a count makes a die of some rank worth, unless that stays as it was.
    pub(super) fn revalued(&mut self, rank: f64, kind: DieKind, step: &Step<'a>) -> Option<f64> {
        let bound = self.amount(step.first, 0.0);
        match step.first.modifier {
            Modifier::Bound(Bound::Min) => (rank < bound).then_some(bound),
            Modifier::Bound(Bound::Max) => (rank > bound).then_some(bound),
            Modifier::Tally(rule) => self.tallied(rank, kind, step, rule),
            Modifier::Successes | Modifier::Failures => Some(self.counted(rank, kind, step)),
            // These roll dice, judge several together, or leave their worth alone.
            Modifier::Explode(_) | Modifier::ExplodeOnce | Modifier::Reroll | Modifier::RerollOnce => None,
            Modifier::Select(..) | Modifier::Sort(_) | Modifier::Match | Modifier::CountMatches => None,
            Modifier::Critical | Modifier::Fumble | Modifier::Margin => None,
        }
    }

    /// 1 for a success, -1 for a failure, and otherwise 0.
    fn counted(&mut self, rank: f64, kind: DieKind, step: &Step<'a>) -> f64 {
        let value = self.tree.adjusted_term(step.target).map_or(rank, |member| self.adjusted(member, rank));
        let succeeds = self.meets(step.first, kind.highest, value);
        let fails = step.rest.first().is_some_and(|failure| match failure.test {
            Some(_) => self.meets(failure, 0.0, value),
            None => !succeeds,
        });
        if fails && (self.tree.rules.failure_wins || !succeeds) { -1.0 } else { u8::from(succeeds).into() }
    }

    fn tallied(&mut self, rank: f64, kind: DieKind, step: &Step<'a>, rule: TallyRule) -> Option<f64> {
        let deducts = rule.deducts();
        let condition = match step.first.test {
            _ if deducts && self.has_failed(rank, kind, step.target) => Comparison::equal_to(rank),
            Some(_) => self.test(step.first, 0.0),
            None => self.bare_condition(rank, kind, step.target, deducts)?,
        };
        rule.worth(rank, condition)
    }

    /// What a tally with no comparison takes: all that the count before it did not, or else the 1s. One that `deducts`
    /// looks past other modifiers for that count, and after another tally takes only the dice that have failed.
    fn bare_condition(&self, rank: f64, kind: DieKind, target: NodeId, deducts: bool) -> Option<Comparison> {
        let layers = std::iter::successors(self.step(target), |step| self.step(step.target));
        let mut is_tallied = false;
        for step in layers.take(if deducts { usize::MAX } else { 1 }) {
            match step.first.modifier {
                Modifier::Successes => return Some(self.test(step.first, kind.highest).opposite()),
                Modifier::Tally(parity @ (TallyRule::Even | TallyRule::Odd)) if deducts => {
                    return parity.passes_over(rank).then_some(Comparison::equal_to(rank));
                }
                Modifier::Tally(_) => is_tallied = deducts,
                _ => {}
            }
        }
        (!is_tallied).then_some(Comparison::equal_to(1.0))
    }

    /// Whether one of the `later` steps deducts by the marks that `step` leaves, from beyond a bracket or an operator.
    /// A die's rank doesn't tell those marks, as dice that are added or joined out there have none.
    pub(super) fn is_read_from_outside(&mut self, step: &Step<'a>, later: &[Step<'a>]) -> bool {
        let marks_failures = match step.first.modifier {
            Modifier::Successes => !step.rest.is_empty(),
            Modifier::Tally(rule) => rule == TallyRule::CountFailures || rule.deducts(),
            _ => return false,
        };
        let reads = |outer: &&Step<'a>| {
            matches!(outer.first.modifier, Modifier::Tally(rule) if rule.deducts())
                && (marks_failures || outer.first.test.is_none())
        };
        self.budget.afford(later.len(), Price::Outcome);
        // If the outermost has it among its own term's modifiers, so have the rest.
        later.iter().rfind(reads).is_some_and(|outer| {
            let mut own = std::iter::successors(Some(*outer), |own| self.step(own.target));
            !own.any(|own| own.target == step.target)
        })
    }

    /// Whether the modifiers of `target` leave a die of some rank marked as a failure.
    fn has_failed(&mut self, rank: f64, kind: DieKind, target: NodeId) -> bool {
        let Some(step) = self.step(target).filter(|_| self.budget.afford(1, Price::Outcome)) else { return false };
        match step.first.modifier {
            Modifier::Successes => self.counted(rank, kind, &step) < 0.0,
            Modifier::Tally(rule @ TallyRule::CountFailures) => self.tallied(rank, kind, &step, rule) == Some(1.0),
            Modifier::Tally(rule) if rule.deducts() => self.tallied(rank, kind, &step, rule).is_some(),
            _ => self.has_failed(rank, kind, step.target),
        }
    }

    /// The arithmetic of `member`, with one die in the place of its dice term.
    fn adjusted(&mut self, member: NodeId, die: f64) -> f64 {
        /// Stands in for an endless tail, as that arithmetic must stay finite.
        const FAR: f64 = 1e15;
        if !self.budget.afford(self.tree.nodes.len(), Price::Pair) {
            return die;
        }
        let value = self.tree.arithmetic(member, &mut |operand| {
            Ok(match self.tree[operand].kind {
                Kind::Variable { value, .. } => self.formula.value_of(value),
                Kind::InlineRoll(..) => self.value(operand),
                _ if die.is_infinite() => FAR.copysign(die),
                _ => die,
            })
        });
        if die.is_infinite() { value.unwrap_or(die) } else { self.budget.check(value) }
    }
}
