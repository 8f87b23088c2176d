//! Reasoning about tags without a state.

use super::{Die, Flag, Term, TriggerOutcome};
use crate::trigger::TriggerState;

/// Whether some state makes every term true. `??` may be anything.
pub fn can_hold(terms: &[Term]) -> bool {
    let opposed = |(index, term): (usize, &Term)| {
        term.flag != Flag::Unknown && terms[..index].iter().any(|other| term.opposes(other))
    };
    if terms.iter().enumerate().any(opposed) {
        return false;
    }
    // The state may overrule the die on a crit or a fumble, so those say nothing about it.
    let allows = |natural, escalation_die| {
        let state = TriggerState { natural, escalation_die, ..TriggerState::default() };
        terms
            .iter()
            .all(|term| matches!(term.flag, Flag::Crit | Flag::Fumble) || term.outcome(&state) != TriggerOutcome::None)
    };
    // Above the d20's faces, only the edges of an interval and the parity next to them can matter.
    let mut escalation_dice: Vec<i32> = (0..=22).collect();
    for term in terms {
        if let Flag::Among(Die::Escalation, intervals) = &term.flag {
            for edge in intervals.iter().flat_map(|interval| [interval.low, interval.high]) {
                if (21..i32::MAX).contains(&edge) {
                    escalation_dice.extend([edge, edge + 1, edge + 2]);
                }
            }
        }
    }
    let fits = |&die: &i32| allows(None, Some(die)) && (1..=20).any(|natural| allows(Some(natural), Some(die)));
    escalation_dice.iter().any(fits)
}

impl Term {
    /// Whether one is true exactly when the other is false.
    pub fn opposes(&self, other: &Term) -> bool {
        match (&self.flag, &other.flag) {
            (Flag::Hit, Flag::Miss) | (Flag::Miss, Flag::Hit) => self.negated == other.negated,
            (flag, other_flag) => self.negated != other.negated && flag == other_flag,
        }
    }
}
