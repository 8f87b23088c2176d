//! The formula of a critical hit.

use std::cell::RefCell;

use bumpalo::Bump;
use serde::Deserialize;

use crate::dice::codes::{DICE_LIMIT_EXCEEDED, INVALID_OPTION};
use crate::dice::evaluate::Evaluator;
use crate::dice::formula::Formula;
use crate::dice::modifier::{Modifier, Selector};
use crate::dice::print::{Printed, Printer};
use crate::dice::random::Loaded;
use crate::dice::source::undefined;
use crate::dice::tree::{Kind, NodeId, Tree};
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
            let error = Diagnostic::error(INVALID_OPTION, format!("`times` must be from 1 to {MAX_TIMES}"));
            return Err(error.param("name", "times").param("limit", MAX_TIMES));
        }
        self.check_nothing_is_lost()?;
        let (tree, resolve) = (self.tree(), |name: &str, value| self.known(name, value));
        let plain = Printer { resolve: Some(&resolve), ..Printer::new(tree) };
        let (arena, mut dice) = (Bump::new(), Loaded(Selector::Highest));
        let loaded = RefCell::new(Evaluator::new(self, &mut dice, &arena));
        loaded.borrow_mut().adds_dice = false;
        let maximum = |id| self.check_known(id).and_then(|()| Ok(loaded.borrow_mut().roll(id)?.total));

        let rewrite = |id: NodeId| -> Result<Option<Printed>> {
            let text = || plain.body(id).map(Printed::text);
            let is_roll = matches!(tree[id].kind, Kind::Modified { .. } | Kind::Group(_)) || rolls_as_one(tree, id);
            Ok(Some(match rule {
                CriticalRule::Maximize if is_roll => Printed::Constant(maximum(id)?),
                _ if !rolls_as_one(tree, id) => return Ok(None),
                CriticalRule::Double if scales_by_count(&plain, id, times.into()) => {
                    Printer { count_factor: times.into(), ..plain }.body(id)?
                }
                CriticalRule::Double => Printed::Text(format!("({})", vec![text()?; times as usize].join(" + "))),
                CriticalRule::Multiply => Printed::Text(format!("({} * {times})", text()?)),
                CriticalRule::Maximize | CriticalRule::AddMaximum => {
                    Printed::Text(format!("({} + {})", text()?, maximum(id)?))
                }
            }))
        };
        let text = Printer { rewrite: Some(&rewrite), ..plain }.whole()?;
        self.read_back(&text)?.check_dice_limit().map_err(|error| error.at(tree[tree.root()].span))?;
        Ok(text)
    }

    /// Refuses a node that reads a variable which the context lacks.
    fn check_known(&self, id: NodeId) -> Result<()> {
        let node = &self.tree()[id];
        if let Kind::Variable { name, value } = &node.kind {
            return self.known(name, *value).map(drop).ok_or_else(|| undefined(name, node.span));
        }
        let mut children = Vec::new();
        node.kind.operands(&mut |child| children.push(child));
        node.kind.parameters(&mut |child| children.push(child));
        children.into_iter().try_for_each(|child| self.check_known(child))
    }

    /// Refuses a formula whose lowest roll already has too many dice.
    fn check_dice_limit(&self) -> Result<()> {
        let (arena, mut dice) = (Bump::new(), Loaded(Selector::Lowest));
        let fault = self.roll_with(&mut dice, &arena, false).err();
        fault.filter(|fault| fault.code == DICE_LIMIT_EXCEEDED).map_or(Ok(()), Err)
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
        _ => tree.advantage(id).is_some(),
    }
}

/// Whether `factor` times the dice are the same as rolling the node that often: each die goes its own way, and the
/// dialect takes so many in one term.
fn scales_by_count(printer: &Printer<'_>, id: NodeId, factor: f64) -> bool {
    let (tree, node) = (printer.tree, &printer.tree[id]);
    let mut fixed = true;
    node.kind.parameters(&mut |parameter| fixed &= !tree[parameter].shape.random && tree[parameter].shape.terms == 0);
    match node.kind {
        Kind::Dice { count, .. } => {
            let Ok(Printed::Constant(count)) = printer.parameter(count) else { return false };
            fixed && count.abs().ceil() * factor <= tree.rules.max_dice_in_term
        }
        Kind::Parentheses(inner) => scales_by_count(printer, inner, factor),
        Kind::Modified { target, first, .. } => {
            let capped = first.modifier.adds_dice() && first.amount.is_some();
            fixed && !capped && first.modifier.takes_dice_singly() && scales_by_count(printer, target, factor)
        }
        _ => false,
    }
}
