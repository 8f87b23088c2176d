//! A character with its keys looked up in the catalog, and what follows from the objects that it holds.
//!
//! A snapshot that was written by hand answers from its own fields. One that has choices behind it works every figure
//! out when it is first asked for: formulas read variables, variables add up bonuses, and bonuses have formulas.

mod bans;
mod body;
mod bonuses;
mod casting;
mod combat;
mod counting;
mod formula;
mod ledger;
mod look_up;
mod skills;
mod spells;
mod standing;
mod state;
mod stats;
mod sum;
mod terms;

pub use self::skills::SkillCost;
pub use self::spells::Listed;
pub use self::state::{Held, Holder, Origin, Snapshot};
pub use self::sum::{Figure, Part, Sum};
