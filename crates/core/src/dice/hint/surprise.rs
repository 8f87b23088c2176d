//! Notation that rolls, but hardly as it was meant to. Only numbers that are written out are judged, because a sheet
//! may well set a variable so that a modifier does nothing.

use crate::dice::codes::SURPRISING_NOTATION;
use crate::dice::modifier::{ExplodeVariant, Modifier, SelectKind};
use crate::dice::operator::{Comparator, Comparison};
use crate::dice::tree::{Kind, Node, NodeId, Sides, Suffix, Test, Tree};
use crate::{Diagnostic, Span};

/// Nobody reads more, and quoting each takes time.
const MAX_WARNINGS: usize = 20;

/// Where, what happens, and what to do about it.
type Surprise = (Span, &'static str, &'static str);

/// The warnings for a notation.
pub(in crate::dice) fn surprises(tree: &Tree, notation: &str) -> impl Iterator<Item = Diagnostic> {
    let found = tree.nodes.iter().filter_map(|node| surprise(tree, node)).take(MAX_WARNINGS);
    found.map(|(span, what, hint)| {
        let text = span.slice(notation);
        let warning = Diagnostic::warning(SURPRISING_NOTATION, format!("`{text}` {what}"));
        *warning.at(span).hint(hint).param("text", text).param("reason", what)
    })
}

/// Whether some explosion waits for a face that its dice lack.
pub(super) fn has_impossible_test(tree: &Tree) -> bool {
    tree.nodes.iter().any(|node| match &node.kind {
        Kind::Modified { target, first, .. } => first.modifier.explodes() && never_holds(tree, *target, first),
        _ => false,
    })
}

fn surprise(tree: &Tree, node: &Node) -> Option<Surprise> {
    let is_list = |id: NodeId| matches!(&tree[id].kind, Kind::Group(members) if members.len() > 1);
    match &node.kind {
        &Kind::Dice { sides: Sides::Numbered(sides), .. } if is_list(sides) => Some((
            node.span,
            "takes the sum in the braces as its number of sides",
            "List the faces of a die in square brackets: `d[2,3,4]`.",
        )),
        &Kind::Dice { count, .. } if is_list(count) || (is_d1(tree, node) && tree[count].shape.has_dice) => {
            Some((node.span, "rolls as many dice as the total before its `d`", "To drop the lowest, write `dl`."))
        }
        Kind::Modified { target, first, rest } => {
            let cancels = |other: &Suffix| {
                matches!(
                    (first.modifier, other.modifier),
                    (Modifier::KEEP_HIGHEST, Modifier::KEEP_LOWEST) | (Modifier::KEEP_LOWEST, Modifier::KEEP_HIGHEST)
                )
            };
            let overlap = rest.iter().find(|other| cancels(other)).map(|other| {
                let hint = "For one keep after another, put the first in parentheses with its dice.";
                (other.span, "judges all the dice, not those that the keep before it left", hint)
            });
            overlap.or_else(|| modifier_surprise(tree, *target, first))
        }
        Kind::Chain(_, rest) if tree.rules.counts_without_a_word => {
            let (_, count) =
                rest.iter().find(|&&(operator, operand)| operator.is_additive() && counts_one_die(tree, operand))?;
            let hint = "To compare the sum, put all of it in braces: `{1d20+5}>=15`.";
            Some((tree[*count].span, "is 1 or 0, and the terms before it are added to that", hint))
        }
        _ => None,
    }
}

fn modifier_surprise(tree: &Tree, target: NodeId, suffix: &Suffix) -> Option<Surprise> {
    let (what, hint) = match suffix.modifier {
        _ if suffix.amount.is_some_and(|amount| is_d1(tree, &tree[amount])) => {
            ("takes its `d1` for dice", "To drop the lowest, write `dl`.")
        }
        Modifier::Select(kind, _) => {
            let amount = tree.constant(suffix.amount?)?;
            match (kind, written_dice(tree, target)) {
                _ if amount < tree.rules.fewest_selected => ("takes one die, not none", "Leave the modifier out."),
                (SelectKind::Keep, Some((count, _))) if amount > count && count > 0.0 => {
                    ("keeps more dice than are rolled", "Check both numbers.")
                }
                (SelectKind::Drop, Some((count, _))) if amount >= count && count > 0.0 => {
                    ("drops every die", "Check both numbers.")
                }
                _ => return None,
            }
        }
        modifier
            if modifier.explodes() && suffix.test.is_some_and(|test| reads_as_unequal(tree, target, suffix, test)) =>
        {
            ("explodes on that face; it is no test for “not equal”", "Compare with `<` or `>`.")
        }
        modifier if modifier.explodes() && never_holds(tree, target, suffix) => {
            ("explodes on no face of its dice", "To multiply, use `*`.")
        }
        modifier if (modifier.rerolls() || modifier == Modifier::Successes) && never_holds(tree, target, suffix) => {
            ("tests each die alone, and no face passes", "Check the comparison.")
        }
        _ => return None,
    };
    Some((suffix.span, what, hint))
}

/// Whether an explosion is the `!=1` of `cs!=1`: a sign between its word and its number, after a modifier with no test.
fn reads_as_unequal(tree: &Tree, target: NodeId, suffix: &Suffix, test: Test) -> bool {
    let Kind::Modified { first: before, .. } = &tree[target].kind else { return false };
    let is_bare = before.test.is_none_or(|test| tree[test.value].span == before.span);
    let is_written = test.operator == Comparator::Equal && tree[test.value].span.start == suffix.span.start + 2;
    let could_test = before.modifier.rerolls() || before.modifier.marks_crits();
    suffix.modifier == Modifier::Explode(ExplodeVariant::Standard) && is_written && is_bare && could_test
}

/// The count and the sides of a node that is plain dice.
fn written_dice(tree: &Tree, id: NodeId) -> Option<(f64, f64)> {
    let Kind::Dice { count, sides: Sides::Numbered(sides) } = tree[id].kind else { return None };
    tree.constant(count).zip(tree.constant(sides))
}

fn is_d1(tree: &Tree, node: &Node) -> bool {
    matches!(node.kind, Kind::Dice { sides: Sides::Numbered(sides), .. } if tree.constant(sides) == Some(1.0))
}

fn counts_one_die(tree: &Tree, id: NodeId) -> bool {
    let Kind::Modified { target, first, .. } = &tree[id].kind else { return false };
    first.modifier == Modifier::Successes && written_dice(tree, *target).is_some_and(|(count, _)| count == 1.0)
}

fn never_holds(tree: &Tree, target: NodeId, suffix: &Suffix) -> bool {
    let test =
        suffix.test.and_then(|test| Some(Comparison { operator: test.operator, value: tree.constant(test.value)? }));
    test.zip(written_dice(tree, target)).is_some_and(|(test, (_, sides))| {
        ![1.0, sides, test.value.round().min(sides).max(1.0)].into_iter().any(|face| test.holds(face))
    })
}
