//! Notation that rolls, but hardly as it was meant to. Only numbers that are written out are judged, because a sheet
//! may well set a variable so that a modifier does nothing.

use itertools::Itertools;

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
    let found = all(tree).dedup().take(MAX_WARNINGS);
    found.map(|(span, what, hint)| {
        let text = span.slice(notation);
        let warning = Diagnostic::warning(SURPRISING_NOTATION, format!("`{text}` {what}"));
        *warning.at(span).hint(hint).param("text", text).param("reason", what)
    })
}

pub(super) fn is_surprising(tree: &Tree) -> bool {
    all(tree).next().is_some()
}

/// Whether some explosion waits for a face that its dice lack.
pub(super) fn has_impossible_test(tree: &Tree) -> bool {
    tree.nodes.iter().any(|node| match &node.kind {
        Kind::Modified { target, first, .. } => {
            first.modifier.explodes() && foregone(tree, *target, first) == Some(false)
        }
        _ => false,
    })
}

fn all(tree: &Tree) -> impl Iterator<Item = Surprise> {
    (0..=tree.root().0).filter_map(|id| surprise(tree, NodeId(id)))
}

fn surprise(tree: &Tree, id: NodeId) -> Option<Surprise> {
    let node = &tree[id];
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
            overlap(tree, *target, first, rest).or_else(|| modifier_surprise(tree, *target, first))
        }
        Kind::Chain(first, rest) if tree.rules.counts_without_a_word => {
            let of_one_die = || rest.iter().map(|&(_, operand)| operand).find(|&id| counts_one_die(tree, id));
            let count = tree.count_after_dice(*first, rest).or_else(of_one_die)?;
            let hint = "If that is meant, put the count in parentheses. To compare one die's total, use braces: `{1d20+5}>=15`.";
            Some((tree[count].span, "counts its own dice, and the arithmetic before it is done on that count", hint))
        }
        Kind::Parentheses(_)
            if tree.advantage(id).is_some_and(|(rolls, _)| written_dice(tree, rolls[0]) == Some((2.0, 20.0))) =>
        {
            Some((node.span, "picks between sums of two d20s", "For one d20 with advantage, write `1d20adv`."))
        }
        _ => None,
    }
}

/// Keeps that act together, or rerolls that act in turn, where the other way would give another roll.
fn overlap(tree: &Tree, target: NodeId, first: &Suffix, rest: &[Suffix]) -> Option<Surprise> {
    let follows = |next: &Suffix, before: &Suffix| next.modifier.overlaps(before.modifier);
    if first.modifier.rerolls() {
        let is_second = matches!(&tree[target].kind, Kind::Modified { first: before, .. } if follows(first, before));
        let what = "is a second pass, in which a face that was rerolled before can come back";
        return is_second.then_some((first.span, what, "For one pass, use one comparison, such as `<3`."));
    }
    let (_, next) = std::iter::once(first).chain(rest).tuple_windows().find(|(before, next)| follows(next, before))?;
    let hint = "For one after another, put the first in parentheses with its dice.";
    Some((next.span, "judges all the dice, not those that the modifier before it left", hint))
}

fn modifier_surprise(tree: &Tree, target: NodeId, suffix: &Suffix) -> Option<Surprise> {
    let verdict = foregone(tree, target, suffix);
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
        modifier if modifier.explodes() && verdict == Some(false) => {
            ("explodes on no face of its dice", "To multiply, use `*`.")
        }
        Modifier::Successes if follows_bare_keep(tree, target) => {
            ("counts the one die that is kept; it doesn't say which to keep", "To keep a number of dice, write `kh3`.")
        }
        modifier if (modifier.rerolls() || modifier == Modifier::Successes) && verdict == Some(false) => {
            ("tests each die alone, and no face passes", "Check the comparison.")
        }
        Modifier::Successes if verdict == Some(true) => {
            ("tests each die alone, and every face passes", "Check the comparison.")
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
    let Kind::Modified { target, first, .. } = &tree[tree.unsigned(id)].kind else { return false };
    first.modifier == Modifier::Successes && written_dice(tree, *target).is_some_and(|(count, _)| count == 1.0)
}

/// What a modifier's test says of every die of `target`, if the numbers that are written out decide that.
fn foregone(tree: &Tree, target: NodeId, suffix: &Suffix) -> Option<bool> {
    let keeps_faces = |modifier: Modifier| matches!(modifier, Modifier::Select(..)) || modifier.rerolls();
    match tree[target].kind {
        Kind::Dice { sides: Sides::Numbered(sides), .. } => {
            let (sides, Test { operator, value }) = (tree.constant(sides)?, suffix.test?);
            let test = Comparison { operator, value: tree.constant(value)? };
            let telling = [1.0, sides, test.value.round().min(sides).max(1.0)];
            telling.into_iter().map(|face| test.holds(face)).all_equal_value().ok()
        }
        Kind::Parentheses(inner) => foregone(tree, inner, suffix),
        Kind::Modified { target, first, .. } if keeps_faces(first.modifier) => foregone(tree, target, suffix),
        _ => None,
    }
}

/// Whether a node is the `4d6k` of Avrae's `4d6k>3`. Nobody who means one die writes so short a keep before a count.
fn follows_bare_keep(tree: &Tree, id: NodeId) -> bool {
    let Kind::Modified { first, .. } = &tree[id].kind else { return false };
    first.modifier == Modifier::KEEP_HIGHEST
        && first.span.end - first.span.start == 1
        && tree.rules.counts_without_a_word
}
