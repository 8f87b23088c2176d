//! The JSON that Foundry's `Roll.fromData` takes, and the formula that its terms spell.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::dice::number::digits;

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
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundryTerm {
    /// Its class and that class's fields.
    #[cfg_attr(feature = "typescript", serde(flatten), tsify(type = "(FoundryTermKind)"))]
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
        let mut formula = String::new();
        for term in &terms {
            formula.push_str(if formula.is_empty() { "" } else { " " });
            term.spell(&mut formula);
        }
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
    fn spell(&self, formula: &mut String) {
        use FoundryTermKind::*;
        let (head, modifiers): (_, &[String]) = match &self.kind {
            Die { number, faces, modifiers, .. } => (format!("{}d{}", digits(*number), digits(*faces)), modifiers),
            FateDie { number, modifiers, .. } => (digits(*number) + "df", modifiers),
            Coin { number, modifiers, .. } => (digits(*number) + "dc", modifiers),
            NumericTerm { number } => (digits(*number), &[]),
            OperatorTerm { operator } => (String::from(*operator), &[]),
            ParentheticalTerm { term, .. } => (format!("({term})"), &[]),
            PoolTerm { terms, modifiers, .. } => (format!("{{{}}}", terms.join(",")), modifiers),
            FunctionTerm { r#fn, terms, .. } => (format!("{}({})", r#fn, terms.join(", ")), &[]),
        };
        formula.push_str(&head);
        modifiers.iter().for_each(|modifier| formula.push_str(modifier));
        if let Some(flavor) = &self.options.flavor {
            formula.push_str(&format!("[{flavor}]"));
        }
    }
}

/// By hand, because serde's `flatten` would write it as a map, and bring all the code for those.
impl Serialize for FoundryTerm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use FoundryTermKind::*;
        let (class, length) = match self.kind {
            Die { .. } => ("Die", 4),
            FateDie { .. } => ("FateDie", 4),
            Coin { .. } => ("Coin", 4),
            NumericTerm { .. } => ("NumericTerm", 1),
            OperatorTerm { .. } => ("OperatorTerm", 1),
            ParentheticalTerm { .. } => ("ParentheticalTerm", 2),
            PoolTerm { .. } => ("PoolTerm", 4),
            FunctionTerm { .. } => ("FunctionTerm", 4),
        };
        let mut fields = serializer.serialize_struct("FoundryTerm", length + 3)?;
        macro_rules! write_fields {
            ($($field:ident),+) => {{ $(fields.serialize_field(stringify!($field), $field)?;)+ }};
        }
        write_fields!(class);
        match &self.kind {
            Die { number, faces, modifiers, results }
            | FateDie { number, faces, modifiers, results }
            | Coin { number, faces, modifiers, results } => write_fields!(number, faces, modifiers, results),
            NumericTerm { number } => write_fields!(number),
            OperatorTerm { operator } => write_fields!(operator),
            ParentheticalTerm { term, roll } => write_fields!(term, roll),
            PoolTerm { terms, modifiers, rolls, results } => write_fields!(terms, modifiers, rolls, results),
            FunctionTerm { r#fn, terms, rolls, result } => {
                fields.serialize_field("fn", r#fn)?;
                write_fields!(terms, rolls, result);
            }
        }
        let FoundryTerm { options, evaluated, .. } = self;
        write_fields!(options, evaluated);
        fields.end()
    }
}

impl FoundryFace {
    pub(super) fn worth(&self) -> f64 {
        if self.active { self.count.unwrap_or(self.result) } else { 0.0 }
    }
}
