//! From tree to result: one evaluator for every dialect.

mod count;
mod grow;
mod mark;
mod pool;
mod repeated;
mod select;
mod summary;
mod term;
mod totals;

use std::mem::ManuallyDrop;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use self::mark::CritRule;
use self::pool::Member;
pub use self::repeated::roll_repeated;
pub(super) use self::select::select;
use self::summary::Summary;
pub(crate) use self::summary::degree;
use super::dialect::Dialect;
use super::dialect::Rules;
use super::formula::Formula;
use super::function::Function;
use super::limits::MAX_MODIFIED_DICE;
use super::operator::BinaryOperator;
use super::operator::finite;
use super::random::Dice;
use super::result::{DieModifier, DieResult, PartKind, ReplayData, RollPart, RollResult, natural};
use super::tree::{Kind, Node, NodeId, Tree};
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
    /// Every face so far, in draw order.
    drawn: ManuallyDrop<ArenaVec<'a, f64>>,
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
            drawn: ManuallyDrop::new(ArenaVec::with_capacity_in(16, arena)),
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
        // The parts show the order of all draws but those of compounded faces and meta dice.
        let mut hides_draws = self.drawn.len() > self.rolls.len();
        for (die, position) in self.rolls.iter().zip(0..) {
            die.position.set(position);
            hides_draws |= die.is(DieModifier::Meta);
        }
        let mut replay = self.formula.reads.as_ref().map(|reads| reads.stored(self.arena));
        if hides_draws {
            let faces = ManuallyDrop::into_inner(self.drawn).into_bump_slice();
            replay = Some(ReplayData { faces, ..replay.unwrap_or_default() });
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
            replay,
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
            &Kind::Number(value) => self.make(node, PartKind::Literal { value }, value),
            &Kind::Dice { count, sides } => self.dice_term(id, count, sides),
            Kind::Chain(first, rest) => self.chain(id, *first, rest),
            Kind::Modified { target, first, rest } => self.modified(id, *target, first, rest),
            Kind::Variable { name, value } => {
                let value = self.formula.value_of(*value);
                self.make(node, PartKind::Variable { name, value }, value)
            }
            &Kind::Parentheses(inner) => {
                let inner = self.part(inner)?;
                self.make(node, PartKind::Grouped { inner }, inner.total)
            }
            &Kind::InlineRoll(_, index) => {
                let (inner, dice) = self.inline_rolls[index];
                self.rolls.extend_from_slice(dice);
                self.make(node, PartKind::Grouped { inner }, inner.total)
            }
            &Kind::Negation(operand) => {
                let operand = self.part(operand)?;
                self.make(node, PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand }, -operand.total)
            }
            Kind::Call(function, args) => self.call(node, function, args),
            Kind::Group(members) => self.group(node, members),
            &Kind::Versus { roll, dc } => self.versus(node, roll, dc),
        }
    }

    fn make(&self, node: &'a Node, kind: PartKind<'a>, total: f64) -> Result<Part<'a>> {
        let (Span { start, end }, total) = (node.span, finite(total, node.span)?);
        Ok(self.arena.alloc(RollPart { kind, total, start, end, label: node.label.as_deref() }))
    }

    fn chain(&mut self, id: NodeId, first: NodeId, rest: &[(BinaryOperator, NodeId)]) -> Result<Part<'a>> {
        let mut left = self.part(first)?;
        for &(operator, operand) in rest {
            let right = self.part(operand)?;
            let span = self.tree.chain_span(id, operand);
            let total = operator.apply(left.total, right.total, span)?;
            let kind = PartKind::BinaryOp { operator, left, right };
            left = self.arena.alloc(RollPart { kind, total, start: span.start, end: span.end, label: None });
        }
        Ok(left)
    }

    fn call(&mut self, node: &'a Node, function: &'static Function, list: &[NodeId]) -> Result<Part<'a>> {
        let args = self.arena.alloc_slice_try_fill_iter(list.iter().map(|&id| self.part(id)))?;
        let values = self.arena.alloc_slice_fill_iter(args.iter().map(|arg| arg.total));
        self.make(node, PartKind::FunctionCall { name: function.name, args }, function.call(values))
    }

    fn group(&mut self, node: &'a Node, list: &[NodeId]) -> Result<Part<'a>> {
        let mut members = ArenaVec::with_capacity_in(list.len(), self.arena);
        let parts = self.arena.alloc_slice_try_fill_iter(list.iter().map(|&id| {
            let start = self.rolls.len();
            self.part(id).inspect(|part| {
                members.push(Member { stand_in: DieResult::new(0.0, part.total), dice: self.rolls.len() - start });
            })
        }))?;
        let total = parts.iter().map(|part| part.total).sum();
        self.members = members.into_bump_slice();
        self.make(node, PartKind::Group { parts, kept_indices: None }, total)
    }

    fn versus(&mut self, node: &'a Node, roll: NodeId, dc: NodeId) -> Result<Part<'a>> {
        let start = self.rolls.len();
        let roll = self.part(roll)?;
        let natural = natural(&self.rolls[start..]);

        let start = self.rolls.len();
        let dc = self.part(dc)?;
        for die in &self.rolls[start..] {
            die.mark(DieModifier::Dc, true);
            die.sealed.set(true);
        }
        let degree = degree(roll.total, dc.total, natural);
        self.make(node, PartKind::Versus { roll, dc, degree }, roll.total)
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

    /// A lasting copy of the dice from an index to the end.
    fn dice_from(&self, start: usize) -> &'a mut [&'a DieResult] {
        self.arena.alloc_slice_copy(&self.rolls[start..])
    }
}
