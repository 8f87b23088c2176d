//! What a roll gives. It all lives in one arena, so that a roll allocates next to nothing.

mod die;
mod part;

use serde::Serialize;

pub use self::die::{DieModifier, DieModifiers, DieResult};
pub(super) use self::part::is_kept;
pub use self::part::{CritThreshold, Operation, PartKind, RollPart, SelectSpec};
use super::Dialect;

/// A finished roll.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RollResult<'a> {
    /// The total, which is also that of `parts`.
    pub total: f64,
    /// The notation as it was given.
    pub notation: &'a str,
    /// Every die, in the order of display.
    pub rolls: &'a [&'a DieResult],
    /// The tree of parts, which mirrors the notation.
    pub parts: &'a RollPart<'a>,
    /// The dialect, unless it is `standard`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialect: Option<Dialect>,
    /// The successes of every count that stands, if the notation counts any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub successes: Option<u32>,
    /// Their failures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failures: Option<u32>,
    /// The degree of a `vs`, from 0 (critical failure) to 3 (critical success).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub degree: Option<u8>,
    /// The face of the one d20 that a `vs` rolled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub natural: Option<f64>,
}
