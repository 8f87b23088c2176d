//! What every stage of reading one text needs: spans, errors, and the shape of a list.

use super::facts::Facts;
use super::syntax;
use super::syntax::List;
use crate::catalog::codes;
use crate::catalog::limits::MAX_TOKEN_BYTES;
use crate::catalog::text::{quote, range_in};
use crate::{Diagnostic, Result, Span, Utf16Index};

pub struct Reader<'t> {
    pub text: &'t str,
    pub facts: &'t Facts,
    pub warnings: Vec<Diagnostic>,
    units: Utf16Index,
}

impl<'t> Reader<'t> {
    pub fn new(text: &'t str, facts: &'t Facts) -> Result<Self> {
        if text.len() > MAX_TOKEN_BYTES {
            let error =
                Diagnostic::error(codes::CATALOG_LIMIT, format!("the text is longer than {MAX_TOKEN_BYTES} bytes"));
            return Err(error.at(Span { start: 0, end: text.encode_utf16().count() as u32 }));
        }
        Ok(Reader { text, facts, warnings: Vec::new(), units: Utf16Index::new(text) })
    }

    /// The span of `part`, a slice of the text.
    pub fn span(&self, part: &str) -> Span {
        self.units.span(range_in(self.text, part))
    }

    pub fn error(&self, code: &'static str, at: &str, message: &str) -> Box<Diagnostic> {
        Diagnostic::error(code, message).at(self.span(at))
    }

    pub fn syntax_error(&self, at: &str, message: &str) -> Box<Diagnostic> {
        self.error(codes::CHOOSE_SYNTAX, at, message)
    }

    pub fn old_spelling(&mut self, old: &str, modern: &str) {
        let warning = Diagnostic::warning(codes::OLD_SPELLING, format!("{} is an old spelling", quote(old)));
        self.warnings.push(*warning.at(self.span(old)).hint(format!("Write {}.", quote(modern))));
    }

    /// Parses `part` as a list. A fault in its shape is an error with this code.
    pub fn list(&self, part: &'t str, code: &'static str) -> Result<List<'t>> {
        syntax::parse(part).map_err(|fault| self.error(fault.code.unwrap_or(code), fault.at, &fault.message))
    }
}
