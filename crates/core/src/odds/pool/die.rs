//! What modifiers do to one die. A die is its [`Odds`], whose chances may add up to less than 1.

use super::step::Step;
use crate::dice::codes::{EXPLODE_LIMIT_EXCEEDED, REROLL_LIMIT_EXCEEDED};
use crate::dice::tree::{ListId, Modifier};
use crate::dice::{Comparator, Comparison, ExplodeVariant, Faces};
use crate::odds::budget::Price;
use crate::odds::outcome::{FLOOR, Odds, Outcome, mass, merged, scaled, united};
use crate::odds::solver::{Question, Solver};
use crate::odds::table::Table;

/// What a die shows when it is rolled.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DieKind {
    /// Its faces, or their numbers if they are listed.
    pub range: Faces,
    pub list: Option<ListId>,
    pub highest: f64,
}

impl DieKind {
    pub fn of(range: Faces) -> Self {
        DieKind { range, list: None, highest: range.highest() }
    }

    pub fn listed(list: ListId, faces: &[f64]) -> Self {
        let highest = faces.iter().copied().fold(f64::MIN, f64::max);
        DieKind { range: Faces::of(faces.len() as f64), list: Some(list), highest }
    }
}

/// A die parted by whether it explodes or is rerolled.
#[derive(Default)]
pub(super) struct Split {
    pub hot: Odds,
    pub cold: Odds,
}

impl<'a> Solver<'a> {
    /// A die that was just rolled.
    pub(super) fn fresh(&mut self, kind: DieKind) -> Odds {
        let DieKind { range: Faces { lowest, count }, list, .. } = kind;
        if count == f64::INFINITY {
            // Its sides are the tail of an explosion, so only its extremes matter.
            return vec![Outcome::new(1.0, 1.0), Outcome::new(count, FLOOR)];
        }
        if !self.budget.afford(count as usize, if list.is_some() { Price::Sorted } else { Price::Outcome }) {
            return Vec::new();
        }
        if let Some(list) = list {
            return merged(self.tree.faces(list).iter().map(|&face| Outcome::new(face + 0.0, 1.0 / count)).collect());
        }
        let is_natural = count == 20.0 && self.question == Question::Naturals;
        let mark = |index: usize| if is_natural { index as u8 + 1 } else { 0 };
        let side = |index: usize| Outcome { mark: mark(index), ..Outcome::new(lowest + index as f64, 1.0 / count) };
        (0..count as usize).map(side).collect()
    }

    /// What a die and those that it adds are worth after `steps`, none of which is joint.
    pub(super) fn worth(&mut self, die: &[Outcome], kind: DieKind, steps: &[Step<'a>]) -> Odds {
        let die = self.afforded(die);
        let ([step, later @ ..], [_, ..]) = (steps, die) else {
            return Table::of(die, self.budget).odds(self.budget);
        };
        if !step.adds_dice() {
            let die = self.changed(die, kind, step);
            return self.worth(&die, kind, later);
        }
        self.exploded(die, kind, step, later)
    }

    /// A die after a step that leaves it one die.
    pub(super) fn changed(&mut self, die: &[Outcome], kind: DieKind, step: &Step<'a>) -> Odds {
        if step.first.modifier.explodes() {
            return self.exploded(die, kind, step, &[]);
        }
        if step.first.modifier.rerolls() {
            let Split { hot, cold } = self.split(die, kind, step);
            // A reroll that goes on always ends on a cold die.
            return if hot.is_empty() { cold } else { united(cold, &scaled(&self.added(kind, step).cold, mass(&hot))) };
        }
        for suffix in step.suffixes().filter(|suffix| suffix.test.is_some()) {
            let Comparison { operator, value } = self.test(suffix, 0.0);
            if operator == Comparator::Equal || !step.rest.is_empty() {
                self.follow_to(die, value);
            }
        }
        let mut die = self.afforded(die).to_vec();
        for outcome in &mut die {
            outcome.value = self.revalued(outcome.rank, kind, step).unwrap_or(outcome.value);
            if !self.tree.rules.judges_faces {
                outcome.rank = outcome.value;
            }
        }
        merged(die)
    }

    /// What a die and the dice of its explosion are worth together, each after the `later` steps.
    fn exploded(&mut self, die: &[Outcome], kind: DieKind, step: &Step<'a>, later: &[Step<'a>]) -> Odds {
        let own = self.split(die, kind, step);
        let alone = self.worth(&own.cold, kind, later);
        if own.hot.is_empty() {
            return alone;
        }
        let added = self.added(kind, step);
        let (hot, cold) = (self.worth(&added.hot, kind, later), self.worth(&added.cold, kind, later));
        let (parent, chain) = (self.worth(&own.hot, kind, later), self.chain(&hot, &cold));
        united(alone, &self.sum(&parent, &chain))
    }

    pub(super) fn split(&mut self, die: &[Outcome], kind: DieKind, step: &Step<'a>) -> Split {
        self.budget.afford(die.len() * step.rest.len(), Price::Pair);
        let die = self.afforded(die);
        let is_hot = |outcome: &&Outcome| step.suffixes().any(|it| self.meets(it, kind.highest, outcome.rank));
        let (hot, cold) = die.iter().partition(is_hot);
        Split { hot, cold }
    }

    /// The die that a step rolls, parted by whether it makes the step roll yet another.
    pub(super) fn added(&mut self, kind: DieKind, step: &Step<'a>) -> Split {
        let explodes = step.first.modifier.explodes();
        let mut die = if explodes { self.rerolled_under(kind, step) } else { self.fresh(kind) };
        if explodes {
            die.iter_mut().for_each(|outcome| outcome.mark = 0);
        }
        if !step.repeats() {
            return Split { hot: Vec::new(), cold: die };
        }
        let mut split = self.split(&die, kind, step);
        if split.cold.is_empty() && !step.is_capped() {
            let code = if explodes { EXPLODE_LIMIT_EXCEEDED } else { REROLL_LIMIT_EXCEEDED };
            self.budget.span = self.tree[step.target].span.to(step.rest.last().unwrap_or(step.first).span);
            self.budget.refuse(code, "this can never finish, as every face meets the condition");
        }
        if let Modifier::Explode(ExplodeVariant::Penetrating | ExplodeVariant::CompoundPenetrating) =
            step.first.modifier
        {
            for outcome in split.hot.iter_mut().chain(&mut split.cold) {
                *outcome = Outcome::new(outcome.value - 1.0, outcome.chance);
            }
        }
        split
    }

    /// A new die after the rerolls straight under a step, where added dice go through those too.
    fn rerolled_under(&mut self, kind: DieKind, step: &Step<'a>) -> Odds {
        match self.step(step.target) {
            Some(inner) if self.tree.rules.rerolls_added_dice && inner.first.modifier.rerolls() => {
                let die = self.rerolled_under(kind, &inner);
                self.changed(&die, kind, &inner)
            }
            _ => self.fresh(kind),
        }
    }
}
