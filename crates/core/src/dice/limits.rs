//! How much a notation may ask for.

use serde::Deserialize;

use super::codes::INVALID_OPTION;
use crate::{Diagnostic, Result};

/// The longest notation, in bytes of UTF-8, before and after data is pasted in.
pub const MAX_LENGTH: usize = 50_000;

/// How deep brackets, signs and powers may nest, and how many modifiers and labels may follow one term.
pub const MAX_NESTING: usize = 128;

/// How deep the syntax tree may be, with a flat sum as one level. It bounds every recursion.
pub const MAX_DEPTH: usize = 400;

/// How deep the tree of parts may be, where each term of a sum is a level. `JSON.stringify`
/// overflows its stack at about 4,000, and every result must survive it.
pub const MAX_HEIGHT: usize = 3_000;

/// How many faces a die may list.
pub const MAX_LISTED_FACES: usize = 1_000;

/// How many times `6x` or `6#` may repeat a roll.
pub const MAX_REPEATS: u32 = 100;

/// The most that a caller can raise any of [`Limits`] to.
pub const MAX_LIMIT: u32 = 1_000_000;

/// How many dice the modifiers of one roll may look at between them.
pub const MAX_MODIFIED_DICE: usize = 5_000_000;

/// The longest text with inline rolls, in bytes of UTF-8.
pub const MAX_TEXT_LENGTH: usize = 1_000_000;

/// How many inline rolls one text may have.
pub const MAX_INLINE_ROLLS: usize = 1_000;

/// The limits that a caller can change.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Limits {
    /// Dice in one roll, added and meta dice included. Default 10,000.
    pub max_dice: u32,
    /// Explosions of one die. Default 1,000.
    pub max_explosions: u32,
    /// Rerolls of one die. Default 1,000.
    pub max_rerolls: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { max_dice: 10_000, max_explosions: 1_000, max_rerolls: 1_000 }
    }
}

impl Limits {
    pub(super) fn check(self) -> Result<()> {
        if self.max_dice.max(self.max_explosions).max(self.max_rerolls) > MAX_LIMIT {
            let message = format!("nothing in `limits` may be above {MAX_LIMIT}");
            return Err(Diagnostic::error(INVALID_OPTION, message).param("name", "limits").param("limit", MAX_LIMIT));
        }
        Ok(())
    }
}
