//! PCGen data and the CHOOSE language.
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

mod character;
mod choice;
pub mod codes;
mod grouping;
mod hints;
mod kind;
pub mod limits;
mod load;
mod names;
mod prerequisite;
mod select;
mod snapshot;
mod store;
mod take;
mod text;
mod token;

use serde::{Deserialize, Serialize};

pub use self::character::{ByKey, Character, HeldAbility, HeldItem, HeldSelection, MaxRanks};
pub use self::choice::{Choice, ChoiceOption, ChooseOptions, SpellLists};
pub use self::grouping::GroupMember;
use self::hints::Hints;
pub use self::kind::Kind;
pub use self::load::{ReadFile, Roots};
use self::select::References;
use self::snapshot::Snapshot;
use self::store::{Object, Pool, Store};
pub use self::take::Taken;
use self::text::{quote, trim};
use self::token::Facts;
pub use self::token::{Atom, AtomType, ChooseToken};
use crate::{Diagnostic, Result, Severity};

/// Parses a CHOOSE token, with or without its `CHOOSE:`. With no catalog, the only facts are `SpellType` and `Pantheon`.
pub fn parse_choose(token: &str) -> Result<ChooseToken> {
    ChooseToken::parse(token, &Facts::built_in())
}

/// Names an object. Without a kind it is an ability, domain, race, template or skill, the first that has the key.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ObjectName {
    /// Its key.
    pub key: String,
    /// Its kind.
    #[serde(default)]
    pub kind: Option<Kind>,
    /// An ability's category. If absent, feats are tried first.
    #[serde(default)]
    pub category: Option<String>,
}

/// An object of a catalog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CatalogObject<'c> {
    /// What references and characters call it.
    pub key: &'c str,
    /// What to show.
    pub name: &'c str,
    /// Its kind.
    pub kind: Kind,
    /// An ability's own category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<&'c str>,
    /// Its types, after every `.MOD`.
    pub types: Vec<&'c str>,
    /// Its CHOOSE, in canonical form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choose: Option<&'c str>,
}

/// The objects of one or more PCGen campaigns.
#[derive(Debug)]
pub struct Catalog {
    store: Store,
    diagnostics: Vec<Diagnostic>,
}

impl Catalog {
    /// Loads `.pcc` files and all that they list. Every path is from the data root. Faults become diagnostics.
    pub fn load<'r>(entries: &[impl AsRef<str>], roots: &'r Roots, read: &'r mut ReadFile<'r>) -> Catalog {
        let (store, diagnostics) = load::load(entries, roots, read);
        Catalog { store, diagnostics }
    }

    /// What is wrong with the data.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The objects of a kind, in the order declared. For abilities, a category narrows them.
    pub fn list(&self, kind: Kind, category: Option<&str>) -> Result<Vec<CatalogObject<'_>>> {
        let objects = self.pools(&[kind], category)?.into_iter().flat_map(Pool::objects);
        let described = objects.map(|object| CatalogObject {
            key: object.key(),
            name: object.name(),
            kind,
            category: object.table.category.as_deref(),
            types: object.types(),
            choose: object.choose().map(|token| token.canonical.as_str()),
        });
        Ok(described.collect())
    }

    /// The objects of a kind that a grouping, such as `GROUP=Blades`, names.
    pub fn group(&self, kind: Kind, grouping: &str, category: Option<&str>) -> Result<Vec<GroupMember<'_>>> {
        let mut members = Vec::new();
        for pool in self.pools(&[kind], category)? {
            members.extend(grouping::members(pool, grouping)?);
        }
        Ok(members)
    }

    /// What a token offers a character. A text that is no token, but is an object's key, stands for that object's CHOOSE.
    pub fn choose<'c>(&'c self, token: &str, character: &'c Character, options: ChooseOptions) -> Result<Choice<'c>> {
        let token = match ChooseToken::parse(token, &self.store.facts) {
            Ok(token) => token,
            Err(error) => {
                let named = self.pools(&Kind::CHOOSERS, None).ok().and_then(|pools| find(&pools, token));
                return named.map_or(Err(error), |object| self.choose_in(object, character, options));
            }
        };
        let hints = Hints::new();
        let warnings = refuse_errors(References::new(&self.store, &hints).check(&token))?;
        resolve(&token, warnings, &Snapshot::new(&self.store, character, options.spell_lists, &hints)?, options)
    }

    /// What an object's CHOOSE offers a character.
    pub fn choose_for<'c>(
        &'c self,
        name: &ObjectName,
        character: &'c Character,
        options: ChooseOptions,
    ) -> Result<Choice<'c>> {
        self.choose_in(self.object(name)?, character, options)
    }

    /// Gives a character an object with these picks from its CHOOSE, and what the picks grant.
    pub fn take(
        &self,
        name: &ObjectName,
        picks: &[&str],
        character: &Character,
        options: ChooseOptions,
    ) -> Result<Taken> {
        let object = self.object(name)?;
        if !Kind::CHOOSERS.contains(&object.kind()) {
            return Err(nothing_to_choose(object));
        }
        if picks.len() > limits::MAX_CHARACTER_ENTRIES {
            return Err(Diagnostic::error(codes::CATALOG_LIMIT, "there are more picks than a character can hold"));
        }
        let snapshot = Snapshot::new(&self.store, character, options.spell_lists, &Hints::new())?;
        let choice = match object.choose() {
            Some(token) => resolve(token, self.check(object)?, &snapshot, options)?,
            None => Choice { diagnostics: snapshot.warnings.clone(), ..Choice::default() },
        };
        take::take(&snapshot, object, choice, picks)
    }

    fn choose_in<'c>(
        &'c self,
        object: Object<'c>,
        character: &'c Character,
        options: ChooseOptions,
    ) -> Result<Choice<'c>> {
        let token = object.choose().ok_or_else(|| nothing_to_choose(object))?;
        resolve(
            token,
            self.check(object)?,
            &Snapshot::new(&self.store, character, options.spell_lists, &Hints::new())?,
            options,
        )
    }

    /// The warnings about an object's CHOOSE, or its first error, each with its place in the data.
    fn check(&self, object: Object) -> Result<Vec<Diagnostic>> {
        let Some((place, token)) = object.record().choose else { return Ok(Vec::new()) };
        let problems = References::new(&self.store, &Hints::new()).check(&self.store.tokens[token]);
        refuse_errors(problems.into_iter().map(|problem| *self.store.sources.locate(problem.into(), place)).collect())
    }

    fn object(&self, ObjectName { key, kind, category }: &ObjectName) -> Result<Object<'_>> {
        let kinds = if kind.is_some() { kind.as_slice() } else { &Kind::CHOOSERS };
        let pools = self.pools(kinds, category.as_deref())?;
        find(&pools, key).ok_or_else(|| Hints::new().unknown_key(pools[0], key))
    }

    /// The tables of these kinds, in that order. A category stands for all those of abilities.
    fn pools(&self, kinds: &[Kind], category: Option<&str>) -> Result<Vec<Pool<'_>>> {
        match category.filter(|_| kinds.contains(&Kind::Ability)) {
            Some(name) => {
                Ok(vec![self.store.category(name).ok_or_else(|| Hints::new().unknown_category(&self.store, name))?])
            }
            None => {
                Ok(kinds.iter().flat_map(|&kind| self.store.pools().filter(move |pool| pool.kind() == kind)).collect())
            }
        }
    }
}

/// The first object with a key that has a CHOOSE, or else the first with that key.
fn find<'c>(pools: &[Pool<'c>], key: &str) -> Option<Object<'c>> {
    pools.iter().filter_map(|pool| pool.find(trim(key))).min_by_key(|object| object.choose().is_none())
}

fn resolve<'c>(
    token: &ChooseToken,
    warnings: Vec<Diagnostic>,
    snapshot: &Snapshot<'c>,
    options: ChooseOptions,
) -> Result<Choice<'c>> {
    let mut choice = choice::resolve(token, snapshot, options.explain)?;
    choice.diagnostics = [warnings, snapshot.warnings.clone(), choice.diagnostics].concat();
    Ok(choice)
}

fn refuse_errors(problems: Vec<Diagnostic>) -> Result<Vec<Diagnostic>> {
    match problems.iter().find(|problem| problem.severity == Severity::Error) {
        Some(error) => Err(error.clone().into()),
        None => Ok(problems),
    }
}

fn nothing_to_choose(object: Object) -> Box<Diagnostic> {
    Diagnostic::error(
        codes::NOTHING_TO_CHOOSE,
        format!("the {} {} has no CHOOSE", object.kind().noun(), quote(object.key())),
    )
}
