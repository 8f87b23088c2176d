//! What a check asks for, and what it takes as an answer.

use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::codes::{INVALID_INPUT, MISSING_INPUT};
use super::notation::normalized;
use crate::formula::{Value, fold};
use crate::{Diagnostic, Result};

/// Beyond this, not every whole number is a float.
const MAX_WHOLE: f64 = 9e15;

/// What a caller gives for an input.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "an input is a number, a text or a boolean")]
pub enum InputValue {
    /// A number.
    Number(f64),
    /// 1 or 0.
    Switch(bool),
    /// A notation, a choice, or a number as a form gives it. A blank stands for the default.
    Text(String),
}

/// A caller's inputs, by name.
pub type Given = IndexMap<String, Option<InputValue>>;

/// What kind of field an input needs in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum InputKind {
    /// A whole number.
    Number,
    /// 1 or 0.
    Switch,
    /// Dice or a number, in the standard dialect.
    Notation,
    /// One of a list.
    Choice,
}

/// One input of a check.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckInput {
    /// Its key among the inputs.
    pub name: String,
    /// What to call it in a form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What it takes.
    pub kind: InputKind,
    /// What it is when left out. Without one, it must be given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number | string"))]
    pub default: Option<Value>,
    /// The least number that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    /// The greatest number that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    /// What a choice is between.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "(number | string)[]"))]
    pub choices: Vec<Value>,
}

impl CheckInput {
    /// Whether formulas see it as a text.
    pub(super) fn is_text(&self) -> bool {
        self.kind == InputKind::Notation || self.choices.iter().any(|choice| matches!(choice, Value::Text(_)))
    }

    /// Its value, from what a caller gave.
    pub(super) fn read(&self, given: Option<&InputValue>) -> Result<Value> {
        match given {
            Some(&InputValue::Number(number)) => self.accept(&number.into()),
            Some(&InputValue::Switch(is_on)) if self.kind == InputKind::Switch => Ok(is_on.into()),
            Some(InputValue::Switch(is_on)) => Err(self.refuse(&is_on.to_string())),
            Some(InputValue::Text(text)) if !text.trim().is_empty() => self.accept(&text.trim().into()),
            _ => self.default.clone().ok_or_else(|| {
                let error = Diagnostic::error(MISSING_INPUT, format!("the input `{}` is missing", self.name));
                error.hint(format!("Give {}.", self.wanted())).param("input", &self.name)
            }),
        }
    }

    /// A value in its plain form, if the input takes it.
    pub(super) fn accept(&self, value: &Value) -> Result<Value> {
        let accepted = match self.kind {
            InputKind::Number | InputKind::Switch => {
                let range = self.min.unwrap_or(-MAX_WHOLE)..=self.max.unwrap_or(MAX_WHOLE);
                let number = value.numeral().filter(|number| number.fract() == 0.0 && range.contains(number));
                number.map(|number| Value::Number(number + 0.0))
            }
            InputKind::Choice => {
                let is_meant = |choice: &&Value| choice.equals(value) || fold(&choice.text()) == fold(&value.text());
                self.choices.iter().find(is_meant).cloned()
            }
            InputKind::Notation => {
                let notation = normalized(&value.text()).map_err(|cause| {
                    let mut error = self.refuse(&value.text()).param("cause", cause.code);
                    error.message = format!("{}: {}", error.message, cause.message);
                    error.hint = cause.hint.or(error.hint.take());
                    error
                })?;
                Some(Value::from(&*notation))
            }
        };
        accepted.ok_or_else(|| self.refuse(&value.text()))
    }

    fn refuse(&self, value: &str) -> Box<Diagnostic> {
        const MAX_QUOTED: usize = 60;
        let value: String = value.chars().take(MAX_QUOTED).collect();
        let error = Diagnostic::error(INVALID_INPUT, format!("the input `{}` can't be `{value}`", self.name));
        error.hint(format!("Give {}.", self.wanted())).param("input", &self.name).param("value", value)
    }

    fn wanted(&self) -> String {
        match (self.kind, self.min, self.max) {
            (InputKind::Notation, ..) => "a number, or a notation such as 2d6+4".into(),
            (InputKind::Choice, ..) => format!("one of {}", self.choices.iter().map(Value::text).join(", ")),
            (InputKind::Switch, ..) => "1 or 0".into(),
            (InputKind::Number, Some(min), Some(max)) => format!("a whole number from {min} to {max}"),
            (InputKind::Number, Some(min), None) => format!("a whole number of {min} or more"),
            (InputKind::Number, None, Some(max)) => format!("a whole number of {max} or less"),
            (InputKind::Number, None, None) => "a whole number".into(),
        }
    }
}
