//! From tree to result: one evaluator for every dialect.

mod count;
mod evaluator;
mod grow;
mod mark;
mod node;
mod pool;
mod repeated;
mod roll;
mod select;
mod summary;
mod term;
mod totals;

pub(crate) use self::evaluator::Evaluator;
pub use self::repeated::roll_repeated;
pub(super) use self::select::select;
#[cfg(feature = "odds")]
pub(crate) use self::summary::degree;
