//! Why a value is what it is.

use std::sync::Arc;

use serde::Serialize;

use super::Sheet;
use super::budget::{Budget, ENTRY_BYTES};
use super::store::CellId;
use crate::sheet::Value;
use crate::sheet::codes::UNKNOWN_ATTRIBUTE;
use crate::sheet::limits::MAX_EXPLANATION_DEPTH;
use crate::sheet::ruleset::{Role, Rule};
use crate::{Diagnostic, Result, near_miss};

/// A value, the rule behind it, and the values that the rule read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// An attribute, or a `let` of the ruleset.
    pub name: String,
    /// What it holds.
    #[cfg_attr(feature = "typescript", tsify(type = "string | number"))]
    pub value: Value,
    /// How it came by that.
    pub origin: Origin,
    /// Its formula, as the ruleset words it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// What the formula read on the branch that it took, through its functions, sums and links.
    pub inputs: Vec<Explanation>,
    /// Why `inputs` is empty although the formula read something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Omission>,
}

/// Where a value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// It was entered.
    Entered,
    /// Nothing is stored, so it is the default.
    Default,
    /// Its formula worked it out.
    Derived,
    /// Its formula left it as it was, as a link does while it is empty or dangling.
    Kept,
}

/// Why part of an explanation is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    /// It is given earlier in the tree.
    Repeated,
    /// The tree is too deep. Explain this value to go on.
    TooDeep,
}

/// What one explanation has covered, by cell.
struct Visits {
    is_explained: Vec<bool>,
    /// The last cell, plus one, that has it among its inputs.
    listed_for: Vec<CellId>,
}

impl Sheet {
    /// Explains an attribute, down to its inputs. A sheet that is not open is explained as it would be if it were.
    pub fn explain(&mut self, name: &str) -> Result<Explanation> {
        if !self.is_open {
            return self.opened_copy()?.explain(name);
        }
        let cell = self.store.find(name).ok_or_else(|| self.unknown_attribute(name))?;
        let count = self.store.cells.len();
        self.scratch.budget = Budget::new(self.given);
        let visits = &mut Visits { is_explained: vec![false; count], listed_for: vec![0; count] };
        let explanation = self.explain_cell(cell, 1, visits);
        self.scratch.budget.check().map(|()| explanation)
    }

    fn explain_cell(&mut self, cell: CellId, depth: usize, visits: &mut Visits) -> Explanation {
        let origin = self.origin(cell);
        let wording = &self.store.field(cell).wording;
        let rule = (origin != Origin::Entered && !wording.is_empty()).then(|| wording.to_string());
        let omitted = if self.graph.sources(cell).next().is_none() {
            None
        } else if visits.is_explained[cell] {
            Some(Omission::Repeated)
        } else {
            (depth == MAX_EXPLANATION_DEPTH).then_some(Omission::TooDeep)
        };
        let mut inputs = Vec::new();
        let (name, value) = (self.store.name(cell), self.store.cells[cell].value.clone());
        self.scratch.budget.make(2 * ENTRY_BYTES + 4 * (name.len() + value.text().len() + wording.len()) as u64);
        self.weigh();
        if omitted.is_none() {
            visits.is_explained[cell] = true;
            for input in self.named_sources(cell, visits) {
                if self.scratch.budget.is_spent() {
                    break;
                }
                inputs.push(self.explain_cell(input, depth + 1, visits));
            }
        }
        Explanation { name, value, origin, rule, inputs, omitted }
    }

    fn origin(&mut self, cell: CellId) -> Origin {
        let ruleset = Arc::clone(&self.ruleset);
        let super::store::Cell { field, row, is_stored, .. } = self.store.cells[cell];
        self.scratch.clear();
        match &ruleset.fields[field].rule {
            Rule::Formula(formula) if self.evaluator(row).result(formula).is_some() => Origin::Derived,
            _ if !is_stored => Origin::Default,
            Rule::Formula(_) => Origin::Kept,
            _ => Origin::Entered,
        }
    }

    /// What a cell read, once each, with the working parts of sums and links replaced by what they read.
    fn named_sources(&mut self, cell: CellId, visits: &mut Visits) -> Vec<CellId> {
        let mut named = Vec::new();
        let mut ahead = vec![cell];
        while let Some(source) = ahead.pop() {
            self.scratch.budget.spend(1);
            if std::mem::replace(&mut visits.listed_for[source], cell + 1) == cell + 1 {
                continue;
            }
            let field = self.store.field(source);
            let start = ahead.len();
            match field.rule {
                Rule::Total(sum) => {
                    self.scratch.budget.spend(self.store.rows.len());
                    if self.scratch.budget.is_spent() {
                        break;
                    }
                    let term = self.ruleset.sums[sum].term;
                    let rows = self.store.rows_of(self.ruleset.fields[term].section);
                    ahead.extend(rows.into_iter().map(|row| self.store.cell_of(row, term)));
                }
                _ if source == cell || field.role == Role::Internal => ahead.extend(self.graph.sources(source)),
                _ => named.push(source),
            }
            ahead[start..].reverse();
        }
        named
    }

    fn unknown_attribute(&self, name: &str) -> Box<Diagnostic> {
        let error = Diagnostic::error(UNKNOWN_ATTRIBUTE, format!("the character has no attribute `{name}`"))
            .param("name", name);
        let names: Vec<String> = self.attributes().map(|(name, _)| name).collect();
        match near_miss(name, names.iter().map(String::as_str)) {
            Some(meant) => error.hint(format!("Did you mean `{meant}`?")),
            None => error,
        }
    }
}
