//! One throw of a check's dice, and what the check makes of it.

use indexmap::IndexMap;
use serde::Serialize;

use super::codes::CHECK_TOO_LARGE;
use super::notation::named_dice;
use super::program::Program;
use super::run::tally::Tally;
use super::run::{Request, Run};
use crate::dice::codes::DICE_LIMIT_EXCEEDED;
use crate::dice::{Bump, Dice, Formula, Limits, Options, RollResult};
use crate::formula::{Value, tidy};
use crate::odds::codes::ODDS_BUDGET_EXCEEDED;
use crate::{Diagnostic, Result};

/// What a check made of its rolls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    /// The check's title.
    pub title: String,
    /// Every input, with defaults filled in.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | string>"))]
    pub inputs: IndexMap<String, Value>,
    /// The name of what happened.
    pub outcome: String,
    /// The check's values.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub values: IndexMap<String, f64>,
    /// For each roll that has named dice, what each die of its `rolls` shows. A numbered die has `null`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, (ShownFace | null)[]>"))]
    pub symbols: IndexMap<String, Vec<Option<ShownFace>>>,
    /// What triggers can ask of it.
    pub facts: CheckFacts,
}

/// The face that a named die shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ShownFace {
    /// The die's name.
    pub die: String,
    /// The symbols, of which a blank face has none.
    pub symbols: Vec<String>,
}

/// The check's values and `let`s of these names, where it has them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckFacts {
    /// The natural roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub natural: Option<f64>,
    /// The total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<f64>,
    /// By how much it succeeds, or fails if that is negative.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Whether it hits or succeeds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit: Option<bool>,
    /// Whether it is a critical success.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crit: Option<bool>,
    /// Whether it is a fumble or a critical failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fumble: Option<bool>,
}

/// Where the faces of a check's rolls come from, and where their results go.
pub trait Thrower {
    /// Rolls the formula of the roll that has this name.
    fn throw<'r>(&mut self, name: &str, formula: &'r Formula<'_>, arena: &'r Bump) -> Result<RollResult<'r>>;
}

/// Rolls everything with one source of faces.
pub struct Fresh<'d> {
    pub(super) dice: &'d mut dyn Dice,
    pub(super) visit: &'d mut dyn FnMut(&str, &RollResult<'_>),
}

impl<'d> Fresh<'d> {
    /// `visit` is shown the name and the result of each roll.
    pub fn new(dice: &'d mut dyn Dice, visit: &'d mut dyn FnMut(&str, &RollResult<'_>)) -> Self {
        Fresh { dice, visit }
    }
}

impl Thrower for Fresh<'_> {
    fn throw<'r>(&mut self, name: &str, formula: &'r Formula<'_>, arena: &'r Bump) -> Result<RollResult<'r>> {
        formula.roll(self.dice, arena).inspect(|result| (self.visit)(name, result))
    }
}

pub fn roll(program: &Program, inputs: Vec<Value>, limits: Limits, thrower: &mut dyn Thrower) -> Result<Verdict> {
    let (mut symbols, mut arena, mut dice) = (IndexMap::new(), Bump::new(), 0);
    let mut throw = |Request { roll, notation, reader, hands, .. }: Request<'_>| {
        arena.reset();
        let (name, formula) =
            (&program.rolls[roll].name, Formula::new(notation, &Options { limits, ..Options::default() })?);
        let result = thrower.throw(name, &formula, &arena)?;
        dice += result.rolls.len();
        if dice > limits.max_dice as usize {
            return Err(too_many_dice(limits.max_dice));
        }
        let faces = shown_faces(&result, program);
        if faces.iter().any(Option::is_some) {
            symbols.insert(name.clone(), faces);
        }
        Ok(Tally::certain(reader.read(&result, hands)?))
    };

    let wanted = program.rolls.iter().chain(&program.numbers).chain([&program.outcome]);
    let wanted: Vec<_> = wanted.map(|named| named.id).collect();
    let mut run = Run::new(program, &inputs).map_err(too_much_work)?;
    let rows = run.work_out(&wanted, program.outcome.place, &mut throw).map_err(too_much_work)?;

    let number = |id| tidy(rows.cell(id, 0));
    let fact = |name: &str| program.numbers.iter().find(|named| named.name == name).map(|named| number(named.id));
    let [natural, total, margin] = ["natural", "total", "margin"].map(fact);
    let [hit, crit, fumble] = ["hit", "crit", "fumble"].map(|name| fact(name).map(|number| number != 0.0));
    Ok(Verdict {
        title: program.title.0.clone(),
        inputs: program.inputs.iter().map(|(input, _)| input.name.clone()).zip(inputs).collect(),
        outcome: run.texts.get(number(program.outcome.id) as usize).into(),
        values: program.values.iter().map(|value| (value.name.clone(), number(value.id))).collect(),
        symbols,
        facts: CheckFacts { natural, total, margin, hit, crit, fumble },
    })
}

fn shown_faces(result: &RollResult<'_>, program: &Program) -> Vec<Option<ShownFace>> {
    let dice = named_dice(result, &program.dice).into_iter().zip(result.rolls);
    dice.map(|(named, die)| named.map(|it| ShownFace { die: it.name.clone(), symbols: it.symbols(die.face()).into() }))
        .collect()
}

fn too_many_dice(limit: u32) -> Box<Diagnostic> {
    let error = Diagnostic::error(DICE_LIMIT_EXCEEDED, format!("the check passes {limit} dice"));
    error.hint("`limits.maxDice` raises that.").param("limit", limit)
}

/// One throw has the budget of the odds, which only texts of great length can use up.
fn too_much_work(mut error: Box<Diagnostic>) -> Box<Diagnostic> {
    if error.code == ODDS_BUDGET_EXCEEDED {
        (error.code, error.message) = (CHECK_TOO_LARGE, "the check's notations are too long to roll".into());
    }
    error
}
