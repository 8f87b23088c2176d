//! The exports for dice.

pub mod flat;
pub mod notation;
pub mod read;
pub mod request;
pub mod result;
pub mod roll;
pub mod syntax;
