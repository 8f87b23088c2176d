//! What modifiers do to one die. A die is its [`Odds`], whose chances may add up to less than 1.

use super::Step;
use crate::dice::codes::{EXPLODE_LIMIT_EXCEEDED, REROLL_LIMIT_EXCEEDED};
use crate::dice::tree::{Kind, Modifier, NodeId};
use crate::dice::{Bound, ExplodeVariant, Faces};
use crate::odds::budget::Price;
use crate::odds::outcome::{FLOOR, Odds, Outcome, mass, merged, scaled, united};
use crate::odds::solver::{Question, Solver};
use crate::odds::table::Table;

/// A die parted by whether it explodes or is rerolled.
#[derive(Default)]
pub(super) struct Split {
    pub hot: Odds,
    pub cold: Odds,
}

impl Step<'_> {
    /// Whether it adds dice beside those that it finds.
    pub(super) fn adds_dice(&self) -> bool {
        self.first.modifier.explodes() && self.first.modifier != Modifier::Explode(ExplodeVariant::Compound)
    }

    /// Whether the dice that it rolls are tested too.
    pub(super) fn repeats(&self) -> bool {
        !matches!(self.first.modifier, Modifier::ExplodeOnce | Modifier::RerollOnce)
    }
}

impl<'a> Solver<'a> {
    /// A die that was just rolled.
    pub(super) fn fresh(&mut self, faces: Faces) -> Odds {
        if faces.count == f64::INFINITY {
            // Its sides are the tail of an explosion, so only its extremes matter.
            return vec![Outcome::new(1.0, 1.0), Outcome::new(faces.count, FLOOR)];
        }
        let mut die = Vec::new();
        if self.budget.afford(faces.count as usize, Price::Sorted) {
            let is_natural = faces.count == 20.0 && self.question == Question::Naturals;
            for index in 0..faces.count as usize {
                let mark = if is_natural { index as u8 + 1 } else { 0 };
                die.push(Outcome { mark, ..Outcome::new(faces.lowest + index as f64, 1.0 / faces.count) });
            }
        }
        die
    }

    /// What a die and those that it adds are worth after `steps`, none of which is joint.
    pub(super) fn worth(&mut self, die: &[Outcome], faces: Faces, steps: &[Step<'a>]) -> Odds {
        let die = self.afforded(die);
        let ([step, later @ ..], [_, ..]) = (steps, die) else {
            return Table::of(die, self.budget).odds(self.budget);
        };
        if !step.adds_dice() {
            let die = self.changed(die, faces, step);
            return self.worth(&die, faces, later);
        }
        self.exploded(die, faces, step, later)
    }

    /// A die after a step that leaves it one die.
    pub(super) fn changed(&mut self, die: &[Outcome], faces: Faces, step: &Step<'a>) -> Odds {
        if step.first.modifier.explodes() {
            return self.exploded(die, faces, step, &[]);
        }
        if step.first.modifier.rerolls() {
            let Split { hot, cold } = self.split(die, faces, step);
            // A reroll that goes on always ends on a cold die.
            return if hot.is_empty() {
                cold
            } else {
                united(cold, &scaled(&self.added(faces, step).cold, mass(&hot)))
            };
        }
        let mut die = self.afforded(die).to_vec();
        for outcome in &mut die {
            outcome.value = self.revalued(outcome.rank, faces, step).unwrap_or(outcome.value);
            if !self.tree.rules.judges_faces {
                outcome.rank = outcome.value;
            }
        }
        merged(die)
    }

    /// What a bound or a count makes a die of some rank worth, unless that stays as it was.
    fn revalued(&mut self, rank: f64, faces: Faces, step: &Step<'a>) -> Option<f64> {
        let bound = self.amount(step.first, 0.0);
        match step.first.modifier {
            Modifier::Bound(Bound::Min) => (rank < bound).then_some(bound),
            Modifier::Bound(Bound::Max) => (rank > bound).then_some(bound),
            Modifier::Tally(rule) => {
                let count = self.step(step.target).filter(|inner| inner.first.modifier == Modifier::Successes);
                let condition = match (step.first.test, count) {
                    (None, Some(count)) => self.test(count.first, faces.highest()).opposite(),
                    _ => self.test(step.first, 1.0),
                };
                rule.worth(rank, condition)
            }
            _ => {
                let value = self.tree.adjusted_term(step.target).map_or(rank, |member| self.adjusted(member, rank));
                let succeeds = self.meets(step.first, faces.highest(), value);
                let fails = step.rest.first().is_some_and(|failure| match failure.test {
                    Some(_) => self.meets(failure, 0.0, value),
                    None => !succeeds,
                });
                Some(if fails && (self.tree.rules.failure_wins || !succeeds) {
                    -1.0
                } else {
                    u8::from(succeeds).into()
                })
            }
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

    /// What a die and the dice of its explosion are worth together, each after the `later` steps.
    fn exploded(&mut self, die: &[Outcome], faces: Faces, step: &Step<'a>, later: &[Step<'a>]) -> Odds {
        let own = self.split(die, faces, step);
        let alone = self.worth(&own.cold, faces, later);
        if own.hot.is_empty() {
            return alone;
        }
        let added = self.added(faces, step);
        let (hot, cold) = (self.worth(&added.hot, faces, later), self.worth(&added.cold, faces, later));
        let (parent, chain) = (self.worth(&own.hot, faces, later), self.chain(&hot, &cold));
        united(alone, &self.sum(&parent, &chain))
    }

    pub(super) fn split(&mut self, die: &[Outcome], faces: Faces, step: &Step<'a>) -> Split {
        self.budget.afford(die.len() * step.rest.len(), Price::Pair);
        let die = self.afforded(die);
        let is_hot = |outcome: &&Outcome| step.suffixes().any(|it| self.meets(it, faces.highest(), outcome.rank));
        let (hot, cold) = die.iter().partition(is_hot);
        Split { hot, cold }
    }

    /// The die that a step rolls, parted by whether it makes the step roll yet another.
    pub(super) fn added(&mut self, faces: Faces, step: &Step<'a>) -> Split {
        let explodes = step.first.modifier.explodes();
        let mut die = if explodes { self.rerolled_under(faces, step) } else { self.fresh(faces) };
        if explodes {
            die.iter_mut().for_each(|outcome| outcome.mark = 0);
        }
        if !step.repeats() {
            return Split { hot: Vec::new(), cold: die };
        }
        let mut split = self.split(&die, faces, step);
        if split.cold.is_empty() && !step.is_capped() {
            let code = if explodes { EXPLODE_LIMIT_EXCEEDED } else { REROLL_LIMIT_EXCEEDED };
            self.budget.span = self.tree[step.target].span.to(step.rest.last().unwrap_or(step.first).span);
            self.budget.refuse(code, "this can never finish, as every face meets the condition");
        }
        if step.first.modifier == Modifier::Explode(ExplodeVariant::Penetrating) {
            for outcome in split.hot.iter_mut().chain(&mut split.cold) {
                *outcome = Outcome::new(outcome.value - 1.0, outcome.chance);
            }
        }
        split
    }

    /// A new die after the rerolls straight under a step, where added dice go through those too.
    fn rerolled_under(&mut self, faces: Faces, step: &Step<'a>) -> Odds {
        match self.step(step.target) {
            Some(inner) if self.tree.rules.rerolls_added_dice && inner.first.modifier.rerolls() => {
                let die = self.rerolled_under(faces, &inner);
                self.changed(&die, faces, &inner)
            }
            _ => self.fresh(faces),
        }
    }
}
