//! The formula of a critical hit.

use std::cell::RefCell;

use bumpalo::Bump;
use serde::Deserialize;

use super::printer::Printer;
use super::spelling::Printed;
use crate::dice::codes::{INVALID_OPTION, MAX_LENGTH_EXCEEDED};
use crate::dice::evaluate::Evaluator;
use crate::dice::limits::MAX_LENGTH;
use crate::dice::number::digits;
use crate::dice::random::Loaded;
use crate::dice::tree::{Kind, Modifier, NodeId, Tree};
use crate::dice::{Formula, Selector};
use crate::{Diagnostic, Result};

const MAX_TIMES: u32 = 10;

named_enum! {
    /// What a critical hit does to `2d6 + 3`: `4d6 + 3`, `(2d6 * 2) + 3`, `15` or `(2d6 + 12) + 3`.
    CriticalRule { Double = "double", Multiply = "multiply", Maximize = "maximize", AddMaximum = "addMaximum" }
}

/// How a table plays critical hits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct CriticalOptions {
    /// Default `double`.
    pub rule: CriticalRule,
    /// How many times over `double` rolls the dice and `multiply` counts them, from 1 to 10. Default 2.
    pub times: u32,
}

impl Default for CriticalOptions {
    fn default() -> Self {
        CriticalOptions { rule: CriticalRule::Double, times: 2 }
    }
}

impl Formula<'_> {
    /// The normalised formula of a critical hit. Flat bonuses and labels stay as they are.
    pub fn critical(&self, CriticalOptions { rule, times }: CriticalOptions) -> Result<String> {
        if !(1..=MAX_TIMES).contains(&times) {
            return Err(Diagnostic::error(INVALID_OPTION, format!("`times` must be from 1 to {MAX_TIMES}")));
        }
        let (tree, plain) = (self.tree(), Printer::new(self));
        let (arena, mut dice) = (Bump::new(), Loaded(Selector::Highest));
        let loaded = RefCell::new(Evaluator::new(self, &mut dice, &arena));
        loaded.borrow_mut().adds_dice = false;
        let maximum = |id| loaded.borrow_mut().roll(id).map(|part| part.total);

        let rewrite = |id: NodeId| -> Result<Option<Printed>> {
            let text = || plain.body(id).map(Printed::text);
            Ok(Some(match rule {
                CriticalRule::Maximize
                    if matches!(tree[id].kind, Kind::Dice { .. } | Kind::Modified { .. } | Kind::Group(_)) =>
                {
                    Printed::Constant(maximum(id)?)
                }
                _ if !rolls_as_one(tree, id) => return Ok(None),
                CriticalRule::Double if scales_by_count(tree, id) => {
                    let mut scaled = plain;
                    scaled.count_factor = times.into();
                    scaled.body(id)?
                }
                CriticalRule::Double => {
                    let (text, mut sum) = (text()?, String::new());
                    (1..times).for_each(|_| sum += &format!("{text} + "));
                    Printed::Text(format!("({sum}{text})"))
                }
                CriticalRule::Multiply => Printed::Text(format!("({} * {times})", text()?)),
                _ => Printed::Text(format!("({} + {})", text()?, digits(maximum(id)?))),
            }))
        };
        let mut printer = plain;
        printer.rewrite = Some(&rewrite);
        let text = printer.whole()?;
        if text.len() > MAX_LENGTH {
            let message = format!("the critical formula has more than {MAX_LENGTH} bytes");
            return Err(Diagnostic::error(MAX_LENGTH_EXCEEDED, message).at(tree[tree.root()].span));
        }
        Ok(text)
    }
}

/// Whether a node is dice with no flat bonus in its total.
fn rolls_as_one(tree: &Tree, id: NodeId) -> bool {
    let shape = tree[id].shape;
    match tree[id].kind {
        Kind::Dice { .. } => true,
        Kind::Modified { target, first, .. } if matches!(first.modifier, Modifier::Select(..)) => {
            shape.has_dice && (tree.judged_members(target).is_none() || shape.has_count)
        }
        Kind::Modified { .. } => shape.has_dice && (shape.is_term() || shape.sums_dice || shape.has_count),
        _ => false,
    }
}

/// Whether twice the dice are the same as rolling the node twice: each die goes its own way.
fn scales_by_count(tree: &Tree, id: NodeId) -> bool {
    let node = &tree[id];
    let mut fixed = true;
    node.kind.parameters(&mut |parameter| fixed &= !tree[parameter].shape.random && tree[parameter].shape.terms == 0);
    match node.kind {
        Kind::Dice { .. } => fixed,
        Kind::Parentheses(inner) => scales_by_count(tree, inner),
        Kind::Modified { target, first, .. } => {
            let capped = (first.modifier.explodes() || first.modifier.rerolls()) && first.amount.is_some();
            let pooled = matches!(first.modifier, Modifier::Select(..) | Modifier::Margin | Modifier::CountMatches);
            fixed && !capped && !pooled && scales_by_count(tree, target)
        }
        _ => false,
    }
}
