//! From a ruleset's text to its syntax tree. `docs/rulesets.md` gives the grammar.

pub mod ast;
mod description;
mod pieces;
mod statement;

use self::ast::Document;
use super::codes::{RULESET_SYNTAX, RULESET_TOO_LARGE};
use super::limits::MAX_RULESET_BYTES;
use crate::Result;
use crate::formula::{Language, Source};

const RULESETS: Language = Language {
    noun: "ruleset",
    keywords: &[
        "ruleset",
        "input",
        "momentary",
        "let",
        "function",
        "table",
        "targets",
        "link",
        "section",
        "migrate",
        "on",
        "keep",
    ],
    opening: r#"A ruleset starts: ruleset "Name" version "1" in sheet_version"#,
    syntax_code: RULESET_SYNTAX,
    too_large_code: RULESET_TOO_LARGE,
    max_bytes: MAX_RULESET_BYTES,
};

pub fn lex(text: &str) -> Result<Source<'_>> {
    Source::lex(text, &RULESETS)
}

/// One or more rulesets, of which each extends the one before it.
pub fn parse<'s>(source: &'s Source<'s>) -> Result<Vec<Document<'s>>> {
    source.parse(statement::documents())
}
