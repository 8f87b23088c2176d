//! Turns an expression into objects: primitives resolve references, and qualifiers filter what they gave.

mod expression;
mod primitives;
mod qualifiers;
mod selection;
mod spells;
mod weapons;

pub use self::expression::select;
pub use self::primitives::{domains_of_deity, picks};
pub use self::selection::Selection;
