//! From tree to result: one evaluator for every dialect.

mod count;
mod grow;
mod mark;
mod pool;
mod select;
mod summary;
mod term;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use self::mark::CritRule;
use self::pool::Member;
pub(super) use self::select::select;
use self::summary::Summary;
pub(crate) use self::summary::degree;
use super::dialect::Rules;
use super::limits::MAX_MODIFIED_DICE;
use super::operator::finite;
use super::tree::{Kind, Node, NodeId, Tree};
use super::{BinaryOperator, Dialect, Dice, DieModifier, DieResult, Formula, PartKind, RollPart, RollResult};
use crate::{Result, Span};

type Part<'a> = &'a RollPart<'a>;
type DiceList<'a> = &'a [&'a DieResult];

/// A part's fields and its total.
type Outcome<'a> = Result<(PartKind<'a>, f64)>;

pub(crate) struct Evaluator<'a, 'd> {
    formula: &'a Formula<'a>,
    tree: &'a Tree,
    rules: &'static Rules,
    arena: &'a Bump,
    dice: &'d mut dyn Dice,
    /// Every die so far. The dice of the node being rolled are always at its end.
    pub rolls: ArenaVec<'a, &'a DieResult>,
    inline_rolls: ArenaVec<'a, (Part<'a>, DiceList<'a>)>,
    crit_rules: ArenaVec<'a, CritRule<'a>>,
    /// The members of the group that was rolled last.
    members: &'a [Member],
    dice_left: u32,
    modified_dice_left: usize,
    /// Explosions and rerolls happen.
    pub adds_dice: bool,
}

impl<'a, 'd> Evaluator<'a, 'd> {
    #[inline(always)]
    pub fn new(formula: &'a Formula<'a>, dice: &'d mut dyn Dice, arena: &'a Bump) -> Self {
        Evaluator {
            formula,
            tree: formula.tree(),
            rules: formula.tree().rules,
            arena,
            dice,
            rolls: ArenaVec::with_capacity_in(16, arena),
            inline_rolls: ArenaVec::new_in(arena),
            crit_rules: ArenaVec::new_in(arena),
            members: &[],
            dice_left: formula.limits.max_dice,
            modified_dice_left: MAX_MODIFIED_DICE,
            adds_dice: true,
        }
    }

    /// Rolls the whole notation.
    #[inline(always)]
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
        for &inline in &self.tree.inline_rolls[self.inline_rolls.len()..] {
            let Kind::InlineRoll(inner, _) = self.tree[inline].kind else { continue };
            let start = self.rolls.len();
            let part = self.part(inner)?;
            let dice = self.dice_from(start);
            dice.iter().for_each(|die| die.sealed.set(true));
            self.rolls.truncate(start);
            self.inline_rolls.push((part, dice));
        }
        self.part(id)
    }

    /// The commonest parts are made here, each straight into the arena, and the rest apart.
    fn part(&mut self, id: NodeId) -> Result<Part<'a>> {
        let node: &'a Node = &self.tree[id];
        match &node.kind {
            &Kind::Number(value) => self.make(node, value, || PartKind::Literal { value }),
            &Kind::Dice { count, sides } => self.dice_term(node, count, sides),
            Kind::Chain(first, rest) => self.chain(id, *first, rest),
            Kind::Modified { target, first, rest } => self.modified(node, *target, first, rest),
            _ => self.other_part(node),
        }
    }

    #[inline(always)]
    fn make(&self, node: &'a Node, total: f64, kind: impl FnOnce() -> PartKind<'a>) -> Result<Part<'a>> {
        let (Span { start, end }, total) = (node.span, finite(total, node.span)?);
        Ok(self.arena.alloc_with(|| RollPart { kind: kind(), total, start, end, label: node.label.as_deref() }))
    }

    #[inline(never)]
    fn other_part(&mut self, node: &'a Node) -> Result<Part<'a>> {
        let (kind, total) = match &node.kind {
            Kind::Variable { name, value } => {
                let value = self.formula.value_of(*value);
                (PartKind::Variable { name, value }, value)
            }

            &Kind::Parentheses(inner) => {
                let inner = self.part(inner)?;
                (PartKind::Grouped { inner }, inner.total)
            }
            &Kind::InlineRoll(_, index) => {
                let (inner, dice) = self.inline_rolls[index];
                self.rolls.extend_from_slice_copy(dice);
                (PartKind::Grouped { inner }, inner.total)
            }
            &Kind::Negation(operand) => {
                let operand = self.part(operand)?;
                (PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand }, -operand.total)
            }

            Kind::Call(function, args) => {
                let args = self.parts(args)?.0;
                let values = self.arena.alloc_slice_fill_iter(args.iter().map(|arg| arg.total));
                (PartKind::FunctionCall { name: function.name, args }, function.call(values))
            }
            Kind::Group(members) => {
                let parts;
                (parts, self.members) = self.parts(members)?;
                (PartKind::Group { parts, kept_indices: None }, parts.iter().map(|part| part.total).sum())
            }
            &Kind::Versus { roll, dc } => self.versus(roll, dc)?,
            _ => (PartKind::Literal { value: 0.0 }, f64::NAN),
        };
        self.make(node, total, || kind)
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

    fn parts(&mut self, list: &[NodeId]) -> Result<(&'a [Part<'a>], &'a [Member])> {
        let mut parts = ArenaVec::with_capacity_in(list.len(), self.arena);
        let mut members = ArenaVec::with_capacity_in(list.len(), self.arena);
        for &id in list {
            let start = self.rolls.len();
            let part = self.part(id)?;
            parts.push(part);
            members.push(Member { stand_in: DieResult::new(0.0, part.total), dice: self.rolls.len() - start });
        }
        Ok((parts.into_bump_slice(), members.into_bump_slice()))
    }

    fn versus(&mut self, roll: NodeId, dc: NodeId) -> Outcome<'a> {
        let start = self.rolls.len();
        let roll = self.part(roll)?;
        let mut twenties =
            self.rolls[start..].iter().filter(|die| die.sides == 20.0 && die.in_play() && !die.added.get());
        let natural = twenties.next().filter(|_| twenties.next().is_none()).map(|die| die.face());

        let start = self.rolls.len();
        let dc = self.part(dc)?;
        for die in &self.rolls[start..] {
            die.mark(DieModifier::Dc, true);
            die.sealed.set(true);
        }
        Ok((PartKind::Versus { roll, dc, degree: degree(roll.total, dc.total, natural), natural }, roll.total))
    }

    /// The value of a count, size, threshold or bound. Its dice become meta dice, and it has no part.
    #[inline(always)]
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

    /// A lasting copy of the dice from a place to the end.
    #[inline(always)]
    fn dice_from(&self, start: usize) -> DiceList<'a> {
        self.arena.alloc_slice_copy(&self.rolls[start..])
    }
}
