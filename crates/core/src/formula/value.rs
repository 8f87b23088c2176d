//! What a formula works with, and how text counts as a number.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::limits::{MAX_DERIVED_TEXT_BYTES, MAX_NUMERAL_BYTES};

/// Results keep nine decimal places, so that `0.1 + 0.2` is `0.3`.
pub const PRECISION: f64 = 1e9;

/// A number or a text. A number and its text are the same value: a host may hand back either.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A number.
    Number(f64),
    /// A text, exactly as it was entered.
    Text(Arc<str>),
}

impl Value {
    /// The empty text.
    pub fn blank() -> Self {
        Value::Text(Arc::default())
    }

    /// What the value counts as in arithmetic, where a blank or junk is 0.
    ///
    /// ```
    /// use dicewright_core::formula::Value;
    ///
    /// assert_eq!(Value::from(" +2.5 ").number(), 2.5);
    /// assert_eq!(Value::from("12x").number(), 0.0);
    /// ```
    pub fn number(&self) -> f64 {
        self.numeral().unwrap_or(0.0)
    }

    /// The number, if the value is one or spells one.
    pub fn numeral(&self) -> Option<f64> {
        match self {
            Value::Number(number) => Some(*number),
            Value::Text(text) => read_numeral(text),
        }
        .filter(|number| number.is_finite())
    }

    /// The value as text: `14` or `6.25`, never `14.0`.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Value::Text(text) => Cow::Borrowed(text),
            Value::Number(number) => Cow::Owned((number + 0.0).to_string()),
        }
    }

    /// [`Value::text`], of a number that is [`tidy`].
    pub fn tidy_text(&self) -> Cow<'_, str> {
        match self {
            Value::Text(text) => Cow::Borrowed(text),
            Value::Number(number) => Cow::Owned(tidy(*number).to_string()),
        }
    }

    /// Whether it counts as true, as any number but 0 does.
    pub fn is_true(&self) -> bool {
        tidy(self.number()) != 0.0
    }

    /// Whether it is empty or only spaces.
    pub fn is_blank(&self) -> bool {
        matches!(self, Value::Text(text) if text.trim().is_empty())
    }

    /// A formula's `==`: the same number if both spell one, and otherwise the same text.
    pub fn equals(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Text(left), Value::Text(right)) if left == right => true,
            _ => other.numeral().is_some_and(|right| self.numeral().is_some_and(|left| tidy(left) == tidy(right))),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Number(left), Value::Number(right)) => left == right,
            (Value::Text(left), Value::Text(right)) => left == right,
            _ => self.text() == other.text(),
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Value::Number(number)
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Value::Number(f64::from(u8::from(holds)))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::Text(text.into())
    }
}

/// A result of arithmetic, where an infinity or NaN is 0.
pub(super) fn finite(number: f64) -> f64 {
    if number.is_finite() { number } else { 0.0 }
}

/// A result without the noise of binary fractions, and never `-0`, infinite or NaN.
pub fn tidy(number: f64) -> f64 {
    // Beyond this, a double has no ninth decimal place to round to.
    const COARSE: f64 = 1e6;
    if !number.is_finite() {
        0.0
    } else if number.trunc() == number || number.abs() > COARSE {
        number + 0.0
    } else {
        (number * PRECISION).round() / PRECISION + 0.0
    }
}

/// Spaces, a sign, digits and a fraction. Exponents, units and thousands separators are junk.
fn read_numeral(text: &str) -> Option<f64> {
    if text.len() > MAX_NUMERAL_BYTES {
        return None;
    }
    // Most texts that are compared are plainly words, or blank.
    if text.bytes().next().is_none_or(|first| (b':'..=b'~').contains(&first)) {
        return None;
    }
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_plain.then(|| digits.parse::<f64>().ok())?.map(|size| sign * size + 0.0)
}

/// As much of a text as a formula's result can hold.
pub fn clip(text: &str) -> &str {
    (0..=text.len().min(MAX_DERIVED_TEXT_BYTES)).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// Lower case: the form in which names are compared.
pub fn fold(name: &str) -> Cow<'_, str> {
    if !name.is_ascii() {
        Cow::Owned(name.chars().flat_map(char::to_lowercase).collect())
    } else if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(name.to_ascii_lowercase())
    } else {
        Cow::Borrowed(name)
    }
}
