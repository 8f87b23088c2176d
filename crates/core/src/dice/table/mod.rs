//! What a table does before and after a roll.

mod foundry_roll;
mod foundry_terms;
mod inline;
mod inputs;
mod places;
mod subtotals;
mod validate;

pub use self::foundry_roll::{FoundryFace, FoundryOptions, FoundryRoll, FoundryTerm, FoundryTermKind};
pub use self::foundry_terms::to_foundry;
pub use self::inline::{InlineRoll, roll_inline};
pub use self::inputs::{Inputs, inputs};
pub use self::subtotals::{Subtotal, subtotals};
pub use self::validate::validate;
