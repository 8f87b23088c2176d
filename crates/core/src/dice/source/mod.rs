//! The text that is parsed. Foundry and Roll20 paste data into a notation first, so each byte
//! remembers where in the caller's text it came from.

mod expansion;
pub(super) mod foundry;
mod pasted;
pub(super) mod query;
pub(super) mod roll20;

use std::ops::Range;

use self::expansion::Expansion;
pub use self::expansion::{Choice, Query, VariableReference};
pub(crate) use self::expansion::{Expanded, allow_missing, undefined};
use self::pasted::Pasted;
use super::dialect::Pasting;
use super::options::Options;
use crate::{Result, Span, Utf16Index};

/// Pastes the caller's data into a notation, if its dialect does that and it asks for any.
pub(crate) fn expand(notation: &str, options: &Options<'_>, lenient: bool) -> Result<Option<Box<Expanded>>> {
    let Some(pasting) = options.dialect.rules().paste.filter(|_| notation.contains(['@', '?', '#', '%'])) else {
        return Ok(None);
    };
    let state = Expanded { pasted: Pasted::new(notation), ..Expanded::default() };
    let mut expansion = Expansion { options, lenient, state };
    match pasting {
        Pasting::Once => foundry::paste(&mut expansion)?,
        Pasting::Repeated => roll20::paste(&mut expansion)?,
    }
    Ok(Some(Box::new(expansion.state)))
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
