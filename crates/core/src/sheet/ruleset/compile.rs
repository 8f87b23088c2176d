//! From a ruleset's text to the ruleset, by way of those that it extends.

use std::sync::Arc;

use super::Ruleset;
use super::declare::Compiler;
use super::program::Program;
use crate::Result;
use crate::formula::{Source, fold};
use crate::sheet::codes::{INVALID_RULE, UNKNOWN_NAME};
use crate::sheet::syntax::ast::{Document, Name};
use crate::sheet::syntax::{lex, parse};

impl Ruleset {
    /// Checks and compiles the text of a ruleset. A fault has a span and a line.
    pub fn compile(text: &str) -> Result<Arc<Ruleset>> {
        Self::compile_with(text, &[])
    }

    /// [`Ruleset::compile`], for a ruleset that may extend one of those in `library`, by its name.
    pub fn compile_with(text: &str, library: &[&str]) -> Result<Arc<Ruleset>> {
        let source = lex(text)?;
        let documents = parse(&source)?;
        let Some(base) = documents[0].base else { return build(&source, &documents) };

        // The base goes behind the caller's text, so that the places in that text stay what they are.
        let whole = [text, "\n", find_base(&source, base, library)?].concat();
        let whole_source = lex(&whole)?;
        let mut all = parse(&whole_source)?;
        all.rotate_left(documents.len());
        build(&whole_source, &all).map_err(|mut error| {
            if error.span.is_some_and(|span| span.start as usize > text.encode_utf16().count()) {
                (error.span, error.line) = (None, None);
                error.message += &format!(", in {}", base.text);
            }
            error
        })
    }
}

fn find_base<'a>(source: &Source, base: Name, library: &[&'a str]) -> Result<&'a str> {
    let mut titles = Vec::new();
    for &text in library {
        let source = lex(text)?;
        let title = parse(&source)?.last().map_or("", |document| document.title.text);
        if fold(title) == fold(base.text) {
            return Ok(text);
        }
        titles.push(format!("\"{title}\""));
    }
    titles.push("a ruleset that stands before this one in the same text".to_owned());
    let error = source.unknown(UNKNOWN_NAME, "ruleset", base, &mut std::iter::empty());
    Err(error.hint(format!("Extend {}.", titles.join(", or "))))
}

fn build<'s>(source: &'s Source<'s>, documents: &'s [Document<'s>]) -> Result<Arc<Ruleset>> {
    for (earlier, later) in documents.iter().zip(&documents[1..]) {
        if later.base.is_none_or(|base| fold(base.text) != fold(earlier.title.text)) {
            let message = format!("this ruleset must extend the one before it, \"{}\"", earlier.title.text);
            let error = source.error(INVALID_RULE, message, later.base.unwrap_or(later.title).place);
            return Err(error.param("name", earlier.title.text));
        }
    }
    let program = Program::new(source, documents)?;
    let mut compiler = Compiler::new(source);
    compiler.declare(&program)?;
    compiler.define(&program)?;
    compiler.schedule()?;
    compiler.describe(&program)?;
    Ok(Arc::new(compiler.ruleset))
}
