//! From tree back to text: for display, for critical hits, and for hints in another dialect.

mod critical;
mod printer;
mod spelling;
mod translate;

pub use self::critical::{CriticalOptions, CriticalRule};
use self::printer::Printer;
pub(super) use self::spelling::{arguments, joined, spell_argument, term_head};
pub(super) use self::translate::with_translation;
use super::Formula;
use crate::Result;

impl Formula<'_> {
    /// The formula in its own dialect, with variables resolved and constants folded.
    ///
    /// ```
    /// use dicewright_core::dice::{Formula, Options};
    ///
    /// assert_eq!(Formula::new("2+(1+1)D20K+3", &Options::default())?.normalize()?, "2d20kh1 + 5");
    /// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
    /// ```
    pub fn normalize(&self) -> Result<String> {
        Printer::new(self).whole()
    }
}
