//! Attack triggers: which rows of an attack card does this roll fire?
//!
//! A row's text carries a [`Tag`] in braces, or says the same in plain words. [`Trigger::read`] reads
//! either once, and the result is matched against any number of [`TriggerState`]s.
//!
//! ```
//! use dicewright_core::trigger::{Locale, TriggerOutcome, Trigger, TriggerState};
//!
//! let trigger = Trigger::read("Natural even hit{even hit}", Locale::default());
//! let mut state = TriggerState { natural: Some(16), ..TriggerState::default() };
//! assert_eq!(trigger.outcome(&state), TriggerOutcome::Partial);
//! state.hit = Some(true);
//! assert_eq!(trigger.outcome(&state), TriggerOutcome::Full);
//! ```

mod agreement;
mod attack;
mod braces;
pub mod codes;
mod describe;
mod language;
mod outcome;
mod plain;
mod property;
mod prose;
mod reading;
mod rolled;
mod state;
mod tag;

pub use agreement::validate;
pub use attack::{Attack, Roll};
pub use braces::{set_tag, strip_tags};
pub use describe::{AlternativeVerdict, FlagVerdict, TriggerSuggestion, suggest};
pub use language::Locale;
pub use property::property_tag;
pub use reading::{Trigger, TriggerMatch, TriggerReading, TriggerSource};
pub use rolled::{Rolled, RolledDice, RolledDie, RolledFacts, TriggerStateOptions};
pub use state::{Flags, Named, TriggerState};
pub use tag::{Tag, TriggerOutcome};
