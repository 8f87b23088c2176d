//! What a token offers a character.

use std::borrow::Cow;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::character::SpellLists;
use super::holdings::by_key;
use super::kind::Kind;
use super::limits::{MAX_EXPANSIONS, MAX_NESTING, MAX_OPTIONS};
use super::names::{Names, same, sorted, starts_with};
use super::text::{number, quote};
use super::verdict::add_new;
use super::{codes, prerequisite, select, work};
use crate::catalog::select::Selection;
use crate::catalog::snapshot::{Origin, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::token::{AtomType, ChooseToken, Offer};
use crate::{Diagnostic, Result};

/// How to choose.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct ChooseOptions {
    /// Whose spell lists `ALL` means; anyone's if absent.
    pub spell_lists: SpellLists,
    /// Whether to list, as `excluded`, what `QUALIFIED` leaves out and why.
    pub explain: bool,
}

/// What a token offers.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice<'c> {
    /// The token's `TITLE=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The most picks that `NUMCHOICES=` allows in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_choices: Option<u32>,
    /// Set for `USERINPUT`, which has no options and takes any text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub free_text: Option<bool>,
    /// Objects come in the order that the data declares them.
    pub options: Vec<ChoiceOption<'c>>,
    /// With `explain`: the objects that only their prerequisites keep from being options.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excluded: Option<Vec<ChoiceOption<'c>>>,
    /// Warnings about the token and the character.
    pub diagnostics: Vec<Diagnostic>,
}

/// One thing that can be picked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChoiceOption<'c> {
    /// What to store as the pick.
    pub key: Cow<'c, str>,
    /// What to show.
    pub name: Cow<'c, str>,
    /// What it is.
    #[cfg_attr(feature = "typescript", tsify(type = r#"Kind | "abilitySelection" | "spellLevel" | "string""#))]
    pub kind: &'static str,
    /// The prerequisites and formulas that could not be decided. It is an option only if they hold.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub undecided: Vec<String>,
    /// For an object that is excluded: the prerequisites that fail.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub failed: Vec<String>,
    /// Set if `VISIBLE` keeps it from a player's lists.
    #[serde(skip_serializing_if = "Not::not", default)]
    pub hidden: bool,
    /// Among the options of a slot: set if it has a CHOOSE of its own, and so needs picks.
    #[serde(skip_serializing_if = "Not::not", default)]
    pub chooses: bool,
}

impl<'c> ChoiceOption<'c> {
    fn new(key: Cow<'c, str>, name: Cow<'c, str>, kind: &'static str, undecided: Vec<String>) -> Self {
        ChoiceOption { key, name, kind, undecided, failed: Vec::new(), hidden: false, chooses: false }
    }

    pub(crate) fn of(object: Object<'c>, undecided: &[String]) -> Self {
        work::spend(16 + undecided.iter().map(|reason| 4 + reason.len() / 8).sum::<usize>());
        let option =
            ChoiceOption::new(object.key().into(), object.name().into(), object.kind().name(), undecided.to_vec());
        ChoiceOption { hidden: object.is_hidden(), ..option }
    }

    pub(crate) fn into_owned(self) -> ChoiceOption<'static> {
        let ChoiceOption { key, name, kind, undecided, failed, hidden, chooses } = self;
        ChoiceOption {
            key: key.into_owned().into(),
            name: name.into_owned().into(),
            kind,
            undecided,
            failed,
            hidden,
            chooses,
        }
    }

    fn text(text: String) -> Self {
        ChoiceOption::new(text.clone().into(), text.into(), "string", Vec::new())
    }
}

/// What a token, whose references have been checked, offers.
pub(super) fn resolve<'c>(token: &ChooseToken, snapshot: &Snapshot<'c>, explain: bool) -> Result<Choice<'c>> {
    let mut resolver = Resolver { snapshot, warnings: Vec::new(), open: Vec::new(), options: 0, expansions: 0 };
    let options = resolver.options(token)?;
    let mut diagnostics = resolver.warnings;
    let num_choices = token.num_choices.as_deref().and_then(|formula| {
        let value = snapshot.evaluate_text(formula, Origin::default());
        if value.is_none() && !snapshot.is_built() {
            let warning = Diagnostic::warning(
                codes::UNDECIDED_FORMULA,
                format!("`NUMCHOICES` is {}, which is unknown", quote(formula)),
            );
            diagnostics.push(*warning.hint("Give its value in the character's `variables`, under that text."));
        }
        value.map(|value| value as u32)
    });
    let free_text = (token.offer == Offer::FreeText).then_some(true);
    let excluded = explain.then(|| excluded(token, snapshot));
    Ok(Choice { title: token.title.clone(), num_choices, free_text, options, excluded, diagnostics })
}

fn objects<'c>(token: &ChooseToken, snapshot: &Snapshot<'c>) -> Option<Selection<'c>> {
    token.offer.picked_kind()?;
    Some(select::select(&token.expression, snapshot, &Selection::all(snapshot.store.pool_of(token)?)))
}

pub(super) fn excluded<'c>(token: &ChooseToken, snapshot: &Snapshot<'c>) -> Vec<ChoiceOption<'c>> {
    snapshot.waives_prerequisites.set(true);
    let waived = objects(token, snapshot);
    snapshot.waives_prerequisites.set(false);
    let (Some(waived), Some(offered)) = (waived, objects(token, snapshot)) else { return Vec::new() };
    let left_out = waived.objects().filter(|object| !offered.contains(object.index)).take_while(|_| !work::is_spent());
    left_out
        .map(|object| ChoiceOption {
            failed: prerequisite::failures(snapshot, object),
            ..ChoiceOption::of(object, &[])
        })
        .collect()
}

/// The spell levels that are offered where a bound is undecided.
const USUAL_SPELL_LEVELS: [i32; 2] = [0, 9];

struct Resolver<'r, 'c> {
    snapshot: &'r Snapshot<'c>,
    warnings: Vec<Diagnostic>,
    /// The abilities whose own CHOOSE is being resolved.
    open: Vec<(usize, usize)>,
    options: usize,
    expansions: usize,
}

impl<'c> Resolver<'_, 'c> {
    fn options(&mut self, token: &ChooseToken) -> Result<Vec<ChoiceOption<'c>>> {
        let mut options = Vec::new();
        match token.offer {
            Offer::Nothing => options.push(ChoiceOption::text(String::new())),
            Offer::FreeText => {}
            Offer::Strings => {
                let mut texts: Vec<String> = Vec::new();
                for atom in token.expression.iter().flatten().take_while(|_| work::affords(1)) {
                    match atom.r#type {
                        AtomType::Literal => texts.push(atom.name.clone()),
                        _ => texts.extend(
                            select::picks(atom, self.snapshot)
                                .iter()
                                .take_while(|pick| work::affords(4 + pick.len() / 8))
                                .map(|&pick| pick.into()),
                        ),
                    }
                }
                work::spend(texts.iter().map(|text| 32 + text.len()).sum());
                options.extend(sorted(texts).into_iter().map(ChoiceOption::text));
            }
            Offer::SpellLevels => self.spell_levels(token, &mut options)?,
            Offer::Objects(_) | Offer::AbilitySelections => {
                let Some(selection) = objects(token, self.snapshot) else { return Ok(options) };
                options.reserve(selection.len());
                for object in selection.objects().take_while(|_| !work::is_spent()) {
                    let option = ChoiceOption::of(object, selection.undecided.of(object.index));
                    match token.offer {
                        Offer::Objects(_) => options.push(option),
                        _ => self.expand(object, option, selection.prefixes.of(object.index), &mut options)?,
                    }
                }
            }
        }
        Ok(options)
    }

    /// Adds an ability once for each selection that its own CHOOSE offers.
    fn expand(
        &mut self,
        ability: Object<'c>,
        plain: ChoiceOption<'c>,
        prefixes: &[String],
        into: &mut Vec<ChoiceOption<'c>>,
    ) -> Result<()> {
        let plain = ChoiceOption { kind: "abilitySelection", ..plain };
        let Some(token) = ability.choose().filter(|token| ability.is_repeatable() && token.offer != Offer::Nothing)
        else {
            into.push(plain);
            return Ok(());
        };
        if self.open.contains(&ability.id()) {
            let warning = Diagnostic::warning(
                codes::CHOICE_CYCLE,
                format!("{} offers selections of itself", quote(ability.key())),
            );
            if !self.warnings.contains(&warning) {
                self.warnings.push(*warning);
            }
            return Ok(());
        }
        self.expansions += 1;
        if self.open.len() == MAX_NESTING || self.expansions > MAX_EXPANSIONS {
            let message =
                format!("abilities offer abilities more than {MAX_NESTING} deep, or more than {MAX_EXPANSIONS} times");
            return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
        }
        self.open.push(ability.id());
        let selections = self.options(token)?;
        self.open.pop();
        let is_wanted = |key: &str| {
            prefixes.is_empty() || prefixes.iter().any(|prefix| starts_with(key, prefix.trim_end_matches('%')))
        };
        for selection in selections.into_iter().take_while(|_| work::affords(prefixes.len())) {
            self.spend(1, &[&plain.key, &plain.name, &selection.key, &selection.name])?;
            if !is_wanted(&selection.key) {
                continue;
            }
            let join = |ability: &str, selection: &str| Cow::from(format!("{ability} ({selection})"));
            let mut undecided = Vec::new();
            add_new(&mut undecided, [&plain.undecided[..], &selection.undecided].concat());
            let option = ChoiceOption::new(
                join(&plain.key, &selection.key),
                join(&plain.name, &selection.name),
                plain.kind,
                undecided,
            );
            into.push(ChoiceOption { hidden: plain.hidden || selection.hidden, ..option });
        }
        Ok(())
    }

    fn spell_levels(&mut self, token: &ChooseToken, options: &mut Vec<ChoiceOption<'c>>) -> Result<()> {
        let snapshot = self.snapshot;
        let mut held = Selection::all(snapshot.store.pool(Kind::Class));
        held.keep(|class| snapshot.holding(class).is_some());
        let mut seen = Names::default();
        for (term, bounds) in token.expression.chunks(1).zip(&token.levels) {
            let classes = select::select(term, snapshot, &held);
            for class in classes.objects() {
                let mut undecided = classes.undecided.of(class.index).to_vec();
                let [min, max] = [0, 1].map(|end| {
                    let level = spell_level(snapshot, class, &bounds[end]);
                    undecided.extend(level.is_none().then(|| bounds[end].clone()));
                    level.map_or(USUAL_SPELL_LEVELS[end], |level| level as i32)
                });
                let levels = min.max(0)..=max;
                self.spend(levels.size_hint().0, &[class.key(), class.name()])?;
                for level in levels {
                    let key = format!("CLASS.{};LEVEL.{level}", class.key());
                    if seen.insert(&key) {
                        let name = format!("{} {level}", class.name());
                        options.push(ChoiceOption::new(key.into(), name.into(), "spellLevel", undecided.clone()));
                    }
                }
            }
        }
        Ok(())
    }

    /// Counts options that are about to be built from these texts.
    fn spend(&mut self, count: usize, texts: &[&str]) -> Result<()> {
        let weight = 1 + texts.iter().map(|text| text.len()).sum::<usize>() / 64;
        self.options = self.options.saturating_add(count.saturating_mul(weight));
        if self.options > MAX_OPTIONS {
            return Err(Diagnostic::error(
                codes::CATALOG_LIMIT,
                format!("the choice builds more than {MAX_OPTIONS} options"),
            ));
        }
        Ok(())
    }
}

/// A bound of `SPELLLEVEL`: a formula, or the class's highest spell level plus or minus a number.
fn spell_level<'c>(snapshot: &Snapshot<'c>, class: Object<'c>, formula: &str) -> Option<f64> {
    let highest = by_key(&snapshot.character.max_spell_level, class.key()).copied().unwrap_or(0.0);
    match formula
        .split_at_checked("MAXLEVEL".len())
        .filter(|(start, _)| same(start, "MAXLEVEL") && !snapshot.is_built())
    {
        Some((_, "")) => Some(highest),
        Some((_, offset)) if offset.starts_with(['+', '-']) && number(offset).is_some() => {
            Some(highest + number(offset)?)
        }
        _ => snapshot.evaluate_text(formula, Origin::of(class)),
    }
}
