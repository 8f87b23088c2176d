//! What a notation needs before it can be rolled.

use itertools::Itertools;
use serde::Serialize;

use super::formula::{Formula, check_length};
use super::options::Options;
use super::source::{Query, VariableReference, expand};
use super::tree::Kind;
use crate::Result;

/// What a notation needs before it can be rolled.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inputs {
    /// Each variable once, with those that the values of others read.
    pub variables: Vec<VariableReference>,
    /// Each Roll20 query once, in the order in which they are asked.
    pub queries: Vec<Query>,
}

/// The variables and queries of a notation. None has to be given, but values and answers that are
/// may lead to more.
pub fn inputs(notation: &str, options: &Options<'_>) -> Result<Inputs> {
    check_length(notation)?;
    let (variables, queries) = if options.dialect.rules().paste.is_none() {
        let formula = Formula::unresolved(notation, options)?;
        let variables = formula.tree().nodes.iter().filter_map(|node| match &node.kind {
            Kind::Variable { name, .. } => Some(VariableReference { name: name.to_string(), span: node.span }),
            _ => None,
        });
        (variables.collect(), Vec::new())
    } else {
        // It is not parsed, because a missing fragment such as `d6` has no stand-in that would parse.
        expand(notation, options, true)?.map(|expanded| (expanded.references, expanded.queries)).unwrap_or_default()
    };
    Ok(Inputs { variables: variables.into_iter().unique_by(|variable| variable.name.clone()).collect(), queries })
}
