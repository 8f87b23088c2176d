//! Reads a notation in one dialect, and writes it in another.

use super::portable::is_portable;
use super::surprise::{has_impossible_test, is_surprising};
use crate::dice::dialect::Dialect;
use crate::dice::options::Options;
use crate::dice::parse::parse;
use crate::dice::print::Printer;
use crate::dice::source::{Source, expand};
use crate::dice::tree::{Kind, Tree};

/// What one dialect makes of a notation, without the caller's data.
pub(super) struct Reading {
    tree: Tree,
    /// No query, fragment or comment has gone from the tree, so it can be written again.
    is_whole: bool,
}

pub(super) fn read(notation: &str, dialect: Dialect) -> Option<Reading> {
    let expanded = expand(notation, &Options { dialect, ..Options::default() }, true).ok()?;
    let tree = parse(&Source::new(notation, expanded.as_deref()), dialect).ok()?;
    let variables = tree.nodes.iter().filter(|node| matches!(node.kind, Kind::Variable { .. })).count();
    let is_whole =
        expanded.is_none_or(|expanded| expanded.queries.is_empty() && expanded.references.len() == variables);
    let has_comment = tree.rules.comments && notation.contains('#');
    Some(Reading { tree, is_whole: is_whole && !has_comment })
}

impl Reading {
    pub fn dialect(&self) -> Dialect {
        self.tree.rules.dialect
    }

    pub fn is_random(&self) -> bool {
        self.tree[self.tree.root()].shape.random
    }

    /// Whether anyone could have meant it. Nobody explodes a d6 on 100.
    pub fn is_sensible(&self) -> bool {
        !has_impossible_test(&self.tree)
    }

    /// The same roll in another dialect, if that can say it. What `validate` would warn of is not suggested.
    pub fn written_in(&self, dialect: Dialect) -> Option<String> {
        let rules = dialect.rules();
        let text = Printer { rules, ..Printer::new(&self.tree) }.whole().ok()?;
        // A dialect that reorders the modifiers, or cuts the words elsewhere, would not write the same text again.
        let again = read(&text, dialect)?.tree;
        let is_same = self.is_whole && Printer::new(&again).whole().ok()? == text && is_portable(&self.tree, rules);
        (is_same && !is_surprising(&self.tree) && !is_surprising(&again)).then_some(text)
    }
}
