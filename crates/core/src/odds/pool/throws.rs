//! The kept dice of a formula as heaps of independent dice, for those who read more of a roll than its total.

use super::cases::next_case;
use super::hand::Batch;
use super::step::Step;
use crate::dice::BinaryOperator;
use crate::dice::tree::{Kind, NodeId};
use crate::odds::budget::Price;
use crate::odds::outcome::{FLOOR, Outcome};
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
                Some(vec![Throw { heaps: Vec::new(), flat, chance: 1.0 }])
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
            let chance = (one.chance * other.chance).max(FLOOR);
            both.push(Throw { heaps: heaps().cloned().collect(), flat: one.flat + other.flat, chance });
        }
        both
    }

    fn pool_throws(&mut self, id: NodeId, sign: f64) -> Option<Vec<Throw>> {
        let (mut parameters, mut throws) = (Vec::new(), Vec::new());
        self.has_cap = self.gather(id, false, &mut parameters);
        let count = self.step(id).filter(|_| self.tree[id].shape.is_count());
        while let Some(chance) = self.choose(&parameters) {
            for hand in self.hands(id) {
                let heaps = hand.batches.iter().map(|batch| self.heap(id, batch, sign, count)).collect();
                throws.push(Throw { heaps, flat: 0.0, chance: (chance * hand.chance).max(FLOOR) });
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
