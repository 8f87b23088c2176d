//! What every modifier starts from: its target's dice, and its own numbers worked out.

use bumpalo::collections::Vec as ArenaVec;

use super::evaluator::{DiceList, Evaluator, Member, Outcome, Part};
use crate::dice::codes::DICE_LIMIT_EXCEEDED;
use crate::dice::limits::MAX_MODIFIED_DICE;
use crate::dice::operator::Comparison;
use crate::dice::result::{DieResult, PartKind};
use crate::dice::tree::{Argument, Modifier, NodeId, Suffix};
use crate::{Diagnostic, Result, Span};

/// What a modifier acts on.
pub(super) struct Pool<'a> {
    /// The modifier's node.
    pub modifier: NodeId,
    /// The node of its target.
    pub id: NodeId,
    pub target: Part<'a>,
    /// Where its dice start in the evaluator's list.
    pub start: usize,
    /// The members of its group, if their totals are judged and not its dice.
    pub members: Option<&'a [Member]>,
    /// The span of the target with the modifier.
    pub span: Span,
}

impl<'a> Evaluator<'a, '_> {
    #[inline(never)]
    pub(super) fn modified(
        &mut self,
        modifier: NodeId,
        id: NodeId,
        first: &Suffix,
        rest: &[Suffix],
    ) -> Result<Part<'a>> {
        let node = &self.tree[modifier];
        let span = node.span;
        let suffix = |index: usize| index.checked_sub(1).map_or(first, |index| &rest[index]);
        let blank = Argument { modifier: first.modifier, amount: None, test: None };
        let mut alone = [blank];
        let arguments =
            if rest.is_empty() { &mut alone } else { self.arena.alloc_slice_fill_copy(rest.len() + 1, blank) };
        // Numbers to keep are drawn before their target, the rightmost first; all others after it.
        let early = if let Modifier::Select(..) = first.modifier { arguments.len() } else { 0 };
        for index in (0..early).rev() {
            arguments[index] = self.argument(suffix(index))?;
        }
        let start = self.rolls.len();
        let target = self.part(id)?;
        let (members, dice) = (self.members, self.rolls.len() - start);
        for (index, argument) in arguments.iter_mut().enumerate().skip(early) {
            *argument = self.argument(suffix(index))?;
        }
        // A modifier's meta dice are listed ahead of its pool.
        let meta = self.rolls.len() - start - dice;
        if meta > 0 {
            self.rolls[start..].rotate_right(meta);
        }
        self.members = members;
        let members = self.tree.judged_members(id).map(|_| members);
        self.look_at(dice.saturating_add(members.map_or(0, <[_]>::len)).saturating_mul(arguments.len()), span)?;
        let (kind, total) =
            self.apply(&Pool { modifier, id, target, start: start + meta, members, span }, arguments)?;
        self.make(node, kind, total)
    }

    fn apply(&mut self, pool: &Pool<'a>, arguments: &[Argument]) -> Outcome<'a> {
        let (first, target) = (arguments[0], pool.target);
        match first.modifier {
            Modifier::Select(..) => Ok(self.keep_and_drop(pool, arguments)),
            Modifier::Explode(_) | Modifier::ExplodeOnce => self.explode(pool, first),
            Modifier::Reroll | Modifier::RerollOnce => self.reroll(pool, arguments),
            Modifier::Bound(bound) => Ok(self.bound(pool, bound, first.amount.unwrap_or(0.0))),
            Modifier::Sort(order) => Ok(self.sort(pool, order)),
            Modifier::Critical | Modifier::Fumble => self.crit_thresholds(pool, arguments),
            Modifier::Successes | Modifier::Failures => self.count_successes(pool, first, arguments.get(1)),
            Modifier::Tally(rule) => Ok(self.tally(pool, rule, first.test)),
            Modifier::Match | Modifier::CountMatches => Ok(self.find_sets(pool, first)),
            Modifier::Margin => {
                let threshold = first.test.unwrap_or(Comparison::equal_to(0.0));
                Ok((PartKind::Margin { threshold, target }, threshold.margin(target.total)))
            }
        }
    }

    fn argument(&mut self, suffix: &Suffix) -> Result<Argument> {
        let mut amount = suffix.amount.map(|id| self.parameter(id)).transpose()?;
        if let (Modifier::Select(kind, _), Some(count)) = (suffix.modifier, &mut amount) {
            *count = self.rules.select_count(kind, *count, suffix.span)?;
        }
        let test = match suffix.test {
            Some(test) => Some(Comparison { operator: test.operator, value: self.parameter(test.value)? }),
            None => None,
        };
        Ok(Argument { modifier: suffix.modifier, amount, test })
    }

    /// Charges for work that the limit on dice does not bound, as each modifier goes over its whole pool.
    pub(super) fn look_at(&mut self, dice: usize, span: Span) -> Result<()> {
        self.modified_dice_left = self.modified_dice_left.checked_sub(dice).ok_or_else(|| {
            let message = format!("the modifiers of one roll may look at {MAX_MODIFIED_DICE} dice between them");
            Diagnostic::error(DICE_LIMIT_EXCEEDED, message).param("limit", MAX_MODIFIED_DICE).at(span)
        })?;
        Ok(())
    }

    /// The dice, or the stand-ins for members, that a modifier judges.
    pub(super) fn in_play(&self, pool: &Pool<'a>) -> DiceList<'a> {
        let mut dice =
            ArenaVec::with_capacity_in(pool.members.map_or(self.rolls.len() - pool.start, <[_]>::len), self.arena);
        match pool.members {
            Some(members) => dice.extend(members.iter().map(|member| &member.stand_in).filter(|die| die.in_play())),
            None => dice.extend(self.rolls[pool.start..].iter().filter(|die| die.in_play())),
        }
        dice.into_bump_slice()
    }

    /// What the pool is worth now.
    pub(super) fn total(&self, pool: &Pool<'a>) -> f64 {
        let add = |sum: f64, die: &DieResult| if die.in_play() { sum + die.worth() } else { sum };
        match pool.members {
            Some(members) => members.iter().fold(0.0, |sum, member| add(sum, &member.stand_in)),
            None => self.sign(pool) * self.rolls[pool.start..].iter().fold(0.0, |sum, die| add(sum, die)),
        }
    }

    /// -1 for a term with a negative number of dice.
    pub(super) fn sign(&self, pool: &Pool<'a>) -> f64 {
        if self.rules.negative_counts && is_negated(pool.target) { -1.0 } else { 1.0 }
    }
}

fn is_negated(pool: Part<'_>) -> bool {
    let negated = |part: Part<'_>| match part.kind {
        PartKind::Dice { count, .. } | PartKind::FateDice { count, .. } | PartKind::Coin { count, .. } => count < 0.0,
        _ => false,
    };
    pool.layers().any(negated)
}
