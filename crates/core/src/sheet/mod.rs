//! Character sheets: every derived value in one pass, from a ruleset that is data.
//!
//! A [`Ruleset`] is compiled once from its text. A [`Sheet`] holds one character as Roll20 does, in a
//! flat list of attributes, and after each edit recomputes what depends on it: in order, and each
//! value once.
//!
//! ```
//! use dicewright_core::sheet::{Ruleset, Sheet, Value};
//!
//! let ruleset = Ruleset::compile(
//!     r#"ruleset "Tiny" version "1" in sheet_version
//!        input strength = 10
//!        section gear { input weight = 0 }
//!        overloaded = sum(gear, weight) > strength * 15"#,
//! )?;
//! let mut sheet = Sheet::new(ruleset, &[("repeating_gear_a_weight", Value::from("120"))])?;
//! sheet.open()?;
//!
//! let changes = sheet.set(&[("strength", Value::from(7.0))])?;
//! assert_eq!(changes.iter().map(|change| change.name()).collect::<Vec<_>>(), ["strength", "overloaded"]);
//! assert_eq!(sheet.get("overloaded"), Some(&Value::from(1.0)));
//! # Ok::<(), Box<dicewright_core::Diagnostic>>(())
//! ```

pub mod codes;
mod engine;
mod form;
mod import;
pub mod limits;
mod name;
mod ruleset;
mod syntax;

pub use engine::{Change, Changes, Explanation, Omission, Origin, RollKind, Sheet, SheetRoll, TriggerRow};
pub use form::{Choice, FieldKind, FieldType, Form, FormField, FormGroup, FormRoll, FormSection};
pub use import::{CharacterFormat, Import, import};
pub use ruleset::{Outline, Ruleset, SectionOutline};

pub use crate::formula::Value;
