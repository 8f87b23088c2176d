//! What a roll gives. It all lives in one arena, so that a roll allocates next to nothing.

mod die;
mod json;
mod part;
mod read;
mod roll;

pub use self::die::{DieModifier, DieModifiers, DieResult};
pub use self::json::Json;
pub use self::part::{CritThreshold, Operation, PartKind, PartTag, RollPart, SelectSpec};
pub(super) use self::part::{is_kept, natural};
pub use self::read::read_result;
pub use self::roll::{Datum, ReplayData, RollResult};
