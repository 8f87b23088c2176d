//! Whether a tree rolls the same under another dialect's rules. Where that is hard to tell, the answer is no.

use itertools::Itertools;

use crate::Result;
use crate::dice::dialect::Rules;
use crate::dice::modifier::Modifier;
use crate::dice::operator::{BinaryOperator, Comparator, Comparison};
use crate::dice::shape::Base;
use crate::dice::tree::{Kind, NodeId, Sides, Suffix, Tree};

pub(super) fn is_portable(tree: &Tree, to: &'static Rules) -> bool {
    let port = Port { tree, from: tree.rules, to };
    tree.nodes.iter().all(|node| match &node.kind {
        &Kind::Dice { count, sides } => {
            port.agrees(count, |rules, count| rules.dice_count(count, node.span))
                && match sides {
                    Sides::Numbered(sides) => port.agrees(sides, |rules, sides| rules.sides(sides, node.span)),
                    Sides::Listed(_) => to.listed_faces,
                    Sides::Fate | Sides::Coin => true,
                }
        }
        Kind::Modified { target, first, rest } => {
            let suffixes = || std::iter::once(first).chain(rest);
            let before = last_suffix(tree, *target);
            port.sees_the_same(*target, first.modifier)
                && suffixes().all(|suffix| port.reads_the_same(*target, suffix))
                && before
                    .into_iter()
                    .chain(suffixes())
                    .tuple_windows()
                    .all(|(one, next)| port.pairs_the_same(one, next))
        }
        _ => true,
    })
}

struct Port<'a> {
    tree: &'a Tree,
    from: &'static Rules,
    to: &'static Rules,
}

impl Port<'_> {
    /// Whether both dialects make the same of a number of dice, of sides, or to keep.
    fn agrees(&self, id: NodeId, read: impl Fn(&Rules, f64) -> Result<f64>) -> bool {
        match self.tree.constant(id) {
            Some(value) => {
                matches!((read(self.from, value), read(self.to, value)), (Ok(one), Ok(other)) if one == other)
            }
            None => is_natural(self.tree, id),
        }
    }

    /// Whether a modifier would be given the same dice or members, with the same values.
    fn sees_the_same(&self, target: NodeId, modifier: Modifier) -> bool {
        let (from, to, shape) = (self.from, self.to, self.tree[target].shape);
        let is_under = |is_it: fn(Modifier) -> bool| has_modifier(self.tree, target, is_it);
        let pools_a_sum = !shape.is_term() && self.tree.judged_members(target).is_none();
        let differences = [
            shape.base == Base::GroupOfOne && from.lone_member_is_a_pool != to.lone_member_is_a_pool,
            pools_a_sum && !self.tree.inline_rolls.is_empty(),
            from.judges_faces != to.judges_faces && is_under(|under| matches!(under, Modifier::Bound(_))),
            from.rerolls_added_dice != to.rerolls_added_dice && modifier.explodes() && is_under(Modifier::rerolls),
            modifier.explodes() && is_under(Modifier::explodes),
        ];
        !differences.contains(&true)
    }

    fn reads_the_same(&self, target: NodeId, suffix: &Suffix) -> bool {
        match (suffix.modifier, suffix.amount, suffix.test.map(|test| test.operator)) {
            (Modifier::Select(kind, _), Some(amount), _) => {
                self.agrees(amount, |rules, amount| rules.select_count(kind, amount, suffix.span))
            }
            // `>4` is written as at least 5, which is the same only for whole numbers.
            (.., Some(Comparator::Greater | Comparator::Less)) if self.to.inclusive => {
                self.tree[target].shape.is_term() || is_natural(self.tree, target)
            }
            _ => true,
        }
    }

    /// Whether two modifiers in a row act together, or in turn, in both dialects.
    fn pairs_the_same(&self, one: &Suffix, next: &Suffix) -> bool {
        let joins = |rules: &Rules| {
            let own = |suffix: &Suffix| rules.nearest_spelling(suffix.modifier).map_or(suffix.modifier, |own| own.1);
            (rules.joins)(own(one), own(next))
        };
        let is_tied = one.modifier == Modifier::Successes && self.from.failure_wins != self.to.failure_wins;
        joins(self.from) == joins(self.to) && (!is_tied || self.are_apart(one, next).unwrap_or(false))
    }

    /// Whether no value passes the tests of both.
    fn are_apart(&self, one: &Suffix, other: &Suffix) -> Option<bool> {
        let [one, other] = [one.test?, other.test?]
            .map(|test| self.tree.constant(test.value).map(|value| Comparison { operator: test.operator, value }));
        let (one, other) = (one?, other?);
        let mut near = [one.value, other.value].into_iter().flat_map(|value| [value - 1.0, value, value + 1.0]);
        Some(!near.any(|value| one.holds(value) && other.holds(value)))
    }
}

fn last_suffix(tree: &Tree, id: NodeId) -> Option<&Suffix> {
    let Kind::Modified { first, rest, .. } = &tree[id].kind else { return None };
    rest.last().or(Some(first))
}

fn has_modifier(tree: &Tree, id: NodeId, is_it: fn(Modifier) -> bool) -> bool {
    let mut found = matches!(&tree[id].kind, Kind::Modified { first, .. } if is_it(first.modifier));
    tree[id].kind.operands(&mut |operand| found = found || has_modifier(tree, operand, is_it));
    found
}

/// Whether a node is sure to be whole and positive, if its variables are.
fn is_natural(tree: &Tree, id: NodeId) -> bool {
    let node = &tree[id];
    let mut operands = true;
    node.kind.operands(&mut |operand| operands = operands && is_natural(tree, operand));
    match &node.kind {
        Kind::Number(value) => value.fract() == 0.0 && *value > 0.0,
        Kind::Dice { count, sides } => matches!(sides, Sides::Numbered(_)) && is_natural(tree, *count),
        Kind::Chain(_, rest) => {
            operands
                && rest.iter().all(|(operator, _)| matches!(operator, BinaryOperator::Add | BinaryOperator::Multiply))
        }
        Kind::Call(function, _) => !node.shape.random && matches!(function.name, "floor" | "ceil" | "round"),
        Kind::Modified { first, .. } => {
            operands && (first.modifier == Modifier::KEEP_HIGHEST || first.modifier.rerolls())
        }
        Kind::Variable { .. } | Kind::Parentheses(_) | Kind::InlineRoll(..) | Kind::Group(_) => operands,
        Kind::Negation(_) | Kind::Versus { .. } => false,
    }
}
