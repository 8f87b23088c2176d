//! A pool as batches of dice that are alike. A pool that can take several forms is a list of hands.

use super::die::DieKind;
use super::step::Step;
use crate::dice::Faces;
use crate::dice::codes::DICE_LIMIT_EXCEEDED;
use crate::dice::tree::{Kind, NodeId, Sides};
use crate::odds::algebra::sketch;
use crate::odds::budget::Price;
use crate::odds::outcome::{Odds, Outcome, certain, floored};
use crate::odds::solver::{Question, Solver};
use crate::{Result, Span};

/// Independent dice with the same odds. Their count is infinite in the tail of an explosion.
#[derive(PartialEq)]
pub(super) struct Batch {
    pub die: Odds,
    pub kind: DieKind,
    pub count: f64,
    /// The step at hand has yet to test these dice, which it added itself or not.
    pub waiting: Option<bool>,
}

pub(super) struct Hand {
    pub batches: Vec<Batch>,
    /// What the dice are worth that were set aside, as they are sure to be kept.
    pub aside: Odds,
    pub chance: f64,
    /// Dice of equal rank stand in the order of their batches.
    pub is_ordered: bool,
    /// How many more dice the step at hand may roll.
    pub cap: f64,
}

impl Hand {
    pub fn new() -> Self {
        Hand { batches: Vec::new(), aside: certain(0.0), chance: 1.0, is_ordered: true, cap: 0.0 }
    }

    /// Puts dice at the end.
    pub fn join(&mut self, batch: Batch) {
        match self.batches.last_mut() {
            _ if batch.count == 0.0 => {}
            Some(last) if (last.kind, last.waiting) == (batch.kind, batch.waiting) && last.die == batch.die => {
                last.count += batch.count;
            }
            _ => self.batches.push(batch),
        }
    }
}

impl<'a> Solver<'a> {
    /// A copy of a hand that goes on to happen with some chance.
    pub(super) fn branch(&mut self, hand: &Hand, chance: f64) -> Hand {
        let (aside, chance) = (hand.aside.clone(), floored(hand.chance * chance));
        let mut branch = Hand { batches: Vec::new(), aside, chance, ..*hand };
        self.join_all(&mut branch, &hand.batches);
        branch
    }

    pub(super) fn join_all(&mut self, hand: &mut Hand, batches: &[Batch]) {
        batches.iter().for_each(|batch| self.join(hand, &batch.die, batch.count, batch));
    }

    /// Gives a hand `count` dice with the odds of `die`, and otherwise like those of a batch.
    pub(super) fn join(&mut self, hand: &mut Hand, die: &[Outcome], count: f64, like: &Batch) {
        if self.budget.afford(die.len() + 4, Price::Sorted) {
            hand.join(Batch { die: die.to_vec(), count, ..*like });
        }
    }

    /// The dice of a term, or those of several operands side by side, before any modifier above them.
    /// They join `hand`. If only their total is wanted, `last_steps` are all that come before it.
    pub(super) fn base_hands(
        &mut self,
        base: NodeId,
        operands: &[NodeId],
        mut hand: Hand,
        last_steps: Option<&[Step<'a>]>,
    ) -> Vec<Hand> {
        if let Kind::Dice { count, sides } = self.tree[base].kind {
            hand.join(self.term(count, sides, last_steps.is_some_and(<[_]>::is_empty)));
        }
        let mut hands = vec![hand];
        for &operand in operands {
            let (others, surplus) = (self.hands(operand), last_steps.and_then(|steps| self.surplus(steps)));
            let others = self.without_surplus(others, surplus);
            self.budget.afford(hands.len().saturating_mul(others.len()), Price::List);
            for hand in &std::mem::take(&mut hands) {
                for other in if self.budget.fault.is_none() { &others[..] } else { &[] } {
                    let mut both = self.branch(hand, other.chance);
                    both.is_ordered &= other.is_ordered;
                    both.aside = self.sum(&hand.aside, &other.aside);
                    self.join_all(&mut both, &other.batches);
                    hands.push(both);
                }
            }
        }
        hands
    }

    /// The forms that the dice of a node can take, after all its modifiers.
    pub(super) fn hands(&mut self, id: NodeId) -> Vec<Hand> {
        let mut steps = Vec::new();
        let (base, operands) = self.peel(id, &mut steps, false);
        let hands = self.base_hands(base, &operands, Hand::new(), None);
        steps.iter().fold(hands, |hands, step| self.play(hands, step))
    }

    fn term(&mut self, count: NodeId, sides: Sides, is_bare: bool) -> Batch {
        let rules = self.tree.rules;
        let kind = match sides {
            Sides::Numbered(id) => {
                DieKind::of(Faces { lowest: 1.0, count: self.whole(id, &|sides, span| rules.sides(sides, span)) })
            }
            Sides::Listed(list) => DieKind::listed(list, self.tree.faces(list)),
            Sides::Fate => DieKind::of(Faces::FATE),
            Sides::Coin => DieKind::of(Faces::COIN),
        };
        let faces = kind.range;
        let count = self.whole(count, &|count, span| rules.dice_count(count, span)).abs();
        let count = if faces.count == 0.0 { 0.0 } else { count };
        if count.is_finite() && count > f64::from(self.formula.limits.max_dice) {
            self.budget.refuse(DICE_LIMIT_EXCEEDED, "this can roll more dice than `limits.maxDice` allows");
        }
        let die = match count {
            0.0 => Vec::new(),
            _ if is_bare && self.question == Question::Preview && faces.count.is_finite() && kind.list.is_none() => {
                sketch(faces.lowest, (faces.lowest + faces.highest()) / 2.0, faces.highest())
            }
            _ => self.fresh(kind),
        };
        Batch { die, kind, count, waiting: None }
    }

    /// A chosen number as the dialect reads it, unless it is an endless tail.
    fn whole(&mut self, id: NodeId, read: &dyn Fn(f64, Span) -> Result<f64>) -> f64 {
        let value = self.value(id);
        let read = self.budget.check(read(if value.is_finite() { value } else { value.signum() }, self.tree[id].span));
        if value.is_finite() { read } else { f64::INFINITY }
    }

    /// What a step makes of each hand.
    pub(super) fn play(&mut self, hands: Vec<Hand>, step: &Step<'a>) -> Vec<Hand> {
        let mut played = Vec::new();
        for mut hand in hands {
            // A new die at the end of the term matters if caps or ties can tell it from the others.
            let is_plain = |batch: &Batch| batch.die.iter().all(|outcome| outcome.rank == outcome.value);
            let moves = self.tree.rules.appends_dice && (self.has_cap || !hand.batches.iter().all(is_plain));
            if self.needs_evaluator {
                break;
            } else if step.selects() {
                self.kept_hands(&hand, step, &mut played);
            } else if step.adds_dice() || (step.first.modifier.rerolls() && moves) {
                self.grow(hand, step, &mut played);
            } else {
                hand.batches.iter_mut().for_each(|batch| batch.die = self.changed(&batch.die, batch.kind, step));
                played.push(hand);
            }
        }
        played
    }
}
