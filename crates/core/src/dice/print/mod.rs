//! From tree back to text.

mod modifiers;
mod printer;
mod spelling;

pub(super) use self::printer::Printer;
pub(super) use self::spelling::{Printed, spell};
