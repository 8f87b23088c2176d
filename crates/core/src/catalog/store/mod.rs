//! What a load leaves behind: the files' text, and tables of the objects in it.

mod cells;
mod data;
mod listing;
mod mode;
mod object;
mod pool;
mod source;
mod spell_lists;
mod table;

pub use self::cells::Cells;
pub use self::data::{AgeSet, Category, Store};
pub use self::mode::{ArmorClassTerm, GameMode};
pub use self::object::Object;
pub use self::pool::Pool;
pub use self::source::{FileId, Place, Sources, Tag};
pub use self::spell_lists::{Owner, SpellEntry};
pub use self::table::{Level, Record, Table};
