//! What a roll of the dice adds to a state: a crit hits, a fumble misses, and otherwise the total decides.

use super::TriggerState;

/// The figures of one roll. Whatever is left out is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Roll {
    /// The face of its one kept d20.
    pub natural: Option<i32>,
    /// Its total.
    pub total: Option<f64>,
    /// The total less the defense.
    pub margin: Option<f64>,
    /// Whether the notation marks that d20 as critical. A state's crit range overrules this.
    pub critical: Option<bool>,
    /// Whether the notation marks that d20 as a fumble.
    pub fumble: Option<bool>,
}

/// A state that is tried with one roll after another.
///
/// ```
/// use dicewright_core::trigger::{Attack, Roll, TriggerState};
///
/// let mut attack = Attack::new(TriggerState::default(), false);
/// let roll = |natural, margin| Roll { natural: Some(natural), margin: Some(margin), ..Roll::default() };
/// assert_eq!(attack.after(roll(20, -3.0)).hit, Some(true));
/// assert_eq!(attack.after(roll(1, 4.0)).hit, Some(false));
/// ```
#[derive(Clone, Debug)]
pub struct Attack {
    /// The state before any roll.
    given: TriggerState,
    state: TriggerState,
    total_only: bool,
}

impl Attack {
    /// A crit always hits and a fumble always misses, unless `total_only`.
    pub fn new(state: TriggerState, total_only: bool) -> Self {
        Attack { given: state.clone(), state, total_only }
    }

    /// The state after a roll. Only a roll with a margin settles whether the attack hits.
    pub fn after(&mut self, roll: Roll) -> &TriggerState {
        let Attack { given, state, total_only } = self;
        state.natural = roll.natural.or(given.natural);
        state.total = roll.total.or(given.total);
        state.margin = roll.margin.or(given.margin);
        state.crit = given.crit.or(roll.critical.filter(|_| given.crit_range.is_none()));
        state.fumble = given.fumble.or(roll.fumble);
        (state.crit, state.fumble) = (state.is_crit(), state.is_fumble());

        let decides = |extreme| !*total_only && extreme == Some(true);
        let hits = |margin| !decides(state.fumble) && (decides(state.crit) || margin >= 0.0);
        state.hit = roll.margin.map(hits).or(given.hit);
        state
    }

    /// [`Attack::after`], for a roll of which it is only known whether its total reaches the defense.
    ///
    /// ```
    /// use dicewright_core::trigger::{Attack, TriggerState};
    ///
    /// let mut attack = Attack::new(TriggerState::default(), false);
    /// assert_eq!(attack.rolled(Some(20), Some(false)).hit, Some(true));
    /// assert_eq!(attack.rolled(Some(12), Some(false)).margin, None);
    /// ```
    pub fn rolled(&mut self, natural: Option<u8>, reaches_defense: Option<bool>) -> &TriggerState {
        let margin = reaches_defense.map(|reaches| if reaches { 0.0 } else { -1.0 });
        self.after(Roll { natural: natural.map(i32::from), margin, ..Roll::default() });
        self.state.margin = self.given.margin;
        &self.state
    }
}
