//! The notations of a check: its named dice, and the texts that it hands to `dice`.

use serde::Serialize;

use super::codes::INVALID_RULE;
use crate::dice::tree::Kind;
use crate::dice::{CriticalOptions, Formula, Options, PartKind, RollPart, RollResult};
use crate::{Diagnostic, Result};

/// A die with symbols on its faces. It is rolled as a numbered die with its name as a label: `2d8[ability]`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NamedDie {
    /// Its name.
    pub name: String,
    /// The symbols on each face, from face 1 up.
    pub faces: Vec<Vec<String>>,
}

impl NamedDie {
    /// The one of `dice` that a term with this label and so many sides rolls.
    pub(super) fn find<'d>(dice: &'d [NamedDie], label: Option<&str>, sides: f64) -> Option<&'d NamedDie> {
        let label = label?;
        dice.iter().find(|die| die.name == label && die.faces.len() as f64 == sides)
    }

    pub(super) fn symbols(&self, face: f64) -> &[String] {
        self.faces.get(face as usize - 1).map_or(&[], Vec::as_slice)
    }
}

/// For each die of a result, which of `dice` it is.
pub(super) fn named_dice<'d>(result: &RollResult<'_>, dice: &'d [NamedDie]) -> Vec<Option<&'d NamedDie>> {
    let mut named = vec![None; result.rolls.len()];
    let mut open: Vec<&RollPart<'_>> = if dice.is_empty() { Vec::new() } else { vec![result.parts] };
    while let Some(part) = open.pop() {
        match part.kind {
            PartKind::Dice { sides, rolls, .. } => {
                let kind = NamedDie::find(dice, part.label, sides);
                rolls.iter().for_each(|die| named[die.position.get() as usize] = kind);
            }
            _ => part.children(&mut |child| open.push(child)),
        }
    }
    named
}

/// A notation with its constants folded, so that `((3))d6 + (-1)` is shown as `3d6 - 1`.
pub(super) fn normalized(notation: &str) -> Result<String> {
    Formula::new(notation, &Options::default())?.normalize()
}

/// A notation with its dice doubled and its flat part as it was.
pub(super) fn critical(notation: &str) -> Result<String> {
    Formula::new(notation, &Options::default())?.critical(CriticalOptions::default())
}

/// Reads a notation that may roll some of `dice`. Their faces have no order and no worth, so they are only added.
pub(super) fn read<'a>(notation: &'a str, dice: &[NamedDie]) -> Result<Formula<'a>> {
    let formula = Formula::new(notation, &Options::default())?;
    let nodes = &formula.tree().nodes;
    let is_named = |label: &str| dice.iter().any(|die| die.name == label);
    let only_adds = |kind: &Kind| match kind {
        Kind::Chain(_, rest) => rest.iter().all(|(operator, _)| operator.is_additive()),
        kind => matches!(kind, Kind::Number(_) | Kind::Dice { .. } | Kind::Parentheses(_) | Kind::Negation(_)),
    };
    if nodes.iter().any(|node| node.label.as_deref().is_some_and(is_named))
        && let Some(node) = nodes.iter().find(|node| node.shape.has_dice && !only_adds(&node.kind))
    {
        let error = Diagnostic::error(INVALID_RULE, "a roll with named dice can only add dice together");
        return Err(error.at(node.span).hint("Count their symbols in a formula, and roll other dice apart."));
    }
    Ok(formula)
}
