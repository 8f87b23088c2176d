//! WebAssembly exports of `dicewright-core`. Each one decodes, calls the core and encodes.

pub mod boundary;

#[cfg(feature = "catalog")]
pub mod catalog;
#[cfg(feature = "dicewright")]
pub mod dice;
#[cfg(feature = "sheet")]
pub mod sheet;
#[cfg(feature = "dicewright")]
pub mod trigger;
