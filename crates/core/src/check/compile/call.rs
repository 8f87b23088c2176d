//! Calls: of the check's own functions, of the figures of a roll, and of the formula language's functions.

use itertools::Itertools;
use strum::{EnumString, VariantNames};

use super::scope::{Compiler, Kind, KnownTexts, Meaning, Typed};
use crate::check::figure::Figure;
use crate::check::program::{Action, Id, TextAction};
use crate::formula::ast::{self, FunctionDefinition, Name, Node, Place};
use crate::formula::{Comparison, Function, Operator, Value, fold};
use crate::{Diagnostic, Result};

/// The functions that read a roll.
#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum RollFunction {
    Total,
    Natural,
    Degree,
    Count,
    Sum,
    Highest,
    Lowest,
    Sets,
    Width,
    Height,
    Straight,
}

impl<'a> Compiler<'a> {
    pub fn call(&mut self, name: Name<'a>, arguments: &'a [Node<'a>], place: Place) -> Result<Typed> {
        self.spend_on_text(name.text.len(), name.place)?;
        let folded = fold(name.text);
        if let Some(&function) = self.functions.get(&*folded) {
            self.inline(name, function, arguments)
        } else if let Ok(function) = folded.parse() {
            self.figure(name, function, arguments)
        } else if let Some(function) = Function::named(name.text) {
            self.built_in(name, function, arguments)
        } else if folded == "critical" {
            let [notation] = arguments else { return Err(self.miscalled(name, "one notation")) };
            let notation = self.notation(notation)?;
            Ok(self.add(Action::OfTexts(TextAction::Critical(place)), &[notation], Kind::Text(KnownTexts::default())))
        } else {
            let own = self.functions.values().map(|function| function.name.text);
            let known = own.chain(RollFunction::VARIANTS.iter().copied()).chain(["critical"]).chain(Function::names());
            Err(self.unknown("function", name, known))
        }
    }

    fn inline(&mut self, name: Name<'a>, function: &'a FunctionDefinition<'a>, given: &'a [Node<'a>]) -> Result<Typed> {
        if given.len() != function.parameters.len() {
            let parameters = function.parameters.iter().map(|parameter| parameter.text).join(", ");
            return Err(self.miscalled(name, &format!("({parameters})")));
        }
        if self.calls.contains(&function.name.text) {
            return Err(self.circular(name));
        }
        let arguments: Vec<Typed> = given.iter().map(|argument| self.formula(argument)).try_collect()?;
        let caller =
            std::mem::replace(&mut self.parameters, function.parameters.iter().copied().zip(arguments).collect());
        self.calls.push(function.name.text);
        let result = self.formula(&function.body);
        self.calls.pop();
        self.parameters = caller;
        result
    }

    fn built_in(&mut self, name: Name<'a>, function: Function, arguments: &'a [Node<'a>]) -> Result<Typed> {
        function.accepts(arguments.len()).map_err(|wanted| self.miscalled(name, wanted))?;
        let sample = vec![Value::Number(1.0); arguments.len()];
        if function != Function::Number && function.of_numbers(sample.iter().map(Value::number)).is_some() {
            let operands: Vec<Id> = arguments.iter().map(|argument| self.numeric(argument)).try_collect()?;
            return Ok(self.add(Action::Function(function), &operands, Kind::Number));
        }
        let operands: Vec<Id> = arguments.iter().map(|argument| self.plain(argument).map(|it| it.id)).try_collect()?;
        let kind = match function.apply(&sample) {
            Value::Number(_) => Kind::Number,
            Value::Text(_) => Kind::Text(KnownTexts::default()),
        };
        Ok(self.add(Action::OfTexts(TextAction::Function(function)), &operands, kind))
    }

    fn figure(&mut self, name: Name<'a>, function: RollFunction, arguments: &'a [Node<'a>]) -> Result<Typed> {
        let [roll, rest @ ..] = arguments else { return Err(self.miscalled(name, "a roll")) };
        let Typed { id: roll, kind: Kind::Roll } = self.formula(roll)? else {
            let hint = "Name one that `roll` declares, and put a test after it: count(dice, >= 5)";
            return Err(self.invalid(format!("`{}` reads a roll, and this is none", name.text), roll.place, hint));
        };
        let (figure, argument) = match (function, rest) {
            (RollFunction::Total, []) => (Figure::Total, self.constant(0.0)),
            (RollFunction::Natural, []) => (Figure::Natural, self.constant(0.0)),
            (RollFunction::Degree, []) => (Figure::Degree, self.constant(0.0)),
            (RollFunction::Width, []) => (Figure::Width, self.constant(0.0)),
            (RollFunction::Height, []) => (Figure::Height, self.constant(0.0)),
            (RollFunction::Straight, []) => (Figure::Straight, self.constant(0.0)),
            (RollFunction::Count, []) => (Figure::Count(None), self.constant(0.0)),
            (RollFunction::Sum, []) => (Figure::Sum(None), self.constant(0.0)),
            (RollFunction::Highest, []) => (Figure::Highest, self.constant(1.0)),
            (RollFunction::Lowest, []) => (Figure::Lowest, self.constant(1.0)),
            (RollFunction::Sets, []) => (Figure::Sets, self.constant(2.0)),
            (RollFunction::Highest, [position]) => (Figure::Highest, self.position(position)?),
            (RollFunction::Lowest, [position]) => (Figure::Lowest, self.position(position)?),
            (RollFunction::Sets, [size]) => (Figure::Sets, self.numeric(size)?),
            (RollFunction::Height, [size]) => (Figure::Tallest, self.numeric(size)?),
            (RollFunction::Count, [test]) => match self.symbol_in(test) {
                Some(symbol) => (Figure::Symbol(symbol), self.constant(0.0)),
                None => self.test(test, Figure::Count)?,
            },
            (RollFunction::Sum, [test]) => self.test(test, Figure::Sum)?,
            (_, [_]) => return Err(self.miscalled(name, "only a roll")),
            _ => return Err(self.miscalled(name, "a roll and at most one more value")),
        };
        Ok(self.add(Action::Figure(figure), &[argument, roll], Kind::Number))
    }

    fn position(&mut self, node: &'a Node<'a>) -> Result<Id> {
        match node.kind {
            ast::Kind::Literal(Value::Number(position)) if position < 1.0 || position.fract() != 0.0 => {
                Err(self.invalid(format!("no roll has a die number {position}"), node.place, "Dice count from 1."))
            }
            _ => self.numeric(node),
        }
    }

    fn symbol_in(&self, node: &Node<'_>) -> Option<usize> {
        let ast::Kind::Name(name) = node.kind else { return None };
        let (_, Meaning::Symbol(symbol)) = self.names.get(&*fold(name.text))? else { return None };
        Some(*symbol)
    }

    /// `6` or `>= 5`.
    fn test(&mut self, node: &'a Node<'a>, figure: fn(Option<Comparison>) -> Figure) -> Result<(Figure, Id)> {
        let (comparison, bound) = match &node.kind {
            ast::Kind::Test(comparison, bound) => (*comparison, &**bound),
            _ => (Comparison::Equal, node),
        };
        // `1 or 2` is 1, which would count other dice than its author meant.
        if let ast::Kind::Chain(_, rest) = &bound.kind
            && matches!(rest[..], [(Operator::Or | Operator::And | Operator::Compare(_), _), ..])
        {
            let hint = "Add or subtract two counts: count(dice, 1) + count(dice, 2)";
            return Err(self.invalid("a die takes one test at a time", node.place, hint));
        }
        Ok((figure(Some(comparison)), self.numeric(bound)?))
    }

    fn miscalled(&self, name: Name<'_>, wanted: &str) -> Box<Diagnostic> {
        let message = format!("`{}` is called with the wrong number of values", name.text);
        self.invalid(message, name.place, format!("It takes {wanted}.")).param("name", name.text)
    }
}
