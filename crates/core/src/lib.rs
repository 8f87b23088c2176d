//! The rules engine for browser virtual tabletops, as a plain Rust library.
//!
//! Each module is behind a cargo feature of the same name, and all are on by default. Every
//! failure is a [`Diagnostic`] with a stable code and, where there is a place, a [`Span`].

#[cfg(any(feature = "dice", feature = "trigger"))]
mod cache;
mod diagnostic;
mod near_miss;
mod span;

#[cfg(feature = "catalog")]
pub mod catalog;
#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "dice")]
pub mod dice;
#[cfg(feature = "formula")]
pub mod formula;
#[cfg(feature = "odds")]
pub mod odds;
#[cfg(feature = "sheet")]
pub mod sheet;
#[cfg(feature = "trigger")]
pub mod trigger;

pub use diagnostic::{Diagnostic, Result, Severity};
pub use near_miss::near_miss;
pub use span::{Span, Utf16Index};

/// For the fields of what callers pass in. Where serde is given `Option::is_none` by that name, tsify leaves
/// `undefined` out of the field's type, which refuses callers under TypeScript's `exactOptionalPropertyTypes`.
#[cfg(any(feature = "catalog", feature = "trigger"))]
fn is_absent<T>(field: &Option<T>) -> bool {
    field.is_none()
}
