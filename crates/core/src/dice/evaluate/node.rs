//! Rolls a node of the tree into a part.

use bumpalo::collections::Vec as ArenaVec;

use super::evaluator::{Evaluator, Member, Part};
use super::summary::degree;
use crate::Result;
use crate::dice::function::Function;
use crate::dice::operator::BinaryOperator;
use crate::dice::result::{DieModifier, DieResult, PartKind, RollPart, natural};
use crate::dice::tree::{Kind, Node, NodeId};

impl<'a> Evaluator<'a, '_> {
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
    pub(super) fn part(&mut self, id: NodeId) -> Result<Part<'a>> {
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
    #[inline]
    pub(super) fn parameter(&mut self, id: NodeId) -> Result<f64> {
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
}
