//! The CHOOSE language: a token's tree, its parser and its canonical form.

mod canonical;
mod expression;
mod facts;
mod frame;
mod old_spellings;
mod primitives;
mod qualifiers;
mod reader;
mod subtoken;
mod syntax;
mod tree;

pub use self::facts::Facts;
pub use self::primitives::{Primitive, Wield};
pub use self::qualifiers::Qualifier;
pub use self::reader::Reader;
pub use self::subtoken::Offer;
pub use self::syntax::{List, Operand};
pub use self::tree::{Atom, AtomType, ChooseToken, Meaning};
