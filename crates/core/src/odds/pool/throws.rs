//! The kept dice of a formula as heaps of independent dice, for those who read more of a roll than its total.

use std::ops::Range;

use itertools::Itertools;

use super::cases::next_case;
use super::hand::{Batch, Hand};
use super::step::Step;
use crate::dice::BinaryOperator;
use crate::dice::tree::{Kind, NodeId};
use crate::odds::budget::Price;
use crate::odds::outcome::{Outcome, floored};
use crate::odds::solver::{Question, Solver};

/// One way that a die can end.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub value: f64,
    /// What it adds to the total, if that was asked for.
    pub worth: f64,
    /// Its face, if it can be the roll's natural and that was asked for.
    pub natural: Option<f64>,
    pub chance: f64,
}

/// Independent dice with the same odds. Their count is infinite in the tail of an explosion.
#[derive(Clone)]
pub(crate) struct Heap {
    pub sides: Vec<Side>,
    pub count: f64,
    /// The term that rolled them, with its modifiers.
    pub term: NodeId,
}

/// One form that the kept dice of a roll can take.
#[derive(Clone)]
pub(crate) struct Throw {
    pub heaps: Vec<Heap>,
    /// If only some of those dice are kept, their places when all are lined up from the highest.
    pub kept: Option<Range<usize>>,
    /// What the total has besides the worth of its dice.
    pub flat: f64,
    pub chance: f64,
}

impl<'a> Solver<'a> {
    /// Every form of the formula's kept dice, unless only the evaluator can follow them.
    /// With `with_total`, that includes a total that is no sum of what single dice are worth.
    pub(crate) fn throws(&mut self, with_total: bool, with_natural: bool) -> Option<Vec<Throw>> {
        self.question = if with_natural { Question::Naturals } else { Question::Totals };
        self.throws_of(self.tree.root(), 1.0, with_total)
    }

    fn throws_of(&mut self, id: NodeId, sign: f64, with_total: bool) -> Option<Vec<Throw>> {
        let node = &self.tree[id];
        match &node.kind {
            _ if !node.shape.random => {
                let flat = sign * self.ask(Question::Totals, id).first().map_or(0.0, |only| only.value);
                Some(vec![Throw { heaps: Vec::new(), kept: None, flat, chance: 1.0 }])
            }
            &Kind::Parentheses(inner) => self.throws_of(inner, sign, with_total),
            &Kind::Negation(operand) => self.throws_of(operand, -sign, with_total),
            &Kind::Versus { roll, dc } => {
                self.ask(Question::Preview, dc);
                self.throws_of(roll, sign, with_total)
            }
            Kind::Chain(first, rest) if rest[0].0.is_additive() => {
                rest.iter().try_fold(self.throws_of(*first, sign, with_total)?, |left, &(operator, operand)| {
                    let sign = if operator == BinaryOperator::Subtract { -sign } else { sign };
                    let right = self.throws_of(operand, sign, with_total)?;
                    Some(self.side_by_side(&left, &right))
                })
            }
            _ if node.shape.sums_dice || node.shape.is_count() => self.pool_throws(id, sign),
            _ if with_total => None,
            _ => {
                // Only its dice are used, but its arithmetic can still fail.
                self.ask(Question::Preview, id);
                self.pool_throws(id, sign)
            }
        }
    }

    fn side_by_side(&mut self, left: &[Throw], right: &[Throw]) -> Vec<Throw> {
        let mut both = Vec::new();
        for (one, other) in itertools::iproduct!(left, right) {
            let heaps = || one.heaps.iter().chain(&other.heaps);
            if !self.budget.afford(heaps().map(|heap| heap.sides.len() + 4).sum::<usize>() + 4, Price::Sorted) {
                break;
            }
            let chance = floored(one.chance * other.chance);
            let kept = one.kept.clone().or(other.kept.clone());
            both.push(Throw { heaps: heaps().cloned().collect(), kept, flat: one.flat + other.flat, chance });
        }
        both
    }

    fn pool_throws(&mut self, id: NodeId, sign: f64) -> Option<Vec<Throw>> {
        let (mut parameters, mut throws) = (Vec::new(), Vec::new());
        self.has_cap = self.gather(id, false, &mut parameters);
        let count = self.step(id).filter(|_| self.tree[id].shape.is_count());
        while let Some(chance) = self.choose(&parameters) {
            let (hands, keep) = self.hands_before_keep(id);
            for hand in hands {
                let heaps = hand.batches.iter().map(|batch| self.heap(id, batch, sign, count)).collect();
                let dice = hand.batches.iter().map(|batch| batch.count).sum::<f64>() as usize;
                let kept =
                    keep.and_then(|keep| self.window(&[keep], dice).left.pop()).map(|(_, (first, end))| first..end);
                throws.push(Throw { heaps, kept, flat: 0.0, chance: floored(chance * hand.chance) });
            }
            if std::mem::take(&mut self.needs_evaluator) {
                return None;
            }
            if !next_case(&mut parameters) || !self.budget.afford(parameters.len(), Price::Pair) {
                break;
            }
        }
        Some(throws)
    }

    /// The hands of a pool, with its last keep or drop left undone if the reader can see to that. Doing it here would
    /// list every hand that it can leave.
    fn hands_before_keep(&mut self, id: NodeId) -> (Vec<Hand>, Option<Step<'a>>) {
        let is_alone = self.only_pool(self.tree.root()) == Some(id) && self.question == Question::Totals;
        let is_plain =
            |keep: &Step<'_>| keep.selects() && keep.rest.is_empty() && self.tree.judged_members(keep.target).is_none();
        if let Some(keep) = self.step(id).filter(|keep| is_alone && is_plain(keep)) {
            let hands = self.hands(keep.target);
            if hands.iter().flat_map(|hand| &hand.batches).all(|batch| batch.count.is_finite()) {
                return (hands, Some(keep));
            }
        }
        (self.hands(id), None)
    }

    /// The one pool with modifiers that has all the dice of a node.
    fn only_pool(&self, id: NodeId) -> Option<NodeId> {
        if self.step(id).is_some() {
            return Some(id);
        }
        let with_dice =
            self.children(id, Kind::operands).into_iter().filter(|&operand| self.tree[operand].shape.has_dice);
        self.only_pool(with_dice.exactly_one().ok()?)
    }

    fn heap(&mut self, term: NodeId, batch: &Batch, sign: f64, count: Option<Step<'a>>) -> Heap {
        let sides = self.afforded(&batch.die).iter().map(|&outcome| {
            let Outcome { value, mark, chance, .. } = outcome;
            let counted = count.and_then(|step| self.changed(&[outcome], batch.kind, &step).pop());
            let worth = sign * counted.map_or(value, |counted| counted.value);
            Side { value, worth, natural: (mark > 0).then_some(mark.into()), chance }
        });
        Heap { sides: sides.collect(), count: batch.count, term }
    }
}
