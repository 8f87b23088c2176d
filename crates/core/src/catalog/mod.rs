//! PCGen data, the CHOOSE language, and characters built from them.
//!
//! ```
//! use dicewright_core::catalog::{Catalog, Character, ChooseOptions, Roots};
//!
//! let mut read = |path: &str| {
//!     Ok(match path {
//!         "world.pcc" => Some("LANGUAGE:languages.lst".into()),
//!         "languages.lst" => Some("Common\tTYPE:Spoken\nElven\tTYPE:Spoken\nRunes\tTYPE:Written".into()),
//!         _ => None,
//!     })
//! };
//! let catalog = Catalog::load(&["world.pcc"], &Roots::default(), &mut read);
//! let character = Character { languages: vec!["Common".into()], ..Character::default() };
//!
//! let choice = catalog.choose("CHOOSE:LANG|!PC[TYPE=Spoken]", &character, ChooseOptions::default())?;
//! assert_eq!(choice.options.iter().map(|option| &option.key).collect::<Vec<_>>(), ["Elven"]);
//! # Ok::<(), Box<dicewright_core::Diagnostic>>(())
//! ```

mod api;
mod build;
mod character;
mod choice;
mod choices;
pub mod codes;
mod describe;
mod grouping;
mod hints;
mod holdings;
mod kind;
pub mod limits;
mod load;
mod names;
mod pcg;
mod prerequisite;
mod rule;
mod select;
mod snapshot;
mod store;
mod take;
mod text;
mod token;
mod verdict;
mod work;

pub use self::api::{Catalog, CatalogObject, parse_choose};
pub use self::build::{ArmorClass, Budget, Built, Explanation, Slot, SlotKind, Values};
pub use self::character::{Character, HeldAbility, MaxRanks, SpellLists};
pub use self::choice::{Choice, ChoiceOption, ChooseOptions};
pub use self::choices::{Choices, ChosenAbility, ChosenLevel};
pub use self::describe::{AbilityCategory, Description, PrerequisiteText, SourceBook, SpellData};
pub use self::grouping::GroupMember;
pub use self::holdings::{ByKey, HeldItem, HeldSelection, ObjectName};
pub use self::kind::Kind;
pub use self::load::{Campaign, ReadFile, Roots, list_campaigns};
pub use self::pcg::{CampaignsNeeded, SavedCharacter, campaigns_of};
pub use self::rule::Nature;
pub use self::snapshot::{Figure, Part};
pub use self::take::Taken;
pub use self::token::{Atom, AtomType, ChooseToken};
