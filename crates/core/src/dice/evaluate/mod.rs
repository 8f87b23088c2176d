//! From tree to result: one evaluator for every dialect.

mod again;
mod count;
mod grow;
mod mark;
mod pool;
mod select;
mod summary;
mod term;

use std::mem::ManuallyDrop;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use self::again::{Again, is_repeatable};
use self::mark::CritRule;
use self::pool::Member;
pub(super) use self::select::select;
use self::summary::Summary;
pub(crate) use self::summary::degree;
use super::dialect::Rules;
use super::function::Function;
use super::limits::MAX_MODIFIED_DICE;
use super::operator::finite;
use super::tree::{Kind, Node, NodeId, Tree};
use super::{BinaryOperator, Dialect, Dice, DieModifier, DieResult, Formula, PartKind, RollPart, RollResult};
use crate::{Result, Span};

type Part<'a> = &'a RollPart<'a>;
type DiceList<'a> = &'a [&'a DieResult];

/// A part's fields and its total.
type Outcome<'a> = Result<(PartKind<'a>, f64)>;

impl Formula<'_> {
    /// Rolls it. The result lives in `arena`, which can be reset and used again once the result is read.
    pub fn roll<'r>(&'r self, dice: &mut dyn Dice, arena: &'r Bump) -> Result<RollResult<'r>> {
        self.roll_with(dice, arena, true)
    }

    /// The same, with explosions and rerolls only if it `adds_dice`.
    pub(super) fn roll_with<'r>(
        &'r self,
        dice: &mut dyn Dice,
        arena: &'r Bump,
        adds_dice: bool,
    ) -> Result<RollResult<'r>> {
        let mut evaluator = Evaluator::new(self, dice, arena);
        evaluator.adds_dice = adds_dice;
        evaluator.result()
    }

    /// Rolls it once for each place in `totals`.
    pub fn roll_totals(&self, dice: &mut dyn Dice, totals: &mut [f64]) -> Result<()> {
        let (mut arena, mut totals) = (Bump::new(), totals.iter_mut());
        while let Some(total) = totals.next() {
            arena.reset();
            let RollResult { rolls, parts, .. } = self.roll(dice, &arena)?;
            *total = parts.total;
            if is_repeatable(rolls, parts) {
                let mut again = Again::new(dice);
                return totals.try_for_each(|total| again.total(parts).map(|value| *total = value));
            }
        }
        Ok(())
    }
}

pub(crate) struct Evaluator<'a, 'd> {
    formula: &'a Formula<'a>,
    tree: &'a Tree,
    rules: &'static Rules,
    arena: &'a Bump,
    dice: &'d mut dyn Dice,
    /// Every die so far. The dice of the node being rolled are always at its end.
    pub rolls: ArenaVec<'a, &'a DieResult>,
    // The arena frees these.
    inline_rolls: ManuallyDrop<ArenaVec<'a, (Part<'a>, DiceList<'a>)>>,
    crit_rules: ManuallyDrop<ArenaVec<'a, CritRule<'a>>>,
    /// The members of the group that was rolled last.
    members: &'a [Member],
    dice_left: u32,
    modified_dice_left: usize,
    /// Explosions and rerolls happen.
    pub adds_dice: bool,
}

impl<'a, 'd> Evaluator<'a, 'd> {
    pub fn new(formula: &'a Formula<'a>, dice: &'d mut dyn Dice, arena: &'a Bump) -> Self {
        Evaluator {
            formula,
            tree: formula.tree(),
            rules: formula.tree().rules,
            arena,
            dice,
            rolls: ArenaVec::with_capacity_in(16, arena),
            inline_rolls: ManuallyDrop::new(ArenaVec::new_in(arena)),
            crit_rules: ManuallyDrop::new(ArenaVec::new_in(arena)),
            members: &[],
            dice_left: formula.limits.max_dice,
            modified_dice_left: MAX_MODIFIED_DICE,
            adds_dice: true,
        }
    }

    /// Rolls the whole notation.
    pub fn result(mut self) -> Result<RollResult<'a>> {
        let root = self.tree.root();
        let parts = self.roll(root)?;
        let summarised = self.tree.counts || self.tree[root].shape.has_versus;
        let summary = if summarised { Summary::of(parts)? } else { Summary::default() };
        for (position, die) in self.rolls.iter().enumerate() {
            die.position.set(position as u32);
        }
        Ok(RollResult {
            total: parts.total,
            notation: self.formula.notation,
            rolls: self.rolls.into_bump_slice(),
            parts,
            dialect: Some(self.rules.dialect).filter(|&dialect| dialect != Dialect::Standard),
            successes: self.tree.counts.then_some(summary.successes),
            failures: self.tree.counts.then_some(summary.failures),
            degree: summary.degree,
            natural: summary.natural,
        })
    }

    /// Rolls every inline roll, and then one node.
    pub fn roll(&mut self, id: NodeId) -> Result<Part<'a>> {
        if self.inline_rolls.len() < self.tree.inline_rolls.len() {
            self.roll_inline_rolls()?;
        }
        self.part(id)
    }

    fn roll_inline_rolls(&mut self) -> Result<()> {
        for &inline in &self.tree.inline_rolls[self.inline_rolls.len()..] {
            let Kind::InlineRoll(inner, _) = self.tree[inline].kind else { continue };
            let start = self.rolls.len();
            let part = self.part(inner)?;
            let dice = self.dice_from(start);
            dice.iter().for_each(|die| die.sealed.set(true));
            self.rolls.truncate(start);
            self.inline_rolls.push((part, dice));
        }
        Ok(())
    }

    /// The parts that need more than a few steps are made apart, which keeps this recursion's frame small.
    fn part(&mut self, id: NodeId) -> Result<Part<'a>> {
        let node: &'a Node = &self.tree[id];
        match &node.kind {
            &Kind::Number(value) => self.make(node, value, || PartKind::Literal { value }),
            &Kind::Dice { count, sides } => self.dice_term(node, count, sides),
            Kind::Chain(first, rest) => self.chain(id, *first, rest),
            Kind::Modified { target, first, rest } => self.modified(node, *target, first, rest),
            Kind::Variable { name, value } => {
                let value = self.formula.value_of(*value);
                self.place(node, &PartKind::Variable { name, value }, value)
            }
            &Kind::Parentheses(inner) => {
                let inner = self.part(inner)?;
                self.place(node, &PartKind::Grouped { inner }, inner.total)
            }
            &Kind::InlineRoll(_, index) => {
                let (inner, dice) = self.inline_rolls[index];
                dice.iter().for_each(|die| self.list(die));
                self.place(node, &PartKind::Grouped { inner }, inner.total)
            }
            &Kind::Negation(operand) => {
                let operand = self.part(operand)?;
                self.place(node, &PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand }, -operand.total)
            }
            Kind::Call(function, args) => self.call(node, function, args),
            Kind::Group(members) => self.group(node, members),
            &Kind::Versus { roll, dc } => self.versus(node, roll, dc),
        }
    }

    /// Makes a part straight in the arena.
    fn make(&self, node: &'a Node, total: f64, kind: impl FnOnce() -> PartKind<'a>) -> Result<Part<'a>> {
        let (Span { start, end }, total) = (node.span, finite(total, node.span)?);
        Ok(self.arena.alloc_with(|| RollPart { kind: kind(), total, start, end, label: node.label.as_deref() }))
    }

    /// [`Self::make`], compiled once for all but the commonest parts.
    fn place(&self, node: &'a Node, kind: &PartKind<'a>, total: f64) -> Result<Part<'a>> {
        self.make(node, total, || *kind)
    }

    fn chain(&mut self, id: NodeId, first: NodeId, rest: &[(BinaryOperator, NodeId)]) -> Result<Part<'a>> {
        let mut left = self.part(first)?;
        for &(operator, operand) in rest {
            let right = self.part(operand)?;
            let span = self.tree.chain_span(id, operand);
            let total = operator.apply(left.total, right.total, span)?;
            let (start, end) = (span.start, span.end);
            left = self.arena.alloc_with(|| RollPart {
                kind: PartKind::BinaryOp { operator, left, right },
                total,
                start,
                end,
                label: None,
            });
        }
        Ok(left)
    }

    fn call(&mut self, node: &'a Node, function: &'static Function, list: &[NodeId]) -> Result<Part<'a>> {
        let (args, values) = (self.blank_parts(list.len()), self.arena.alloc_slice_fill_copy(list.len(), 0.0));
        for (index, &id) in list.iter().enumerate() {
            args[index] = self.part(id)?;
            values[index] = args[index].total;
        }
        self.place(node, &PartKind::FunctionCall { name: function.name, args }, function.call(values))
    }

    fn group(&mut self, node: &'a Node, list: &[NodeId]) -> Result<Part<'a>> {
        let blank = |_| Member { stand_in: DieResult::new(0.0, 0.0), dice: 0 };
        let (parts, members) = (self.blank_parts(list.len()), self.arena.alloc_slice_fill_with(list.len(), blank));
        let mut total = 0.0;
        for ((&id, part), member) in list.iter().zip(&mut *parts).zip(&mut *members) {
            let start = self.rolls.len();
            *part = self.part(id)?;
            member.stand_in.result.set(part.total);
            member.dice = self.rolls.len() - start;
            total += part.total;
        }
        self.members = members;
        self.place(node, &PartKind::Group { parts, kept_indices: None }, total)
    }

    fn versus(&mut self, node: &'a Node, roll: NodeId, dc: NodeId) -> Result<Part<'a>> {
        let start = self.rolls.len();
        let roll = self.part(roll)?;
        let (mut natural, mut twenties) = (None, 0);
        for die in &self.rolls[start..] {
            if die.can_be_natural() {
                twenties += 1;
                natural = (twenties == 1).then_some(die.face());
            }
        }

        let start = self.rolls.len();
        let dc = self.part(dc)?;
        for die in &self.rolls[start..] {
            die.mark(DieModifier::Dc, true);
            die.sealed.set(true);
        }
        let degree = degree(roll.total, dc.total, natural);
        self.place(node, &PartKind::Versus { roll, dc, degree, natural }, roll.total)
    }

    /// The value of a count, size, threshold or bound. Its dice become meta dice, and it has no part.
    fn parameter(&mut self, id: NodeId) -> Result<f64> {
        match self.tree[id].kind {
            Kind::Number(value) if value.is_finite() => Ok(value),
            _ => self.computed_parameter(id),
        }
    }

    fn computed_parameter(&mut self, id: NodeId) -> Result<f64> {
        let start = self.rolls.len();
        let value = self.part(id)?.total;
        for die in &self.rolls[start..] {
            die.mark(DieModifier::Meta, true);
            die.set_kept(false);
            die.set_outcome(false, false);
            die.sealed.set(true);
        }
        Ok(value)
    }

    /// Puts a die at the end of `rolls`.
    fn list(&mut self, die: &'a DieResult) {
        self.rolls.push(die);
    }

    /// A lasting copy of the dice from a place to the end.
    fn dice_from(&self, start: usize) -> &'a mut [&'a DieResult] {
        match &self.rolls[start..] {
            &[only] => self.arena.alloc([only]),
            dice => self.arena.alloc_slice_fill_with(dice.len(), |index| dice[index]),
        }
    }

    fn blank_parts(&self, count: usize) -> &'a mut [Part<'a>] {
        self.arena.alloc_slice_fill_with(count, |_| RollPart::NOTHING)
    }
}
