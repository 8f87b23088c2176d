//! Tags, and the terms that they are made of.

use std::fmt;

use itertools::Itertools;

use super::{ABOVE, AT_LEAST, AT_MOST, EQUAL, Figure, Flag, Relation};

/// A condition on an attack roll: alternatives, each of which is flags that must all hold.
///
/// It displays in canonical form, which has no braces, quotes or ampersands, and so can stand in a
/// quoted HTML attribute as it is.
///
/// ```
/// use dicewright_core::trigger::Tag;
///
/// assert_eq!(Tag::parse("{5, 10–15 | Even  HIT}")?.to_string(), "5,10-15|even hit");
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub(in crate::trigger) alternatives: Vec<Vec<Term>>,
}

/// A flag or its negation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub flag: Flag,
    pub negated: bool,
}

impl Tag {
    pub(in crate::trigger) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.alternatives.iter().flatten()
    }

    /// Whether it has `??`.
    pub(in crate::trigger) fn is_unsure(&self) -> bool {
        self.terms().any(|term| term.flag == Flag::Unknown)
    }

    /// Its flags in their order, each once.
    pub(in crate::trigger) fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.terms().map(|term| &term.flag).unique()
    }
}

impl Term {
    /// A comparison in canonical form. That has no `<` before a letter, which would look like HTML,
    /// and no strict comparison with the escalation die.
    pub fn comparing(left: Figure, relation: Relation, right: Figure) -> Term {
        let is_spelled = matches!(relation, AT_MOST | EQUAL | AT_LEAST) || relation == ABOVE && !right.is_die();
        let relation = if is_spelled { relation } else { relation.opposite() };
        Term { flag: Flag::Compare(left, relation, right), negated: !is_spelled }
    }

    pub fn negated_if(self, negate: bool) -> Term {
        Term { negated: self.negated != negate, ..self }
    }
}

impl From<Flag> for Term {
    fn from(flag: Flag) -> Self {
        Term { flag, negated: false }
    }
}

impl From<Flag> for Tag {
    fn from(flag: Flag) -> Self {
        Tag { alternatives: vec![vec![flag.into()]] }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.alternatives.iter().map(|terms| terms.iter().format(" ")).format("|").fmt(out)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", if self.negated { "!" } else { "" }, self.flag)
    }
}
