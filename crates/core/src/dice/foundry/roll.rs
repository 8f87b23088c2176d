//! The JSON that Foundry's `Roll.fromData` takes, and the formula that its terms spell.

use itertools::Itertools;
use serde::Serialize;

/// A `Roll`, ready for `Roll.fromData`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundryRoll {
    #[cfg_attr(feature = "typescript", tsify(type = "\"Roll\""))]
    class: &'static str,
    options: FoundryOptions,
    #[cfg_attr(feature = "typescript", tsify(type = "never[]"))]
    dice: &'static [u8],
    /// Valid Foundry notation, whatever dialect was rolled.
    pub formula: String,
    /// Operands and operators, in the order of the formula.
    pub terms: Vec<FoundryTerm>,
    /// What the terms add up to.
    pub total: f64,
    evaluated: bool,
}

/// The options of a roll or a term.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundryOptions {
    /// The label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flavor: Option<String>,
}

/// A `RollTerm`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundryTerm {
    /// Its class and that class's fields.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "(FoundryTermKind)"))]
    pub kind: FoundryTermKind,
    /// Its flavor.
    pub options: FoundryOptions,
    evaluated: bool,
}

/// The classes of Foundry's terms.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "class")]
#[allow(missing_docs, reason = "the names are Foundry's own")]
pub enum FoundryTermKind {
    Die { number: f64, faces: f64, modifiers: Vec<String>, results: Vec<FoundryFace> },
    FateDie { number: f64, faces: f64, modifiers: Vec<String>, results: Vec<FoundryFace> },
    Coin { number: f64, faces: f64, modifiers: Vec<String>, results: Vec<FoundryFace> },
    NumericTerm { number: f64 },
    OperatorTerm { operator: &'static str },
    ParentheticalTerm { term: String, roll: Box<FoundryRoll> },
    PoolTerm { terms: Vec<String>, modifiers: Vec<String>, rolls: Vec<FoundryRoll>, results: Vec<FoundryFace> },
    FunctionTerm { r#fn: String, terms: Vec<String>, rolls: Vec<FoundryRoll>, result: f64 },
}

/// One result of a die, or one member of a pool. While `active` it adds its `count`, or else its `result`.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names are Foundry's own")]
pub struct FoundryFace {
    pub result: f64,
    pub active: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub success: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discarded: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rerolled: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exploded: Option<bool>,
}

impl FoundryRoll {
    pub(super) fn new(terms: Vec<FoundryTerm>, total: f64) -> Self {
        let formula = terms.iter().map(FoundryTerm::formula).join(" ");
        FoundryRoll {
            class: "Roll",
            options: FoundryOptions::default(),
            dice: &[],
            formula,
            terms,
            total,
            evaluated: true,
        }
    }
}

impl From<FoundryTermKind> for FoundryTerm {
    fn from(kind: FoundryTermKind) -> Self {
        FoundryTerm { kind, options: FoundryOptions::default(), evaluated: true }
    }
}

impl FoundryTerm {
    fn formula(&self) -> String {
        use FoundryTermKind::*;
        let expression = match &self.kind {
            Die { number, faces, modifiers, .. } => format!("{number}d{faces}{}", modifiers.concat()),
            FateDie { number, modifiers, .. } => format!("{number}df{}", modifiers.concat()),
            Coin { number, modifiers, .. } => format!("{number}dc{}", modifiers.concat()),
            NumericTerm { number } => number.to_string(),
            OperatorTerm { operator } => operator.to_string(),
            ParentheticalTerm { term, .. } => format!("({term})"),
            PoolTerm { terms, modifiers, .. } => format!("{{{}}}{}", terms.join(","), modifiers.concat()),
            FunctionTerm { r#fn: name, terms, .. } => format!("{name}({})", terms.join(", ")),
        };
        match &self.options.flavor {
            Some(flavor) => format!("{expression}[{flavor}]"),
            None => expression,
        }
    }
}

impl FoundryFace {
    pub(super) fn worth(&self) -> f64 {
        if self.active { self.count.unwrap_or(self.result) } else { 0.0 }
    }
}
