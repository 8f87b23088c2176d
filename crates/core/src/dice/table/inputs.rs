use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::Result;
use crate::dice::formula::check_length;
use crate::dice::source::expand;
use crate::dice::tree::Kind;
use crate::dice::{Formula, Options, Query, VariableReference};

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
    let mut inputs = Inputs::default();
    if options.dialect.rules().paste.is_none() {
        let formula = Formula::unresolved(notation, options)?;
        for node in &formula.tree().nodes {
            if let Kind::Variable { name, .. } = &node.kind {
                inputs.variables.push(VariableReference { name: name.to_string(), span: node.span });
            }
        }
    } else if let Some(expanded) = expand(notation, options, true)? {
        // It is not parsed, because a missing fragment such as `d6` has no stand-in that would parse.
        inputs = Inputs { variables: expanded.references, queries: expanded.queries };
    }
    let mut seen = FxHashSet::default();
    inputs.variables.retain(|variable| seen.insert(variable.name.clone()));
    Ok(inputs)
}
