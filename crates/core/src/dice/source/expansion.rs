//! Pasting in progress, and what it finds.

use std::collections::BTreeSet;

use serde::Serialize;

use super::pasted::{Origin, Pasted};
use crate::dice::codes::{EXPANSION_LIMIT_EXCEEDED, INVALID_VARIABLE_VALUE, UNDEFINED_VARIABLE};
use crate::dice::dialect::OnMissingVariable;
use crate::dice::limits::MAX_LENGTH;
use crate::dice::options::{Options, Value};
use crate::{Diagnostic, Result, Span};

/// A variable that a notation reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VariableReference {
    /// Its name, without `@` or braces.
    pub name: String,
    /// Where it is read, or where the value that reads it is.
    pub span: Span,
}

/// A question that a Roll20 notation asks before it rolls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Query {
    /// The question, which is also its key in `answers`.
    pub prompt: String,
    /// What is pasted if it has no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<String>,
    /// The options of a drop-down. A free answer has none.
    pub choices: Vec<Choice>,
    /// Where it is first asked.
    pub span: Span,
}

/// One option of a drop-down. Its label or its value will do as an answer, and a label is tried first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    /// What a person sees.
    pub label: String,
    /// What is pasted.
    pub value: String,
}

/// What the lexer reads.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Expanded {
    pub pasted: Pasted,
    pub references: Vec<VariableReference>,
    /// The names of those that the context lacks.
    pub missing: BTreeSet<String>,
    pub queries: Vec<Query>,
}

impl Expanded {
    /// Roughly how much it holds, in bytes of notation.
    pub fn size(&self) -> usize {
        let choices = self.queries.iter().flat_map(|query| &query.choices);
        let names = self.references.iter().map(|reference| reference.name.len() + 1);
        self.pasted.text.len() + names.chain(choices.map(|choice| choice.value.len() + 1)).sum::<usize>()
    }
}

pub(super) struct Expansion<'a> {
    pub options: &'a Options<'a>,
    /// Missing data is read as zero, because the caller only wants to know what is read.
    pub lenient: bool,
    pub state: Expanded,
}

impl Expansion<'_> {
    /// Records a reference, and gives the text to paste for its value and the origin of that text.
    pub fn resolve(&mut self, name: &str, value: Option<Value>, span: Span) -> Result<(String, Origin)> {
        let text = match value {
            Some(value) => text_of(value, name, span)?,
            None => {
                if !self.lenient {
                    allow_missing(name, self.options, span)?;
                }
                self.state.missing.insert(name.into());
                "0".into()
            }
        };
        let origin = Origin { span, reference: Some(self.state.references.len() as u32) };
        self.state.references.push(VariableReference { name: name.into(), span });
        Ok((text, origin))
    }
}

pub(super) fn text_of(value: Value, name: &str, span: Span) -> Result<String> {
    match value {
        Value::Number(number) if number.is_finite() => Ok((number + 0.0).to_string()),
        Value::Text(text) | Value::Chosen(text) if text.len() > MAX_LENGTH => Err(too_long(name, span)),
        Value::Text(text) | Value::Chosen(text) => Ok(text.trim().into()),
        Value::Number(_) | Value::Other => {
            let message = format!("`{name}` is neither a finite number nor text");
            Err(Diagnostic::error(INVALID_VARIABLE_VALUE, message).at(span).param("name", name))
        }
    }
}

pub(super) fn too_long(name: &str, span: Span) -> Box<Diagnostic> {
    let message = format!("pasting `{name}` grows past the limits of a notation");
    Diagnostic::error(EXPANSION_LIMIT_EXCEEDED, message).at(span).param("name", name)
}

/// Refuses a variable that the context lacks, unless that is read as zero.
pub(crate) fn allow_missing(name: &str, options: &Options<'_>, span: Span) -> Result<()> {
    match options.on_missing_variable.unwrap_or(options.dialect.rules().missing_variable) {
        OnMissingVariable::Zero => Ok(()),
        OnMissingVariable::Throw => {
            Err(undefined(name, span).hint("Give it in `context`, or set `onMissingVariable` to \"zero\"."))
        }
    }
}

/// The error for a variable that the context lacks.
pub(crate) fn undefined(name: &str, span: Span) -> Box<Diagnostic> {
    Diagnostic::error(UNDEFINED_VARIABLE, format!("there is no variable `{name}`")).at(span).param("name", name)
}
