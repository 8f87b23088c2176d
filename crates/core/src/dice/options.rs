//! What a caller says about a notation, besides its text.

use super::dialect::{Dialect, OnMissingVariable};
use super::limits::Limits;
use crate::Result;

/// How to read a notation.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Whose notation it is.
    pub dialect: Dialect,
    /// Its variables, and the answers to its queries.
    pub context: &'a dyn Context,
    /// What a missing variable is. By default zero in Foundry, and an error elsewhere.
    pub on_missing_variable: Option<OnMissingVariable>,
    /// How much it may roll.
    pub limits: Limits,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options { dialect: Dialect::Standard, context: &[], on_missing_variable: None, limits: Limits::default() }
    }
}

/// The value of a variable, or the answer to a query.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number.
    Number(f64),
    /// A formula or a fragment of one, which Foundry and Roll20 paste in.
    Text(String),
    /// The value of one option of a drop-down, which is never taken for a label.
    Chosen(String),
    /// Something that no dialect can use.
    Other,
}

/// What a name is looked up as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// A variable: a whole key, or else a dotted path through nested data.
    Path,
    /// The same in any letter case, as Roll20's attributes are.
    AnyCase,
    /// The prompt of a Roll20 query.
    Answer,
}

/// The caller's data. An array of names and values is one.
pub trait Context {
    /// The value of `name`, if there is one.
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>>;

    /// The keys of the data at a dotted path, or at the top for `""`. They only serve as hints for a misspelt name.
    fn keys(&self, _parent: &str) -> Vec<String> {
        Vec::new()
    }
}

impl<const N: usize> Context for [(&str, Value); N] {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let matches = |key: &str| key == name || (lookup == Lookup::AnyCase && key.eq_ignore_ascii_case(name));
        Ok(self.iter().find(|(key, _)| matches(key)).map(|(_, value)| value.clone()))
    }

    fn keys(&self, parent: &str) -> Vec<String> {
        self.iter().filter(|_| parent.is_empty()).map(|&(key, _)| key.into()).collect()
    }
}
