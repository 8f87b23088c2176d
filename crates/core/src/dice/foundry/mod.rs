//! A result as the JSON of a Foundry roll.

mod convert;
mod roll;

pub use self::convert::to_foundry;
pub use self::roll::{FoundryFace, FoundryOptions, FoundryRoll, FoundryTerm, FoundryTermKind};
