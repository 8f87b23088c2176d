//! `adv` and `dis`, as Foundry's dnd5e system has them. They become keeps: `1d20adv` is `2d20kh1`, and `2d6dis2` is
//! `{2d6,2d6,2d6}kl1`. Wherever they are written, rerolls act before them and all other modifiers after.

use super::builder::Builder;
use crate::Span;
use crate::dice::codes::INVALID_MODIFIER;
use crate::dice::modifier::{Modifier, SelectKind, Selector};
use crate::dice::shape::Base;
use crate::dice::tree::{Kind, NodeId, Suffix};

const MAX_EXTRA_ROLLS: f64 = 9.0;

impl Builder {
    /// `roll` with its modifiers. Each of `advantages` is the roll to keep, the number of extra rolls, and a span.
    pub fn advantage(&mut self, roll: NodeId, suffixes: &[Suffix], advantages: &[(Selector, f64, Span)]) -> NodeId {
        let (best, extra, span) = advantages[0];
        let (rerolls, others): (Vec<Suffix>, Vec<Suffix>) =
            suffixes.iter().partition(|suffix| suffix.modifier.rerolls());
        let candidates = match advantages {
            [_, (.., second), ..] => Err((*second, "can be used only once on a term")),
            _ => self.candidates(roll, &rerolls, extra, !others.is_empty()).map_err(|reason| (span, reason)),
        };
        match candidates {
            Ok(candidates) => {
                let (modifier, amount) = (Modifier::Select(SelectKind::Keep, best), Some(self.number(1.0, span)));
                let kept = self.apply(candidates, &[Suffix { modifier, amount, test: None, span }]);
                self.apply(kept, &others)
            }
            Err((span, reason)) => {
                self.refuse(INVALID_MODIFIER, span, reason);
                roll
            }
        }
    }

    /// The pool or group from which one roll is kept.
    fn candidates(
        &mut self,
        roll: NodeId,
        rerolls: &[Suffix],
        extra: f64,
        has_more: bool,
    ) -> Result<NodeId, &'static str> {
        let (Kind::Dice { count, sides }, Base::Dice) = (&self.tree[roll].kind, self.tree[roll].shape.base) else {
            return Err("must come straight after numbered dice, as in `1d20adv+5`");
        };
        let (count, sides) = (*count, *sides);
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
        if is_shared || has_more {
            return Err("on several dice goes only with fixed numbers and plain rerolls");
        }
        let mut members = vec![self.apply(roll, rerolls)];
        for _ in 0..extra as usize {
            let dice = self.push(Kind::Dice { count, sides }, self.tree[roll].span);
            members.push(self.apply(dice, rerolls));
        }
        let span = self.tree[members[0]].span;
        Ok(self.push(Kind::Group(members), span))
    }
}
