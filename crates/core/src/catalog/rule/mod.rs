//! What the tags that make up a character say: formulas, prerequisites, bonuses and grants, parsed.
//!
//! This is syntax alone. Nothing here looks a name up, or knows of a character.

mod bonus;
mod effect;
mod formula;
mod requirement;
mod term;

pub use self::bonus::{Bonus, Stacking};
pub use self::effect::{Effect, Grant, Nature, Rule, StatLimit, repeated_levels};
pub use self::formula::{Expression, Formula, Function, Operator};
pub use self::requirement::{Comparison, Item, ItemList, Prerequisite, Subject, Test};
pub use self::term::{Name, Term};
