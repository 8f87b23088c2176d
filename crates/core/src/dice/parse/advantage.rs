//! `adv` and `dis`, as Foundry's dnd5e system has them. They become keeps: `1d20adv` is `2d20kh1`, and `2d6dis2` is
//! `({2d6,2d6,2d6}kl1)`. Wherever they are written, rerolls act before them and all other modifiers after.

use std::ops::Range;

use super::builder::Builder;
use crate::Span;
use crate::dice::codes::INVALID_MODIFIER;
use crate::dice::modifier::{Modifier, SelectKind, Selector};
use crate::dice::operator::Comparator;
use crate::dice::shape::{Base, Shape};
use crate::dice::tree::{Binding, Kind, NodeId, Sides, Suffix, Test};

const MAX_EXTRA_ROLLS: f64 = 9.0;

impl Builder {
    /// In Avrae, the `adv` of `1d20+1d4 adv` is for the d20.
    pub fn check_own_advantage(&mut self, roll: NodeId, tokens: &Range<usize>) {
        let is_earlier = |end: u32| end <= self.tree[roll].span.start;
        if self.is_spaced(tokens.start)
            && self.tree.nodes.iter().any(|node| node.shape.has_dice && is_earlier(node.span.end))
        {
            let reason = "may be for any of the dice before it; let it touch its own, as in `1d20adv+1d4`";
            self.refuse(INVALID_MODIFIER, self.span(tokens.clone()), reason);
        }
    }

    /// `roll` with its modifiers. Each of `advantages` is the roll to keep, the number of extra rolls, and a span.
    pub fn advantage(&mut self, roll: NodeId, suffixes: &[Suffix], advantages: &[(Selector, f64, Span)]) -> NodeId {
        let (best, extra, span) = advantages[0];
        let (rerolls, mut others): (Vec<Suffix>, Vec<Suffix>) =
            suffixes.iter().partition(|suffix| suffix.modifier.rerolls());
        let candidates = match advantages {
            [_, (.., second), ..] => Err((*second, "can be used only once on a term")),
            _ => self.candidates(roll, &rerolls, extra).map_err(|reason| (span, reason)),
        };
        let Ok(candidates) = candidates.map_err(|(span, reason)| self.refuse(INVALID_MODIFIER, span, reason)) else {
            return roll;
        };
        let (modifier, amount) = (Modifier::Select(SelectKind::Keep, best), Some(self.number(1.0, span)));
        let mut kept = self.apply(candidates, &[Suffix { modifier, amount, test: None, span }]);
        if !self.tree[kept].shape.is_term() {
            kept = self.as_term(kept, roll, &mut others);
        }
        self.apply(kept, &others)
    }

    /// Makes a group of rolls of `dice` a term like them, so that `modifiers` act on the single dice that it keeps.
    fn as_term(&mut self, group: NodeId, dice: NodeId, modifiers: &mut [Suffix]) -> NodeId {
        // A bare `cs` can't find the highest face through a group.
        if let Kind::Dice { sides: Sides::Numbered(value), .. } = self.tree[dice].kind {
            for count in modifiers.iter_mut().filter(|suffix| suffix.modifier == Modifier::Successes) {
                count.test.get_or_insert(Test { operator: Comparator::Equal, value });
            }
        }
        let term = self.push(Kind::Parentheses(group), self.tree[group].span);
        let Shape { depth, height, .. } = self.tree[term].shape;
        self.tree.nodes[term.0 as usize].shape = Shape { depth, height, ..self.tree[dice].shape };
        term
    }

    /// The pool or group from which one roll is kept.
    fn candidates(&mut self, roll: NodeId, rerolls: &[Suffix], extra: f64) -> Result<NodeId, &'static str> {
        let (&Kind::Dice { count, sides }, Base::Dice) = (&self.tree[roll].kind, self.tree[roll].shape.base) else {
            return Err("must come straight after numbered dice, as in `1d20adv+5`");
        };
        if extra.fract() != 0.0 || !(1.0..=MAX_EXTRA_ROLLS).contains(&extra) {
            return Err("takes a whole number of extra rolls, from 1 to 9");
        }
        if matches!(self.tree[count].kind, Kind::Number(1.0)) {
            let count = self.number(extra + 1.0, self.tree[count].span);
            self.tree.nodes[roll.0 as usize].kind = Kind::Dice { count, sides };
            return Ok(self.apply(roll, rerolls));
        }

        // Each member is rolled alone, so they can share no cap and no rolled number.
        let mut is_shared = rerolls.iter().any(|reroll| reroll.amount.is_some());
        is_shared |= rerolls.iter().filter_map(|reroll| reroll.test).any(|test| self.tree[test.value].shape.random);
        self.tree[roll].kind.parameters(&mut |parameter| is_shared |= self.tree[parameter].shape.random);
        if is_shared {
            return Err("on several dice can't go with rolled numbers or a cap on rerolls");
        }
        if self.is_negative(count) {
            return Err("can't follow a negative number of dice");
        }
        let mut members = vec![self.apply(roll, rerolls)];
        for _ in 0..extra as usize {
            let dice = self.push(Kind::Dice { count, sides }, self.tree[roll].span);
            members.push(self.apply(dice, rerolls));
        }
        let span = self.tree[members[0]].span;
        Ok(self.push(Kind::Group(members), span))
    }

    fn is_negative(&self, count: NodeId) -> bool {
        let mut pasted = |id| match self.tree[id].kind {
            Kind::Variable { value: Binding::Pasted(value), .. } => Ok(value),
            _ => Ok(f64::NAN),
        };
        self.tree.arithmetic(count, &mut pasted).is_ok_and(|count| count < 0.0)
    }
}
