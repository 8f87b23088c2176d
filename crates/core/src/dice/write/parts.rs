//! How the parts of a result are spelled.

use crate::dice::dialect::Rules;
use crate::dice::operator::Comparison;
use crate::dice::print::{Printed, spell};
use crate::dice::result::{PartKind, RollPart};
use crate::dice::tree::{Argument, Modifier};

/// [`spell`] for a modifier whose numbers are known.
pub(in crate::dice) fn spell_argument(rules: &Rules, argument: Argument) -> Option<String> {
    let test = argument.test.map(|test| (test.operator, Printed::Constant(test.value)));
    spell(rules, argument.modifier, argument.amount.map(Printed::Constant), test)
}

/// The modifiers that a part stands for.
pub(in crate::dice) fn arguments(part: &RollPart<'_>) -> Vec<Argument> {
    let mut all = Vec::new();
    let mut add =
        |modifier, amount: Option<f64>, test: Option<Comparison>| all.push(Argument { modifier, amount, test });
    match part.kind {
        PartKind::Modifier { specs, .. } => {
            specs.iter().for_each(|spec| add(Modifier::Select(spec.kind, spec.selector), Some(spec.count), None));
        }
        PartKind::Explode { variant, threshold, once, cap, .. } => {
            add(if once { Modifier::ExplodeOnce } else { Modifier::Explode(variant) }, cap, threshold);
        }
        PartKind::Reroll { once, condition, other_conditions, cap, .. } => {
            let modifier = if once { Modifier::RerollOnce } else { Modifier::Reroll };
            add(modifier, cap, Some(condition));
            other_conditions.iter().for_each(|&other| add(modifier, None, Some(other)));
        }
        PartKind::DieBound { bound, value, .. } => add(Modifier::Bound(bound), Some(value), None),
        PartKind::Sort { order, .. } => add(Modifier::Sort(order), None, None),
        PartKind::CritThreshold { success_thresholds, fail_thresholds, .. } => {
            success_thresholds.iter().for_each(|threshold| add(Modifier::Critical, None, threshold.0));
            fail_thresholds.iter().for_each(|threshold| add(Modifier::Fumble, None, threshold.0));
        }
        PartKind::SuccessCount { threshold, fail_threshold, .. } => {
            add(Modifier::Successes, None, Some(threshold));
            fail_threshold.into_iter().for_each(|test| add(Modifier::Failures, None, Some(test)));
        }
        PartKind::Tally { rule, condition, .. } => add(Modifier::Tally(rule), None, condition),
        PartKind::Margin { threshold, .. } => add(Modifier::Margin, None, Some(threshold)),
        PartKind::Match { size, counted, condition, .. } => {
            add(if counted { Modifier::CountMatches } else { Modifier::Match }, Some(size), condition);
        }
        PartKind::Literal { .. }
        | PartKind::Variable { .. }
        | PartKind::Dice { .. }
        | PartKind::ListedDice { .. }
        | PartKind::FateDice { .. }
        | PartKind::Coin { .. }
        | PartKind::Grouped { .. }
        | PartKind::BinaryOp { .. }
        | PartKind::UnaryOp { .. }
        | PartKind::FunctionCall { .. }
        | PartKind::Group { .. }
        | PartKind::Versus { .. } => {}
    }
    all
}
