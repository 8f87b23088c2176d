//! The one shape of every error and warning.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::Span;

/// The result of anything that can refuse its input.
pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// How bad a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Severity {
    /// The input, or a piece of it, could not be used.
    Error,
    /// The input was used, but is probably not what its author meant.
    Warning,
}

/// What is wrong with an input, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// A stable name for the cause, such as `DIVISION_BY_ZERO`.
    pub code: &'static str,
    /// The cause, for a person.
    pub message: String,
    /// The place in the text that the caller gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Span>,
    /// What to write instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The file, for input that came from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The line, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The names and figures in the message, so that it can be put in another language.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, string>"))]
    pub params: BTreeMap<&'static str, String>,
}

impl Diagnostic {
    /// An error with no place yet.
    pub fn error(code: &'static str, message: impl Into<String>) -> Box<Self> {
        Self::new(Severity::Error, code, message.into())
    }

    /// A warning with no place yet.
    pub fn warning(code: &'static str, message: impl Into<String>) -> Box<Self> {
        Self::new(Severity::Warning, code, message.into())
    }

    #[cold]
    fn new(severity: Severity, code: &'static str, message: String) -> Box<Self> {
        let params = BTreeMap::new();
        Box::new(Diagnostic { severity, code, message, span: None, hint: None, file: None, line: None, params })
    }

    /// Sets the place.
    pub fn at(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.span = Some(span);
        self
    }

    /// Sets the hint.
    pub fn hint(mut self: Box<Self>, hint: impl Into<String>) -> Box<Self> {
        self.hint = Some(hint.into());
        self
    }

    /// Adds one of the [`params`](Self::params).
    pub fn param(mut self: Box<Self>, name: &'static str, value: impl ToString) -> Box<Self> {
        self.params.insert(name, value.to_string());
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.code, self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// Declares a module's diagnostic codes: a constant for each, named as it is spelled, and `ALL`.
#[macro_export]
#[doc(hidden)]
macro_rules! codes {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        $($(#[$doc])+ pub const $name: &str = stringify!($name);)+

        /// Every code of this module.
        pub const ALL: &[&str] = &[$($name),+];
    };
}
