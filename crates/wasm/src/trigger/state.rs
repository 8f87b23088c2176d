//! A state as `trigger/state.ts` has checked and written it. Numbers and a text cross far more cheaply
//! than an object.

use dicewright_core::trigger::TriggerState;

use crate::boundary::given;

/// A number that is unknown is NaN. `switches` has two bits each, "known" and then the value, for hit,
/// shield, crit and fumble. Each line of `flags` is a digit and a name; the digit is 1 if the flag is
/// set, plus 2 if it is the target's.
pub fn state(natural: f64, escalation_die: f64, crit_range: f64, switches: u32, flags: Option<String>) -> TriggerState {
    let whole = |value| given(value).map(|value| value as i32);
    let switch = |index: u32| (switches >> (2 * index) & 1 == 1).then_some(switches >> (2 * index) & 2 == 2);
    let mut state = TriggerState {
        natural: whole(natural),
        escalation_die: whole(escalation_die),
        crit_range: whole(crit_range),
        hit: switch(0),
        shield: switch(1),
        crit: switch(2),
        fumble: switch(3),
        ..TriggerState::default()
    };
    if let Some(flags) = flags {
        for line in flags.split('\n').filter(|line| !line.is_empty()) {
            let digit = line.as_bytes()[0];
            let owner = if digit & 2 == 0 { &mut state.flags } else { &mut state.target_flags };
            owner.set(&line[1..], digit & 1 == 1);
        }
    }
    state
}
