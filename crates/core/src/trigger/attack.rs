//! What a roll of the dice adds to a state.

use super::TriggerState;

/// A state that is tried with one roll after another.
///
/// ```
/// use dicewright_core::trigger::{Attack, TriggerState};
///
/// let mut attack = Attack::new(TriggerState::default(), false);
/// assert_eq!(attack.rolled(Some(20), Some(false)).hit, Some(true));
/// assert_eq!(attack.rolled(Some(1), Some(true)).hit, Some(false));
/// ```
#[derive(Clone, Debug)]
pub struct Attack {
    state: TriggerState,
    /// What the state had before any roll.
    given: (Option<i32>, Option<bool>),
    total_only: bool,
}

impl Attack {
    /// A crit always hits and a fumble always misses, unless `total_only`.
    pub fn new(state: TriggerState, total_only: bool) -> Self {
        Attack { given: (state.natural, state.hit), state, total_only }
    }

    /// The state after a roll, which may have a natural, and whose total may have been set against a defense.
    pub fn rolled(&mut self, natural: Option<u8>, reaches_defense: Option<bool>) -> &TriggerState {
        self.state.natural = natural.map(i32::from).or(self.given.0);
        let decides = |extreme: Option<bool>| !self.total_only && extreme == Some(true);
        let (crit, fumble) = (decides(self.state.is_crit()), decides(self.state.is_fumble()));
        self.state.hit = reaches_defense.map(|reaches| !fumble && (crit || reaches)).or(self.given.1);
        &self.state
    }
}
