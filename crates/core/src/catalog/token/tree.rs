//! The tree of a token.

use serde::Serialize;

use super::primitives::Primitive;
use super::qualifiers::Qualifier;
use super::subtoken::Offer;
use crate::catalog::kind::FEAT;
use crate::{Diagnostic, Span};

/// A parsed CHOOSE token.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChooseToken {
    /// The token in its canonical form, starting with `CHOOSE:`.
    pub canonical: String,
    /// What is chosen, as PCGen spells it: `SKILL`, `WEAPONPROFICIENCY`.
    pub subtoken: &'static str,
    /// The formula of `NUMCHOICES=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_choices: Option<String>,
    /// The text of `TITLE=`, without quotes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The category that abilities are chosen from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// A union of intersections, in the order written.
    pub expression: Vec<Vec<Atom>>,
    /// For `SPELLLEVEL`: the lowest and highest level that go with each term of the expression.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub levels: Vec<[String; 2]>,
    /// Warnings about old spellings.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    pub(crate) offer: Offer,
    #[serde(skip)]
    pub(crate) category_span: Span,
}

/// What an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AtomType {
    /// `PC[…]`, `!RANKS=4`.
    Qualifier,
    /// A primitive with a name of its own: `LANGBONUS`, `CLASSLIST=Bard[LEVELMAX=2]`.
    Primitive,
    /// `SpellType=Arcane`.
    Fact,
    /// `TYPE=a.b`, `!TYPE=a`.
    Type,
    /// `ALL`.
    All,
    /// `Craft%`.
    Pattern,
    /// The key of one object.
    Key,
    /// An option of `STRING`.
    Literal,
}

/// One operand of a token.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Atom {
    /// What it is.
    pub r#type: AtomType,
    /// The name of the qualifier, primitive or fact; otherwise the key, pattern or literal.
    pub name: String,
    /// Whether `!` precedes it.
    pub negated: bool,
    /// What follows `=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// What stands in a primitive's brackets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<String>,
    /// What stands in a qualifier's brackets.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub inner: Vec<Vec<Atom>>,
    /// Its place in the token.
    pub span: Span,
    /// The operand, with its parts in canonical order and spelling.
    #[serde(skip)]
    pub(crate) text: String,
    #[serde(skip)]
    pub(crate) meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Primitive(Primitive),
    Qualifier(Qualifier),
}

impl Atom {
    pub(crate) fn value(&self) -> &str {
        self.value.as_deref().unwrap_or_default()
    }

    /// The category and key of `ABILITY=category[key]` or `FEAT=key`.
    pub(crate) fn picked_in(&self) -> (&str, &str) {
        self.argument.as_deref().map_or((FEAT, self.value()), |key| (self.value(), key))
    }

    pub(super) fn sole_inner(&self) -> Option<&Atom> {
        match &self.inner[..] {
            [term] if term.len() == 1 => term.first(),
            _ => None,
        }
    }

    pub(super) fn keeps_everything(&self) -> bool {
        self.meaning == Meaning::Qualifier(Qualifier::Any)
    }

    /// Whether it selects everything, so that joining it with more must be a mistake.
    pub(super) fn stands_alone(&self) -> bool {
        let bare = self.argument.is_none() && self.inner.is_empty();
        bare && (self.name == "ALL" || self.keeps_everything())
    }

    /// Whether it selects one object at most, so that intersecting it must be a mistake.
    pub(super) fn is_single(&self) -> bool {
        self.r#type == AtomType::Key || !self.negated && self.sole_inner().is_some_and(Atom::is_single)
    }
}
