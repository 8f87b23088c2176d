//! Formulas and results as notation: for display, and for critical hits.

mod critical;
mod normalize;
mod parts;

pub use self::critical::{CriticalOptions, CriticalRule};
pub(super) use self::parts::{arguments, spell_argument};
