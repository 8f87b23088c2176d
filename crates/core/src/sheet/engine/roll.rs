//! A roll of the sheet, made ready for the dice.

use indexmap::IndexMap;
use serde::Serialize;

use super::Sheet;
use super::budget::Budget;
use super::evaluate::Evaluator;
use super::store::CHARACTER_ROW;
use crate::formula::{Value, fold};
use crate::sheet::codes::NO_ROLL;
use crate::sheet::name::RowName;
use crate::sheet::ruleset::{Dice, Expr};
use crate::{Diagnostic, Result, near_miss};

/// What to roll, with the character's present values in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct SheetRoll {
    /// What to call it, such as "Broadsword: Attack".
    pub label: String,
    /// The notation or the check.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "(RollKind)"))]
    pub kind: RollKind,
    /// The inputs of a check. One that is blank is left out, so that the check's default holds.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | number>"))]
    pub inputs: IndexMap<String, Value>,
    /// The rows to light, once it is rolled.
    pub triggers: Vec<TriggerRow>,
    /// What those rows need to know beside the roll itself, such as the escalation die.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub state: IndexMap<String, f64>,
}

/// How a roll is made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RollKind {
    /// With `evaluate`, and the sheet as its context.
    Notation {
        /// In standard notation.
        notation: String,
    },
    /// With `rollCheck`, and one of `games`.
    Game {
        /// Its key in `games`.
        game: String,
    },
    /// With `rollCheck`.
    Check {
        /// The text of the check.
        check: String,
    },
}

/// A line such as "Natural even hit: the target is dazed".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TriggerRow {
    /// The condition, for `matchTrigger`.
    pub text: String,
    /// What happens if it holds.
    pub effect: String,
}

impl Sheet {
    /// A roll of the character, or `repeating_<section>_<id>_<roll>` of a row, with its label in a language.
    pub fn roll(&mut self, name: &str, locale: &str) -> Result<SheetRoll> {
        if !self.is_open {
            return self.opened_copy()?.roll(name, locale);
        }
        let no_roll = |message| Diagnostic::error(NO_ROLL, message).param("name", name);
        let folded = fold(name);
        let (row, own_name) = match RowName::of_attribute(&folded) {
            Some((parts, roll)) => (
                self.store.find_row(parts.row).ok_or_else(|| no_roll(format!("there is no row `{}`", parts.row)))?,
                roll,
            ),
            None => (CHARACTER_ROW, &*folded),
        };
        let ruleset = std::sync::Arc::clone(&self.ruleset);
        let rolls = &ruleset.sections[self.store.rows[row].section].rolls;
        let Some(roll) = rolls.get(own_name) else {
            let mut error = no_roll(format!("there is no roll `{name}`"));
            error.hint =
                near_miss(own_name, rolls.keys().map(|key| &**key)).map(|meant| format!("Did you mean `{meant}`?"));
            return Err(error);
        };

        self.scratch.clear();
        self.scratch.budget = Budget::new(self.given);
        let evaluator = &mut self.evaluator(row);
        let mut label = ruleset.translations.translator(locale)(&roll.label);
        if let Some(about) = roll.about.as_ref().and_then(|about| evaluator.given(about)) {
            label = format!("{}: {label}", about.text().trim());
        }
        let kind = match &roll.dice {
            _ if roll.condition.as_ref().is_some_and(|condition| !evaluator.value(condition).is_true()) => None,
            Dice::Notation(notation) => {
                evaluator.given(notation).map(|text| RollKind::Notation { notation: text.text().into() })
            }
            Dice::Game(game) => Some(RollKind::Game { game: game.clone() }),
            Dice::Check(check) => Some(RollKind::Check { check: check.clone() }),
        };
        let inputs = evaluator.named_values(&roll.inputs).collect();
        let state = evaluator.named_values(&roll.state).map(|(name, value)| (name, value.number())).collect();
        let triggers = roll.triggers.iter().flat_map(|lines| evaluator.trigger_rows(lines)).collect();
        self.scratch.budget.check()?;
        let kind =
            kind.ok_or_else(|| no_roll(format!("there is nothing to roll for “{label}”")).param("label", &label))?;
        Ok(SheetRoll { label, kind, inputs, triggers, state })
    }
}

impl Evaluator<'_> {
    /// A formula's result, unless it is blank.
    fn given(&mut self, formula: &Expr) -> Option<Value> {
        self.result(formula).filter(|value| !value.is_blank())
    }

    /// Numbers that were entered as text come out as numbers.
    fn named_values(&mut self, formulas: &[(String, Expr)]) -> impl Iterator<Item = (String, Value)> {
        formulas.iter().filter_map(|(name, formula)| {
            self.given(formula).map(|value| (name.clone(), value.numeral().map_or(value, Value::Number)))
        })
    }

    fn trigger_rows(&mut self, lines: &Expr) -> Vec<TriggerRow> {
        let lines = self.value(lines);
        if self.scratch.budget.is_spent() {
            return Vec::new();
        }
        let rows: Vec<_> =
            lines.text().split(['\n', '\r']).filter(|line| !line.trim().is_empty()).map(trigger_row).collect();
        self.scratch.budget.spend(200 * rows.len());
        rows
    }
}

/// Splits a line at its first colon, which may be the full-width one.
fn trigger_row(line: &str) -> TriggerRow {
    let (text, effect) = line.split_once([':', '：']).unwrap_or((line, ""));
    TriggerRow { text: text.trim().to_owned(), effect: effect.trim().to_owned() }
}
