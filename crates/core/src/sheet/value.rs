//! What an attribute holds, and how text counts as a number.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::limits::MAX_NUMERAL_BYTES;

/// Results keep nine decimal places, so that `0.1 + 0.2` is `0.3`.
pub(super) const PRECISION: f64 = 1e9;

/// An attribute's value. A number and its text are the same value: a host may hand back either.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A number.
    Number(f64),
    /// A text, exactly as it was entered.
    Text(Arc<str>),
}

impl Value {
    pub(super) fn blank() -> Self {
        Value::Text(Arc::default())
    }

    /// What the value counts as in arithmetic, where a blank or junk is 0.
    ///
    /// ```
    /// use dicewright_core::sheet::Value;
    ///
    /// assert_eq!(Value::from(" +2.5 ").number(), 2.5);
    /// assert_eq!(Value::from("12x").number(), 0.0);
    /// ```
    pub fn number(&self) -> f64 {
        self.numeral().unwrap_or(0.0)
    }

    /// The number, if the value is one or spells one.
    pub(super) fn numeral(&self) -> Option<f64> {
        match self {
            Value::Number(number) => Some(*number),
            Value::Text(text) => read_numeral(text),
        }
        .filter(|number| number.is_finite())
    }

    /// The value as text: `14` or `6.25`, never `14.0`.
    pub fn text(&self) -> Cow<'_, str> {
        match *self {
            Value::Text(ref text) => Cow::Borrowed(text),
            Value::Number(number) if f64::from(number as i32) == number => Cow::Owned((number as i32).to_string()),
            Value::Number(number) => Cow::Owned(number.to_string()),
        }
    }

    /// A formula's `==`: the same number if both spell one, and otherwise the same text.
    pub(super) fn equals(&self, other: &Value) -> bool {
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

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::Text(text.into())
    }
}

/// A result without the noise of binary fractions, and never `-0`, infinite or NaN.
pub(super) fn tidy(number: f64) -> f64 {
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
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    read_decimal(digits).map(|size| sign * size + 0.0)
}

/// The same as `str::parse` for up to 15 digits and 22 places, and within a few last bits of it beyond.
/// That one's tables would add 12 kB to the compressed wasm.
fn read_decimal(text: &str) -> Option<f64> {
    let (mut digits, mut exponent) = (None, 0_i32);
    let mut is_past_point = false;
    for byte in text.bytes() {
        match (byte, digits.unwrap_or(0_u64)) {
            (b'.', _) if !is_past_point => is_past_point = true,
            (b'0'..=b'9', so_far) if so_far < u64::MAX / 10 => {
                digits = Some(so_far * 10 + u64::from(byte - b'0'));
                exponent -= i32::from(is_past_point);
            }
            (b'0'..=b'9', _) => exponent += i32::from(!is_past_point),
            _ => return None,
        }
    }
    let scale = (0..exponent.abs()).fold(1.0, |scale, _| scale * 10.0);
    digits.map(|digits| if exponent < 0 { digits as f64 / scale } else { digits as f64 * scale })
}
