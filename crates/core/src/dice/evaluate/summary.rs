//! What surfaces from the parts to the result: successes, failures and the degree.

use super::evaluator::Part;
use crate::dice::codes::NESTED_VERSUS;
use crate::dice::result::PartKind;
use crate::{Diagnostic, Result};

/// The degree of `total` against `dc`, a step better on a natural 20 and a step worse on a 1.
pub(crate) fn degree(total: f64, dc: f64, natural: Option<f64>) -> u8 {
    let plain = u8::from(total >= dc + 10.0) + u8::from(total >= dc) + u8::from(total > dc - 10.0);
    match natural {
        Some(20.0) => (plain + 1).min(3),
        Some(1.0) => plain.saturating_sub(1),
        _ => plain,
    }
}

#[derive(Default)]
pub(super) struct Summary {
    pub successes: u32,
    pub failures: u32,
    pub degree: Option<u8>,
    pub natural: Option<f64>,
}

impl Summary {
    pub fn of(root: Part<'_>) -> Result<Self> {
        let (mut summary, mut degrees) = (Summary::default(), 0);
        summary.add(root, Some(&mut degrees));
        if degrees > 1 {
            return Err(Diagnostic::error(NESTED_VERSUS, "more than one `vs` gives a degree").at(root.span()));
        }
        Ok(summary)
    }

    /// `degrees` counts the degrees that surface, and is absent under a modifier that hides them.
    fn add(&mut self, part: Part<'_>, mut degrees: Option<&mut u32>) {
        match part.kind {
            // A count judges the dice anew, so it replaces any count inside it.
            PartKind::SuccessCount { successes, failures, .. } => {
                self.successes += successes;
                self.failures += failures;
            }
            PartKind::Versus { roll, degree, .. } => {
                if let Some(degrees) = degrees {
                    *degrees += 1;
                    (self.degree, self.natural) = (Some(degree), roll.natural());
                }
                self.add(roll, None);
            }
            PartKind::Group { parts, kept_indices: Some(kept) } => {
                kept.iter().for_each(|&index| self.add(parts[index as usize], degrees.as_deref_mut()));
            }
            PartKind::Modifier { target, .. }
                if matches!(target.kind, PartKind::Group { kept_indices: Some(_), .. }) =>
            {
                self.add(target, degrees);
            }
            PartKind::Sort { target, .. } | PartKind::CritThreshold { target, .. } => self.add(target, degrees),
            _ if part.target().is_some() => part.children(&mut |target| self.add(target, None)),
            _ => part.children(&mut |child| self.add(child, degrees.as_deref_mut())),
        }
    }
}
