//! The modifiers that put dice in order: keeping and dropping, sorting, and finding sets.

use std::cmp::Ordering;

use bumpalo::Bump;

use super::evaluator::{Evaluator, Member, Part};
use super::pool::Pool;
use crate::dice::dialect::Rules;
use crate::dice::modifier::{SelectKind, Selector, SortOrder};
use crate::dice::result::{DieModifier, DieResult, PartKind, RollPart, SelectSpec};
use crate::dice::tree::{Argument, Modifier};

/// Drops what `specs` leave out. Each judges all of `dice`, whatever the others drop.
pub(in crate::dice) fn select(dice: &[&DieResult], specs: &[SelectSpec], rules: &Rules, arena: &Bump) {
    for spec in specs {
        let keeps = spec.kind == SelectKind::Keep;
        let ranked = with_keys(dice, spec.selector, keeps && rules.keeps_latest, rules, arena);
        let count = (spec.count as usize).min(dice.len());
        if count < dice.len() {
            ranked.select_nth_unstable_by(count, by_key);
        }
        let (chosen, others) = ranked.split_at(count);
        (if keeps { others } else { chosen }).iter().for_each(|ranked| ranked.die.set_kept(false));
    }
}

struct Ranked<'a> {
    die: &'a DieResult,
    key: (f64, u32),
}

fn by_key(first: &Ranked<'_>, second: &Ranked<'_>) -> Ordering {
    first.key.partial_cmp(&second.key).unwrap_or(Ordering::Equal)
}

/// Dice with keys that rise from one end of their values. Of equal dice the earliest comes first, or the latest.
fn with_keys<'a, 'd>(
    dice: &[&'d DieResult],
    from: Selector,
    latest: bool,
    rules: &Rules,
    arena: &'a Bump,
) -> &'a mut [Ranked<'d>] {
    let sign = if from == Selector::Highest { -1.0 } else { 1.0 };
    arena.alloc_slice_fill_with(dice.len(), |index| {
        let tie = if latest { !(index as u32) } else { index as u32 };
        Ranked { die: dice[index], key: (sign * rules.judged(dice[index]), tie) }
    })
}

/// Dice from one end of their values to the other, with equal ones in their order.
fn rank<'a, 'd>(dice: &[&'d DieResult], from: Selector, rules: &Rules, arena: &'a Bump) -> &'a [Ranked<'d>] {
    let ranked = with_keys(dice, from, false, rules, arena);
    ranked.sort_unstable_by(by_key);
    ranked
}

impl<'a> Evaluator<'a, '_> {
    pub(super) fn keep_and_drop(&mut self, pool: &Pool<'a>, arguments: &[Argument]) -> (PartKind<'a>, f64) {
        let specs = self.arena.alloc_slice_fill_iter(arguments.iter().map(|argument| {
            let (kind, selector) = match argument.modifier {
                Modifier::Select(kind, selector) => (kind, selector),
                _ => (SelectKind::Drop, Selector::Lowest),
            };
            SelectSpec { kind, selector, count: argument.amount.unwrap_or(0.0) }
        }));
        select(self.in_play(pool), specs, self.rules, self.arena);
        let total = self.total(pool);
        let target = match pool.members {
            Some(members) => self.drop_members(pool.target, members),
            None => pool.target,
        };
        (PartKind::Modifier { specs, target }, total)
    }

    /// Drops the dice of each member that lost, and gives `target` with its group brought up to date.
    fn drop_members(&self, target: Part<'a>, members: &[Member]) -> Part<'a> {
        let mut updated: RollPart<'a> = *target;
        if let Some(inner) = updated.kind.target_mut() {
            *inner = self.drop_members(inner, members);
        } else if let PartKind::Group { kept_indices, .. } = &mut updated.kind {
            let mut kept = bumpalo::collections::Vec::with_capacity_in(members.len(), self.arena);
            let mut dice = &self.rolls[self.rolls.len() - members.iter().map(|member| member.dice).sum::<usize>()..];
            for (member, index) in members.iter().zip(0..) {
                let own;
                (own, dice) = dice.split_at(member.dice);
                if member.stand_in.in_play() {
                    kept.push(index);
                    continue;
                }
                for die in own {
                    die.set_kept(false);
                    die.set_outcome(false, false);
                }
            }
            if members.len() > 1 {
                updated.total =
                    kept.iter().fold(0.0, |sum, &index| sum + members[index as usize].stand_in.result.get());
                *kept_indices = Some(kept.into_bump_slice());
            }
        }
        self.arena.alloc(updated)
    }

    /// The dice of a difficulty stay where they are.
    pub(super) fn sort(&mut self, pool: &Pool<'a>, order: SortOrder) -> (PartKind<'a>, f64) {
        let moves = |die: &DieResult| !die.is(DieModifier::Dc);
        let mut dice = bumpalo::collections::Vec::new_in(self.arena);
        dice.extend(self.rolls[pool.start..].iter().filter(|die| moves(die)));
        let from = if order == SortOrder::Ascending { Selector::Lowest } else { Selector::Highest };
        let ranked = rank(&dice, from, self.rules, self.arena);
        let places = self.rolls[pool.start..].iter_mut().filter(|die| moves(die));
        places.zip(ranked).for_each(|(place, ranked)| *place = ranked.die);
        (PartKind::Sort { order, rolls: self.dice_from(pool.start), target: pool.target }, pool.target.total)
    }

    pub(super) fn find_sets(&mut self, pool: &Pool<'a>, argument: Argument) -> (PartKind<'a>, f64) {
        let (size, condition) = (argument.amount.unwrap_or(2.0), argument.test);
        let ranked = rank(self.in_play(pool), Selector::Lowest, self.rules, self.arena);
        let mut sets = 0;
        for equal in ranked.chunk_by(|first, second| first.key.0 == second.key.0) {
            if equal.len() as f64 >= size && condition.is_none_or(|condition| condition.holds(equal[0].key.0)) {
                sets += 1;
                equal.iter().for_each(|ranked| ranked.die.mark(DieModifier::Matched, true));
            }
        }
        let (counted, target) = (argument.modifier == Modifier::CountMatches, pool.target);
        (PartKind::Match { size, sets, counted, target, condition }, if counted { sets.into() } else { target.total })
    }
}
