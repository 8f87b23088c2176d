use serde::{Serialize, Serializer};

use super::die::DieResult;
use super::part::RollPart;
use crate::dice::dialect::Dialect;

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
    /// What a replay needs besides the fields above, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayData<'a>>,
}

impl RollResult<'_> {
    /// How many faces were drawn for it.
    pub fn draws(&self) -> usize {
        self.rolls.len().max(self.replay.map_or(0, |replay| replay.faces.len()))
    }
}

/// What a roll read and drew that its parts may not show.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReplayData<'a> {
    /// Each variable that was read and found, under the name by which it was asked for.
    #[serde(serialize_with = "as_map", skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, Datum>"))]
    pub context: &'a [(&'a str, Datum<'a>)],
    /// Each answer that a query was given.
    #[serde(serialize_with = "as_map", skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, Datum>"))]
    pub answers: &'a [(&'a str, Datum<'a>)],
    /// Every face in draw order, if any was compounded or belongs to a meta die.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub faces: &'a [f64],
}

/// A variable's value or a query's answer, as a result stores it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Datum<'a> {
    /// A number.
    Number(f64),
    /// A text that was pasted in.
    Text(&'a str),
    /// An option of a drop-down.
    Chosen {
        /// Its value.
        value: &'a str,
    },
}

fn as_map<S: Serializer>(entries: &[(&str, Datum<'_>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().copied())
}
