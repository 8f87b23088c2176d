//! The odds of dice under modifiers.
//!
//! Each case of a pool's computed numbers is solved apart. Modifiers that treat every die alone change
//! the odds of one die (`die`). Those that look at several need to know how many of each sort there
//! are (`hand`, `grow`), and the last keep is summed by going through the ranks in order (`sweep`).

mod die;
mod grow;
mod hand;
mod sweep;
mod window;

use self::hand::{Batch, Hand};
use super::budget::Price;
use super::outcome::{FLOOR, Odds, Outcome, certain};
use super::solver::{Question, Solver, only_marks};
use super::table::Table;
use crate::dice::tree::{Kind, Modifier, NodeId, Suffix};
use crate::dice::{Comparison, Faces};

/// One modifier of a pool, with those that act together with it.
#[derive(Clone, Copy)]
struct Step<'a> {
    target: NodeId,
    first: &'a Suffix,
    rest: &'a [Suffix],
}

impl Step<'_> {
    fn selects(&self) -> bool {
        matches!(self.first.modifier, Modifier::Select(..))
    }

    fn counts_sets(&self) -> bool {
        self.first.modifier == Modifier::CountMatches
    }

    fn is_capped(&self) -> bool {
        (self.first.modifier.explodes() || self.first.modifier.rerolls()) && self.first.amount.is_some()
    }

    /// Whether what it does to one die depends on the others.
    fn is_joint(&self) -> bool {
        self.selects() || self.counts_sets() || self.is_capped()
    }
}

/// A number that a pool depends on, and which of its outcomes is being tried.
struct Parameter {
    id: NodeId,
    odds: Odds,
    tried: usize,
}

impl<'a> Solver<'a> {
    /// The odds of a dice term, or of a modifier with all that is under it.
    #[inline(never)]
    pub(super) fn pool(&mut self, id: NodeId) -> Odds {
        let (mut parameters, mut members) = (Vec::new(), Hand::new());
        let judged = self.step(id).and_then(|step| self.tree.judged_members(step.target));
        self.has_cap = self.gather(id, judged.is_some(), &mut parameters);
        let passes_degrees = self.step(id).is_some_and(|step| step.selects() && self.step(step.target).is_none());
        for &member in judged.unwrap_or_default() {
            let hidden =
                self.question == Question::Degrees && !(passes_degrees && judged.is_some_and(|all| all.len() > 1));
            let die = if hidden { self.ask(Question::Totals, member) } else { self.in_full(member) };
            members.join(Batch { die, faces: Faces::FATE, count: 1.0, waiting: None });
        }

        let mut table = Table::default();
        loop {
            let mut chance = 1.0;
            for Parameter { id, odds, tried } in &parameters {
                let Some(outcome) = odds.get(*tried) else { return Vec::new() };
                self.chosen[id.0 as usize] = outcome.value;
                chance = (chance * outcome.chance).max(FLOOR);
            }
            let odds = self.case(id, &[], judged.map(|_| &members));
            if std::mem::take(&mut self.needs_evaluator) {
                return self.enumerate(id);
            }
            let is_last = !parameters.iter_mut().any(|parameter| {
                parameter.tried = if parameter.tried + 1 < parameter.odds.len() { parameter.tried + 1 } else { 0 };
                parameter.tried > 0
            });
            table.mix(&odds, chance, &mut self.budget);
            if is_last || !self.budget.afford(parameters.len(), Price::Pair) {
                return table.odds(&mut self.budget);
            }
        }
    }

    /// Lists the numbers that a pool depends on, and says whether one of them is a cap.
    fn gather(&mut self, id: NodeId, by_members: bool, parameters: &mut Vec<Parameter>) -> bool {
        let node = &self.tree[id];
        let mut list = |id| parameters.push(Parameter { id, odds: self.ask(Question::Totals, id), tried: 0 });
        node.kind.parameters(&mut list);
        match node.kind {
            Kind::InlineRoll(..) => {
                list(id);
                return false;
            }
            Kind::Group(_) if by_members => return false,
            // Only its dice are used, but its arithmetic can still fail.
            Kind::Group(_) if !node.shape.sums_dice && !node.shape.countable => drop(self.ask(Question::Preview, id)),
            _ => {}
        }
        let mut has_cap = self.step(id).is_some_and(|step| step.is_capped());
        node.kind.operands(&mut |operand| has_cap |= self.gather(operand, by_members, parameters));
        has_cap
    }

    /// The total of the dice of `id` after the `later` steps too, with the numbers that are chosen.
    fn case(&mut self, id: NodeId, later: &[Step<'a>], members: Option<&Hand>) -> Odds {
        let mut steps = later.to_vec();
        let (base, operands) = self.peel(id, &mut steps, members.is_some());
        if members.is_none() && !operands.is_empty() && !steps.iter().any(Step::is_joint) {
            return operands.iter().fold(certain(0.0), |sum, &operand| {
                let odds = self.case(operand, &steps, None);
                self.sum(&sum, &odds)
            });
        }
        let hands = match members {
            Some(members) => vec![members.clone()],
            None => self.base_hands(base, &operands, steps.is_empty()),
        };
        let total = self.total(hands, &steps);
        match self.tree[base].kind {
            Kind::Dice { count, .. } if self.value(count) < 0.0 => self.negated(&total),
            _ => total,
        }
    }

    /// Goes down to a dice term, a group of members or a node with several operands that hold dice,
    /// and gives it with those operands. The steps on the way are put in front of `steps`.
    fn peel(&mut self, mut id: NodeId, steps: &mut Vec<Step<'a>>, by_members: bool) -> (NodeId, Vec<NodeId>) {
        // What only changes the total is lost under another modifier, which adds the dice up anew.
        let mut is_outermost = steps.is_empty() && self.tree[id].span == self.budget.span;
        loop {
            let (node, mut operands) = (&self.tree[id], Vec::new());
            node.kind.operands(&mut |operand| operands.extend(self.tree[operand].shape.has_dice.then_some(operand)));
            self.needs_evaluator |= matches!(node.kind, Kind::Versus { .. });
            if let Some(step) = self.step(id) {
                let modifier = step.first.modifier;
                let changes_dice = match modifier {
                    Modifier::Successes => self.tree.rules.judges_faces,
                    Modifier::CountMatches | Modifier::Margin => false,
                    _ => !only_marks(modifier),
                };
                if changes_dice || is_outermost {
                    steps.insert(0, step);
                }
                let reorders = matches!(modifier, Modifier::Sort(_) | Modifier::CountMatches);
                self.needs_evaluator |= reorders && self.question == Question::Naturals;
                self.needs_evaluator |= !by_members && self.tree.judged_members(step.target).is_some();
                id = step.target;
            } else if let (&[only], false) = (&operands[..], by_members) {
                id = only;
            } else {
                return (id, operands);
            }
            is_outermost = false;
        }
    }

    /// The total of some hands after `steps`.
    fn total(&mut self, mut hands: Vec<Hand>, steps: &[Step<'a>]) -> Odds {
        let (joint, late) = steps.split_at(steps.iter().rposition(Step::is_joint).map_or(0, |last| last + 1));
        let (early, ranking) = joint.split_at(joint.len() - window::depth(joint));
        for step in early {
            hands = self.play(hands, step);
        }
        let mut table = Table::default();
        for hand in &hands {
            let odds =
                if ranking.is_empty() { self.plain_total(hand, late) } else { self.kept_total(hand, ranking, late) };
            table.mix(&odds, hand.chance, &mut self.budget);
        }
        table.odds(&mut self.budget)
    }

    fn plain_total(&mut self, hand: &Hand, steps: &[Step<'a>]) -> Odds {
        hand.batches.iter().fold(certain(0.0), |sum, batch| {
            let worth = self.worth(&batch.die, batch.faces, steps);
            let total = self.repeat(&worth, batch.count);
            self.sum(&sum, &total)
        })
    }

    fn step(&self, id: NodeId) -> Option<Step<'a>> {
        let Kind::Modified { target, first, rest } = &self.tree[id].kind else { return None };
        Some(Step { target: *target, first, rest })
    }

    #[inline(never)]
    fn value(&self, id: NodeId) -> f64 {
        self.chosen[id.0 as usize]
    }

    /// A modifier's comparison, or else "equal to `default`".
    #[inline(never)]
    fn test(&self, suffix: &Suffix, default: f64) -> Comparison {
        let chosen = suffix.test.map(|test| Comparison { operator: test.operator, value: self.value(test.value) });
        chosen.unwrap_or(Comparison::equal_to(default))
    }

    #[inline(never)]
    fn amount(&self, suffix: &Suffix, default: f64) -> f64 {
        suffix.amount.map_or(default, |id| self.value(id))
    }

    /// Pays for looking at each outcome of a die, and gives none of them once that is too much.
    #[inline(never)]
    fn afforded<'d>(&mut self, die: &'d [Outcome]) -> &'d [Outcome] {
        if self.budget.afford(die.len() + 8, Price::Outcome) { die } else { &[] }
    }
}
