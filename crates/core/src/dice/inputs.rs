use serde::Serialize;

use super::places::Places;
use crate::dice::formula::check_length;
use crate::dice::source::expand;
use crate::dice::tree::Kind;
use crate::dice::{Formula, Options, Query, VariableReference};
use crate::{Result, Span};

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
        let mut places = Places::default();
        for node in &formula.tree().nodes {
            if let Kind::Variable { name, .. } = &node.kind {
                inputs.mention(name, node.span, &mut places);
            }
        }
    } else if let Some(mut expanded) = expand(notation, options, true)? {
        // It is not parsed, because a missing fragment such as `d6` has no stand-in that would parse.
        std::mem::swap(&mut inputs.queries, &mut expanded.queries);
        let mut places = Places::default();
        expanded.references.iter().for_each(|variable| inputs.mention(&variable.name, variable.span, &mut places));
    }
    Ok(inputs)
}

impl Inputs {
    fn mention<'a>(&mut self, name: &'a str, span: Span, places: &mut Places<'a>) {
        if places.of(Some(name)) == self.variables.len() {
            self.variables.push(VariableReference { name: name.into(), span });
        }
    }
}
