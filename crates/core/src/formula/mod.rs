//! The expression language that users write, in rulesets and in checks.
//!
//! A [`Language`] that embeds formulas names its own keywords and error codes, and builds its statements from the
//! parsers in [`grammar`]. It gives the names in the [`ast`] their meaning, and works values out with
//! [`Operator::apply`] and [`Function::apply`], so that a formula means the same wherever it stands.
//!
//! ```
//! use dicewright_core::formula::ast::Kind;
//! use dicewright_core::formula::{Language, Source, grammar};
//!
//! const SUMS: Language = Language {
//!     noun: "sum",
//!     keywords: &[],
//!     opening: "Write a sum, such as 1 + 2.",
//!     syntax_code: "SUM_SYNTAX",
//!     too_large_code: "SUM_TOO_LARGE",
//!     max_bytes: 1000,
//! };
//! let source = Source::lex("1 + level", &SUMS)?;
//! assert!(matches!(source.parse(grammar::formula())?.kind, Kind::Chain(..)));
//!
//! let source = Source::lex("1 +", &SUMS)?;
//! let error = source.parse(grammar::formula()).unwrap_err();
//! assert_eq!(error.message, "expected a value, but found the end of the sum");
//! # Ok::<(), Box<dicewright_core::Diagnostic>>(())
//! ```

pub mod ast;
mod function;
pub mod grammar;
pub mod limits;
mod operator;
mod source;
mod token;
mod value;

pub use function::Function;
pub use operator::{Comparison, Operator};
pub use source::{Language, Source};
pub use token::Token;
pub use value::{PRECISION, Value, clip, fold, tidy};
