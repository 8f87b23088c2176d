//! From `.pcc` and `.lst` files to a store. No fault in them stops a load.

mod ages;
mod campaign;
mod check;
mod definitions;
mod entries;
mod files;
mod filter;
mod implied;
mod library;
mod lines;
mod mode;
mod objects;
mod plan;
mod references;
mod report;
mod requirements;
mod steps;

pub use self::files::{ReadFile, Roots};
pub use self::library::{Campaign, list_campaigns};

pub use self::references::References;
pub use self::steps::load;
