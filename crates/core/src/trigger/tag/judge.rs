//! Matches a tag against a state, in three-valued logic.

use serde::Serialize;

use super::{Comparison, Die, Flag, Tag, Term, distinct_flags};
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
        let mut unknown = Vec::new();
        if self.outcome(state) == TriggerOutcome::Partial {
            let is_open = |terms: &[Term]| TriggerOutcome::of(terms, state) == TriggerOutcome::Partial;
            let open = self.alternatives.iter().filter(|alternative| is_open(alternative)).flatten();
            for flag in distinct_flags(&mut open.filter(|term| term.outcome(state) == TriggerOutcome::Partial)) {
                unknown.push(flag.to_string());
            }
        }
        unknown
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

impl Flag {
    fn holds(&self, state: &TriggerState) -> Option<bool> {
        let face = |die: &Die| if *die == Die::Natural { state.natural } else { state.escalation_die };
        let has_parity = |die, remainder| face(die).map(|face| face > 0 && face % 2 == remainder);
        match self {
            Flag::Even(die) => has_parity(die, 0),
            Flag::Odd(die) => has_parity(die, 1),
            Flag::Among(die, intervals) => {
                face(die).map(|face| intervals.iter().any(|interval| (interval.low..=interval.high).contains(&face)))
            }
            Flag::Versus(comparison) => {
                let (natural, escalation) = (state.natural?, state.escalation_die?);
                Some(match comparison {
                    Comparison::AtMost => natural <= escalation,
                    Comparison::Equal => natural == escalation,
                    Comparison::AtLeast => natural >= escalation,
                })
            }
            Flag::Hit => state.hit,
            Flag::Miss => state.hit.map(|hit| !hit),
            Flag::Crit => state.is_crit(),
            Flag::Fumble => state.is_fumble(),
            Flag::Shield => state.shield,
            Flag::Attacker(name) => state.flags.get(name),
            Flag::Target(name) => state.target_flags.get(name),
            Flag::Unknown => None,
        }
    }
}
