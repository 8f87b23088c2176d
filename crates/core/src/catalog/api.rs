//! The catalog, and all that can be asked of it. Each call has its own budget of work.

use std::ops::Not;

use itertools::Itertools;
use serde::Serialize;

use super::character::Character;
use super::choice::{Choice, ChooseOptions};
use super::choices::Choices;
use super::describe::{AbilityCategory, Description};
use super::grouping::GroupMember;
use super::hints::Hints;
use super::holdings::ObjectName;
use super::kind::Kind;
use super::take::Taken;
use super::text::{quote, trim};
use super::{build, choice, codes, describe, grouping, limits, load, pcg, prerequisite, take, work};
use crate::catalog::build::{Built, Explanation, Seed, Slot};
use crate::catalog::load::{ReadFile, References, Roots};
use crate::catalog::pcg::SavedCharacter;
use crate::catalog::rule::{Prerequisite, Test};
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::{Object, Pool, Store};
use crate::catalog::token::{ChooseToken, Facts};
use crate::{Diagnostic, Result, Severity};

/// Parses a CHOOSE token, with or without its `CHOOSE:`. With no catalog, the only facts are `SpellType` and `Pantheon`.
pub fn parse_choose(token: &str) -> Result<ChooseToken> {
    ChooseToken::parse(token, &Facts::built_in())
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
    /// Set if `VISIBLE` keeps it from a player's lists.
    #[serde(skip_serializing_if = "Not::not", default)]
    pub hidden: bool,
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
        let (store, diagnostics) = load::load(entries, roots, read, None);
        Catalog { store, diagnostics }
    }

    /// [`Catalog::load`], with the rules of the campaigns' game mode. `system` reads from PCGen's system folder.
    pub fn load_with_system<'r>(
        entries: &[impl AsRef<str>],
        roots: &'r Roots,
        read: &'r mut ReadFile<'r>,
        system: &'r mut ReadFile<'r>,
    ) -> Catalog {
        let (store, diagnostics) = load::load(entries, roots, read, Some(system));
        Catalog { store, diagnostics }
    }

    /// The game mode whose rules were read from the system folder. Without one, ordinary d20 rules are assumed.
    pub fn game_mode(&self) -> Option<&str> {
        self.store.mode.name.as_deref()
    }

    /// What is wrong with the data.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The objects of a kind, in the order declared. For abilities, a category narrows them.
    pub fn list(&self, kind: Kind, category: Option<&str>) -> Result<Vec<CatalogObject<'_>>> {
        let objects = work::bounded(|| self.pools(&[kind], category))?.into_iter().flat_map(Pool::objects);
        let described = objects.map(|object| CatalogObject {
            key: object.key(),
            name: object.name(),
            kind,
            category: object.table.category.as_deref(),
            types: object.types(),
            choose: object.choose().map(|token| token.canonical.as_str()),
            hidden: object.is_hidden(),
        });
        Ok(described.collect())
    }

    /// The objects of a kind that a grouping, such as `GROUP=Blades`, names.
    pub fn group(&self, kind: Kind, grouping: &str, category: Option<&str>) -> Result<Vec<GroupMember<'_>>> {
        work::bounded(|| {
            let pools = self.pools(&[kind], category)?.into_iter().take_while(|_| work::affords(grouping.len()));
            pools.map(|pool| grouping::members(pool, grouping)).flatten_ok().collect()
        })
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
        work::bounded(|| {
            let warnings = refuse_errors(References::new(&self.store, &Hints::new()).check(&token))?;
            self.with_snapshot(character, options, |snapshot| resolve(&token, warnings, snapshot, options))
        })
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
        work::bounded(|| {
            self.with_snapshot(character, options, |snapshot| {
                let choice = match object.choose() {
                    Some(token) => resolve(token, self.check(object)?, snapshot, options)?,
                    None => Choice { diagnostics: snapshot.problems(), ..Choice::default() },
                };
                take::take(snapshot, object, choice, picks)
            })
        })
    }

    /// The choices in a `.pcg` file.
    pub fn read_character(&self, pcg: Vec<u8>) -> Result<SavedCharacter> {
        work::bounded(|| pcg::read_character(&self.store, pcg))
    }

    /// Applies the data to a player's choices.
    pub fn build(&self, choices: &Choices) -> Result<Built> {
        self.with_built(choices, |snapshot| Ok(build::build(snapshot)))
    }

    /// What one value of a build, such as `saves.Will`, is made of.
    pub fn explain(&self, choices: &Choices, path: &str) -> Result<Explanation> {
        self.with_built(choices, |snapshot| build::explain(snapshot, path))
    }

    /// What a slot offers; as `excluded`, what it would offer but for prerequisites.
    pub fn options(&self, choices: &Choices, slot: &Slot) -> Result<Choice<'static>> {
        self.with_built(choices, |snapshot| build::options(snapshot, slot))
    }

    /// The choices with one more pick in a slot. `picks` are those from the CHOOSE of what is picked.
    pub fn pick(&self, choices: &Choices, slot: &Slot, key: &str, picks: &[&str]) -> Result<Choices> {
        self.with_built(choices, |snapshot| build::pick(snapshot, choices, slot, key, picks))
    }

    /// The choices without a pick. Of an ability, only these `picks` go if any are given, and else all of it.
    pub fn unpick(&self, choices: &Choices, slot: &Slot, key: &str, picks: &[&str]) -> Result<Choices> {
        choices.check()?;
        build::unpick(choices, slot, key, picks)
    }

    /// The choices with one more level in a class.
    pub fn level_up(&self, choices: &Choices, class: &str, hp_roll: Option<f64>) -> Result<Choices> {
        self.with_built(choices, |snapshot| build::level_up(snapshot, choices, class, hp_roll))
    }

    /// The choices without their last level.
    pub fn level_down(&self, choices: &Choices) -> Result<Choices> {
        choices.check()?;
        build::level_down(choices)
    }

    /// An object's data. With choices, the figures in its description are filled in.
    pub fn describe(&self, name: &ObjectName, choices: Option<&Choices>) -> Result<Description> {
        let object = self.object(name).or_else(|unknown| match name.kind {
            None => self
                .store
                .pools()
                .find_map(|pool| pool.find(trim(&name.key)))
                .filter(|_| name.category.is_none())
                .ok_or(unknown),
            Some(_) => Err(unknown),
        })?;
        self.with_built(choices.unwrap_or(&Choices::default()), |snapshot| {
            Ok(describe::describe(
                snapshot,
                Object::new(snapshot.store, &snapshot.store.tables[object.table.id], object.index),
                choices.is_some(),
            ))
        })
    }

    /// The ability categories, in the order declared.
    pub fn categories(&self) -> Vec<AbilityCategory<'_>> {
        describe::categories(&self.store)
    }

    /// A prerequisite, such as `PRESTAT:1,STR=13`, in plain English.
    pub fn in_words(&self, prerequisite: &str) -> Result<String> {
        work::bounded(|| {
            let parsed = Prerequisite::parse(trim(prerequisite));
            match &parsed.test {
                Test::Malformed(why) => Err(Diagnostic::error(
                    codes::MALFORMED_PREREQUISITE,
                    format!("{} can't be read: {why}", quote(prerequisite)),
                )),
                _ => Ok(prerequisite::in_words(&self.store, &parsed)),
            }
        })
    }

    fn with_built<T>(&self, choices: &Choices, ask: impl FnOnce(&Snapshot) -> Result<T>) -> Result<T> {
        work::bounded(|| ask(&Seed::new(&self.store, choices)?.settle(&self.store)?))
    }

    fn with_snapshot<'c, T>(
        &'c self,
        character: &'c Character,
        options: ChooseOptions,
        ask: impl FnOnce(&Snapshot<'c>) -> Result<T>,
    ) -> Result<T> {
        character.built_from.iter().try_for_each(Choices::check)?;
        let levels = character.built_from.as_ref().map_or(Vec::new(), |choices| Seed::levels(&self.store, choices));
        let mut snapshot = Snapshot::of(&self.store, character, levels.into(), prerequisite::passes_all)?;
        snapshot.spell_lists = options.spell_lists;
        ask(&snapshot)
    }

    fn choose_in<'c>(
        &'c self,
        object: Object<'c>,
        character: &'c Character,
        options: ChooseOptions,
    ) -> Result<Choice<'c>> {
        let token = object.choose().ok_or_else(|| nothing_to_choose(object))?;
        work::bounded(|| {
            self.with_snapshot(character, options, |snapshot| resolve(token, self.check(object)?, snapshot, options))
        })
    }

    /// The warnings about an object's CHOOSE, or its first error, each with its place in the data.
    fn check(&self, object: Object) -> Result<Vec<Diagnostic>> {
        let Some((place, token)) = object.record().choose else { return Ok(Vec::new()) };
        let problems = References::new(&self.store, &Hints::new()).check(&self.store.tokens[token]);
        refuse_errors(problems.into_iter().map(|problem| *self.store.sources.locate(problem.into(), place)).collect())
    }

    fn object(&self, ObjectName { key, kind, category }: &ObjectName) -> Result<Object<'_>> {
        let kinds = if kind.is_some() { kind.as_slice() } else { &Kind::CHOOSERS };
        let pools = work::bounded(|| self.pools(kinds, category.as_deref()))?;
        find(&pools, key).ok_or_else(|| pools[0].unknown_key(key, &Hints::new()))
    }

    /// The tables of these kinds, in that order. A category stands for all those of abilities.
    fn pools(&self, kinds: &[Kind], category: Option<&str>) -> Result<Vec<Pool<'_>>> {
        match category.filter(|_| kinds.contains(&Kind::Ability)) {
            Some(name) => {
                Ok(vec![self.store.category(name).ok_or_else(|| self.store.unknown_category(name, &Hints::new()))?])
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
    choice.diagnostics = [warnings, snapshot.problems(), choice.diagnostics].concat();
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
