//! Matches a tag against a state, in three-valued logic.

use itertools::Itertools;
use serde::Serialize;

use super::{Tag, Term};
use crate::trigger::TriggerState;

/// How well a roll meets a trigger, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TriggerOutcome {
    /// It is ruled out, or the text is no trigger.
    None,
    /// Nothing rules it out, but something is unknown.
    Partial,
    /// It fires.
    Full,
}

impl TriggerOutcome {
    pub(in crate::trigger) fn of(alternative: &[Term], state: &TriggerState) -> TriggerOutcome {
        alternative.iter().map(|term| term.outcome(state)).min().unwrap_or(TriggerOutcome::Full)
    }
}

impl Tag {
    /// The outcome of the best alternative.
    pub fn outcome(&self, state: &TriggerState) -> TriggerOutcome {
        self.alternatives
            .iter()
            .map(|alternative| TriggerOutcome::of(alternative, state))
            .max()
            .unwrap_or(TriggerOutcome::None)
    }

    /// The flags that keep a partial outcome from being full; none for the other outcomes.
    pub fn unknown(&self, state: &TriggerState) -> Vec<String> {
        if self.outcome(state) != TriggerOutcome::Partial {
            return Vec::new();
        }
        let open = self.alternatives.iter().filter(|terms| TriggerOutcome::of(terms, state) == TriggerOutcome::Partial);
        let unknown = open.flatten().filter(|term| term.outcome(state) == TriggerOutcome::Partial);
        unknown.map(|term| &term.flag).unique().map(ToString::to_string).collect()
    }
}

impl Term {
    pub fn outcome(&self, state: &TriggerState) -> TriggerOutcome {
        match self.flag.holds(state) {
            None => TriggerOutcome::Partial,
            Some(holds) if holds == self.negated => TriggerOutcome::None,
            Some(_) => TriggerOutcome::Full,
        }
    }
}
