//! How a dialect spells a modifier.

use crate::dice::dialect::{Rules, Takes};
use crate::dice::modifier::Modifier;
use crate::dice::named_enum::Named;
use crate::dice::operator::Comparator;

/// A piece of a formula.
#[derive(Clone, Debug)]
pub(in crate::dice) enum Printed {
    Constant(f64),
    Text(String),
}

impl Printed {
    pub fn text(self) -> String {
        match self {
            Printed::Constant(value) => value.to_string(),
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
pub(in crate::dice) fn spell(
    rules: &Rules,
    modifier: Modifier,
    amount: Option<Printed>,
    test: Option<(Comparator, Printed)>,
) -> Option<String> {
    let (word, _, takes) = rules.nearest_spelling(modifier)?;
    if (amount.is_some() && takes == Takes::Test) || (word.is_empty() && test.is_none()) {
        return None;
    }
    // A lone number is a test, except after `m`, where it is the size of a set.
    let needs_comparator =
        amount.is_some() || word.is_empty() || (takes == Takes::AmountAndTest && !modifier.adds_dice());
    let (comparator, value) = match test {
        // What a bare `df` stands for can't be written out.
        None | Some((Comparator::Unequal, _)) => ("", None),
        Some((Comparator::Equal, value)) if !needs_comparator => ("", Some(value)),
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
