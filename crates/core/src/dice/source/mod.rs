//! The text that is parsed. Foundry and Roll20 paste data into a notation first, so each byte
//! remembers where in the caller's text it came from.

pub(super) mod foundry;
mod query;
pub(super) mod roll20;

use std::ops::Range;

use serde::Serialize;

pub use self::query::{Choice, Query};
use super::codes::{EXPANSION_LIMIT_EXCEEDED, INVALID_VARIABLE_VALUE, UNDEFINED_VARIABLE};
use super::limits::MAX_LENGTH;
use super::number::digits;
use super::{OnMissingVariable, Options, Value};
use crate::{Diagnostic, Result, Span, Utf16Index};

/// A text with data pasted in.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Pasted {
    pub text: String,
    /// One for each byte of `text`.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Origin {
    span: Span,
    /// Which of the expansion's references pasted it.
    reference: Option<u32>,
}

impl Pasted {
    fn new(notation: &str) -> Self {
        let mut origins = Vec::with_capacity(notation.len());
        let mut start = 0;
        for character in notation.chars() {
            let span = Span { start, end: start + character.len_utf16() as u32 };
            origins.resize(origins.len() + character.len_utf8(), Origin { span, reference: None });
            start = span.end;
        }
        Pasted { text: notation.into(), origins }
    }

    fn span(&self, bytes: Range<usize>) -> Span {
        match self.origins.get(bytes) {
            Some([first, .., last]) => first.span.to(last.span),
            Some([only]) => only.span,
            _ => Span::default(),
        }
    }

    fn copy(&mut self, from: &Pasted, bytes: Range<usize>) {
        self.text.push_str(&from.text[bytes.clone()]);
        self.origins.extend_from_slice(&from.origins[bytes]);
    }

    fn push(&mut self, text: &str, origin: Origin) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }
}

/// A variable that a notation reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VariableReference {
    /// Its name, without `@` or braces.
    pub name: String,
    /// Where it is read, or where the value that reads it is.
    pub span: Span,
}

/// What the lexer reads.
#[derive(Debug, PartialEq)]
pub(crate) struct Expanded {
    pub pasted: Pasted,
    pub references: Vec<VariableReference>,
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

/// A dialect's way of pasting.
pub(crate) type Paste = fn(&mut Expansion<'_>) -> Result<()>;

/// Pasting in progress.
pub(crate) struct Expansion<'a> {
    options: &'a Options<'a>,
    /// Missing data is read as zero, because the caller only wants to know what is read.
    lenient: bool,
    state: Expanded,
}

/// Pastes the caller's data into a notation, if its dialect does that and it asks for any.
pub(crate) fn expand(notation: &str, options: &Options<'_>, lenient: bool) -> Result<Option<Box<Expanded>>> {
    options.dialect.rules().paste.map_or(Ok(None), |paste| expand_by(paste, notation, options, lenient))
}

fn expand_by(paste: Paste, notation: &str, options: &Options<'_>, lenient: bool) -> Result<Option<Box<Expanded>>> {
    if !notation.bytes().any(|byte| matches!(byte, b'@' | b'?' | b'#' | b'%')) {
        return Ok(None);
    }
    let state = Expanded { pasted: Pasted::new(notation), references: Vec::new(), queries: Vec::new() };
    let mut expansion = Expansion { options, lenient, state };
    paste(&mut expansion)?;
    Ok(Some(Box::new(expansion.state)))
}

impl Expansion<'_> {
    /// Records a reference, and gives the text to paste for its value and the origin of that text.
    fn resolve(&mut self, name: &str, value: Option<Value>, span: Span) -> Result<(String, Origin)> {
        let text = match value {
            None if self.lenient => "0".into(),
            None => digits(missing(name, self.options, span)?),
            Some(value) => text_of(value, name, span)?,
        };
        let reference = Some(self.state.references.len() as u32);
        self.state.references.push(VariableReference { name: name.into(), span });
        Ok((text, Origin { span, reference }))
    }
}

fn text_of(value: Value, name: &str, span: Span) -> Result<String> {
    match value {
        Value::Number(number) if number.is_finite() => Ok(digits(number + 0.0)),
        Value::Text(text) if text.len() > MAX_LENGTH => Err(too_long(name, span)),
        Value::Text(text) => Ok(text.trim().into()),
        _ => {
            Err(Diagnostic::error(INVALID_VARIABLE_VALUE, format!("`{name}` is neither a finite number nor text"))
                .at(span))
        }
    }
}

fn too_long(names: &str, span: Span) -> Box<Diagnostic> {
    Diagnostic::error(EXPANSION_LIMIT_EXCEEDED, format!("pasting `{names}` grows past the limits of a notation"))
        .at(span)
}

/// The value of a variable that the context lacks.
pub(crate) fn missing(name: &str, options: &Options<'_>, span: Span) -> Result<f64> {
    match options.on_missing_variable.unwrap_or(options.dialect.rules().missing_variable) {
        OnMissingVariable::Zero => Ok(0.0),
        OnMissingVariable::Throw => {
            Err(Diagnostic::error(UNDEFINED_VARIABLE, format!("there is no variable `{name}`"))
                .at(span)
                .hint("Give it in `context`, or set `onMissingVariable` to \"zero\"."))
        }
    }
}

/// The text to parse, and the way back from its bytes to the caller's text.
pub(crate) struct Source<'a> {
    /// What the caller gave.
    pub notation: &'a str,
    pub text: &'a str,
    /// The empty span at the end of the caller's text.
    pub end: Span,
    index: Utf16Index,
    expanded: Option<&'a Expanded>,
}

impl<'a> Source<'a> {
    pub fn new(notation: &'a str, expanded: Option<&'a Expanded>) -> Self {
        let index = Utf16Index::new(notation);
        let text = expanded.map_or(notation, |expanded| &expanded.pasted.text);
        Source { notation, text, end: index.span(notation.len()..notation.len()), index, expanded }
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        match self.expanded {
            None if self.end.end as usize == self.notation.len() => {
                Span { start: bytes.start as u32, end: bytes.end as u32 }
            }
            Some(expanded) => expanded.pasted.span(bytes),
            None => self.index.span(bytes),
        }
    }

    /// The variable whose value holds a byte.
    pub fn variable_at(&self, byte: usize) -> Option<&'a VariableReference> {
        let expanded = self.expanded?;
        expanded.references.get(expanded.pasted.origins.get(byte)?.reference? as usize)
    }

    /// The variable whose whole value is these bytes.
    pub fn whole_variable(&self, bytes: Range<usize>) -> Option<&'a VariableReference> {
        let variable = self.variable_at(bytes.start)?;
        let holds = |byte| self.variable_at(byte).is_some_and(|other| std::ptr::eq(other, variable));
        (holds(bytes.end - 1) && !holds(bytes.end) && !holds(bytes.start.wrapping_sub(1))).then_some(variable)
    }
}
