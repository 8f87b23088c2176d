//! From a player's choices to a finished character, and what a builder asks on the way.

mod budgets;
mod built;
mod explain;
mod grants;
mod picking;
mod settle;
mod slots;
mod values;
mod warnings;

pub use self::budgets::Budget;
pub use self::built::{Built, build};
pub use self::explain::{Explanation, explain};
pub use self::picking::{level_down, level_up, pick, unpick};
pub use self::settle::Seed;
pub use self::slots::{Slot, SlotKind, options};
pub use self::values::{ArmorClass, Values};
