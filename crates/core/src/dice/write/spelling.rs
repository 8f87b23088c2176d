//! How a dialect spells a dice term and its modifiers.

use crate::dice::dialect::{Rules, Takes};
use crate::dice::number::digits;
use crate::dice::tree::{Argument, Modifier};
use crate::dice::{Comparator, Comparison, Named, PartKind, RollPart, TallyRule};

/// A piece of a formula.
#[derive(Clone, Debug)]
pub(super) enum Printed {
    Constant(f64),
    Text(String),
}

impl Printed {
    pub fn text(self) -> String {
        match self {
            Printed::Constant(value) => digits(value),
            Printed::Text(text) => text,
        }
    }

    /// The text, safe before a power or after a modifier.
    pub fn unsigned(self) -> String {
        let text = self.text();
        if text.starts_with('-') { format!("({text})") } else { text }
    }
}

/// A modifier in a dialect, if the dialect can say it. A text must be in brackets already.
pub(super) fn spell(
    rules: &Rules,
    modifier: Modifier,
    amount: Option<Printed>,
    test: Option<(Comparator, Printed)>,
) -> Option<String> {
    const DEDUCT: Modifier = Modifier::Tally(TallyRule::DeductFailures);
    let entry = |modifier| rules.spelling(modifier);
    let (word, _, takes) = entry(modifier).or_else(|| match modifier {
        Modifier::Failures => entry(DEDUCT),
        DEDUCT => entry(Modifier::Failures),
        _ => None,
    })?;
    if amount.is_some() && takes == Takes::Test {
        return None;
    }
    let (comparator, value) = match test {
        // What a bare `df` stands for can't be written out.
        None | Some((Comparator::Unequal, _)) => ("", None),
        Some((Comparator::Equal, value)) if amount.is_none() && !word.is_empty() => ("", Some(value)),
        Some((Comparator::AtLeast, value)) if rules.inclusive => (">", Some(value)),
        Some((Comparator::AtMost, value)) if rules.inclusive => ("<", Some(value)),
        Some((strict @ (Comparator::Greater | Comparator::Less), value)) if rules.inclusive => {
            let Printed::Constant(value) = value else { return None };
            let nearest = if strict == Comparator::Greater { value.floor() + 1.0 } else { value.ceil() - 1.0 };
            (strict.name(), Some(Printed::Constant(nearest)))
        }
        Some((comparator, value)) => (comparator.name(), Some(value)),
    };
    let written = |number: Option<Printed>| number.map(Printed::unsigned).unwrap_or_default();
    Some(format!("{word}{}{comparator}{}", written(amount), written(value)))
}

/// [`spell`] for a modifier whose numbers are known.
pub(in crate::dice) fn spell_argument(rules: &Rules, argument: Argument) -> Option<String> {
    let test = argument.test.map(|test| (test.operator, Printed::Constant(test.value)));
    spell(rules, argument.modifier, argument.amount.map(Printed::Constant), test)
}

/// `2d6`, `4dF` or `3dc`, if the part is a dice term without modifiers.
pub(in crate::dice) fn term_head(part: &RollPart<'_>) -> Option<String> {
    let (count, die) = match part.kind {
        PartKind::Dice { count, sides, .. } => (count, digits(sides)),
        PartKind::FateDice { count, .. } => (count, "F".into()),
        PartKind::Coin { count, .. } => (count, "c".into()),
        _ => return None,
    };
    Some(format!("{}d{die}", Printed::Constant(count).unsigned()))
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
        _ => {}
    }
    all
}

/// `join`, in a tenth of its code.
pub(in crate::dice) fn joined(texts: &[String], separator: &str) -> String {
    let mut whole = String::new();
    for (index, text) in texts.iter().enumerate() {
        whole.push_str(if index > 0 { separator } else { "" });
        whole.push_str(text);
    }
    whole
}
