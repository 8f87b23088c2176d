//! The names that statements declare.

use super::scope::{Compiler, Kind, KnownTexts, Meaning};
use crate::check::codes::{CHECK_TOO_LARGE, DUPLICATE_NAME, UNKNOWN_NAME};
use crate::check::input::{CheckInput, InputKind};
use crate::check::limits::{MAX_NAMED_DICE, MAX_SYMBOL_BYTES, MAX_SYMBOLS_ON_FACE};
use crate::check::notation::NamedDie;
use crate::check::program::Action;
use crate::check::syntax::{Clause, Statement};
use crate::formula::ast::Name;
use crate::formula::{Value, fold};
use crate::{Diagnostic, Result};

impl<'a> Compiler<'a> {
    pub fn declare(&mut self, statement: &'a Statement<'a>) -> Result<()> {
        match statement {
            Statement::Inputs(names, clauses) => names.iter().try_for_each(|&name| self.input(name, clauses)),
            Statement::Die(name, faces) => self.die(*name, faces),
            Statement::Definition(role, name, formula) => self.bind(*name, Meaning::Waiting(*role, formula)),
            Statement::Function(function) => match self.functions.insert(fold(function.name.text).into(), function) {
                Some(_) => Err(self.duplicate(function.name)),
                None => Ok(()),
            },
        }
    }

    /// The error for a name that is none of the `known` ones of its kind.
    pub fn unknown<'k>(&self, kind: &str, name: Name<'_>, known: impl Iterator<Item = &'k str>) -> Box<Diagnostic> {
        let known: Vec<&str> = known.collect();
        let error = self.source.unknown(UNKNOWN_NAME, kind, name, &mut known.iter().copied());
        match known[..] {
            _ if error.hint.is_some() => error,
            [] => error.hint("Declare it first."),
            _ => error.hint(format!("These are known: {}.", known[..known.len().min(40)].join(", "))),
        }
    }

    fn bind(&mut self, name: Name<'a>, meaning: Meaning<'a>) -> Result<()> {
        match self.names.insert(fold(name.text).into(), (name, meaning)) {
            Some(_) => Err(self.duplicate(name)),
            None => Ok(()),
        }
    }

    fn duplicate(&self, name: Name<'_>) -> Box<Diagnostic> {
        let error = self.source.error(DUPLICATE_NAME, format!("`{}` is declared twice", name.text), name.place);
        error.hint("Inputs, rolls, values and symbols each need a name of their own.").param("name", name.text)
    }

    fn die(&mut self, name: Name<'a>, faces: &[Vec<Name<'a>>]) -> Result<()> {
        self.spend(faces.iter().map(|face| face.len().max(1)).sum(), name.place)?;
        let names = faces.iter().flatten().chain([&name]);
        for (what, size, limit) in [
            ("named dice", self.dice.len() + 1, MAX_NAMED_DICE),
            ("symbols on one face", faces.iter().map(Vec::len).max().unwrap_or(0), MAX_SYMBOLS_ON_FACE),
            (
                "bytes in the name of a die or symbol",
                names.map(|it| it.text.len()).max().unwrap_or(0),
                MAX_SYMBOL_BYTES,
            ),
        ] {
            if size > limit {
                let error = self.source.error(CHECK_TOO_LARGE, format!("the check has {size} {what}"), name.place);
                return Err(error.hint(format!("The limit is {limit}.")).param("limit", limit));
            }
        }
        if self.dice.iter().any(|die| fold(&die.name) == fold(name.text)) {
            return Err(self.duplicate(name));
        }
        let faces = faces.iter().map(|face| face.iter().map(|&symbol| self.symbol(symbol)).collect());
        let faces = faces.collect::<Result<_>>()?;
        self.dice.push(NamedDie { name: name.text.into(), faces });
        Ok(())
    }

    /// A symbol as it was first spelled.
    fn symbol(&mut self, name: Name<'a>) -> Result<String> {
        if let Some((first, Meaning::Symbol(_))) = self.names.get(&*fold(name.text)) {
            return Ok(first.text.into());
        }
        self.bind(name, Meaning::Symbol(self.symbols.len()))?;
        self.symbols.push(name.text.into());
        Ok(name.text.into())
    }

    fn input(&mut self, name: Name<'a>, clauses: &[Clause<'a>]) -> Result<()> {
        let mut input = self.described(name, clauses)?;
        if let Some(default) = &input.default {
            let accepted = input.accept(default);
            input.default = Some(accepted.map_err(|error| self.source.locate(error, self.source.bytes(name.place)))?);
        }
        let kind = if input.is_text() {
            let choices: Vec<usize> = input.choices.iter().map(|choice| self.intern(&choice.text())).collect();
            Kind::Text(KnownTexts::new(choices, input.kind == InputKind::Choice))
        } else {
            Kind::Number
        };
        let typed = self.add(Action::Input(self.inputs.len()), &[], kind);
        self.inputs.push((input, name.place));
        self.bind(name, Meaning::Compiled(typed))
    }

    fn described(&mut self, name: Name<'a>, clauses: &[Clause<'a>]) -> Result<CheckInput> {
        let (mut label, mut default, mut min, mut max) = (None, None, None, None);
        let (mut kinds, mut choices) = (Vec::new(), Vec::new());
        for clause in clauses {
            self.spend(1, name.place)?;
            self.spend_on_text(clause.size(), name.place)?;
            match clause {
                Clause::Label(text) => label = Some(text.to_string()),
                Clause::Default(value) => default = Some(value.clone()),
                Clause::From(value) => min = Some(value.numeral().unwrap_or(f64::NAN)),
                Clause::To(value) => max = Some(value.numeral().unwrap_or(f64::NAN)),
                Clause::OneOf(values) => choices.clone_from(values),
                Clause::Notation | Clause::Switch => {}
            }
            kinds.extend(clause.kind());
        }
        let by_default = if matches!(default, Some(Value::Text(_))) { InputKind::Notation } else { InputKind::Number };
        let kind = kinds.first().copied().unwrap_or(by_default);
        let range = min.unwrap_or(f64::MIN)..=max.unwrap_or(f64::MAX);
        if kinds.iter().any(|&other| other != kind) || range.is_empty() {
            let hint = "Give it one of: from 1 to 6, as switch, as notation, one of \"a\", \"b\".";
            let error = self.invalid(format!("no value fits the input `{}`", name.text), name.place, hint);
            return Err(error.param("name", name.text));
        }
        if kind == InputKind::Switch {
            (min, max) = (Some(0.0), Some(1.0));
        }
        Ok(CheckInput { name: name.text.into(), label, kind, default, min, max, choices })
    }
}

impl Clause<'_> {
    /// The kind of input that it implies.
    fn kind(&self) -> Option<InputKind> {
        match self {
            Clause::From(_) | Clause::To(_) => Some(InputKind::Number),
            Clause::OneOf(_) => Some(InputKind::Choice),
            Clause::Notation => Some(InputKind::Notation),
            Clause::Switch => Some(InputKind::Switch),
            Clause::Default(_) | Clause::Label(_) => None,
        }
    }

    /// How many bytes it gives each input that shares it.
    fn size(&self) -> usize {
        match self {
            Clause::Label(text) => text.len(),
            Clause::Default(value) => value.text().len(),
            Clause::OneOf(values) => values.iter().map(|value| value.text().len() + size_of::<Value>()).sum(),
            _ => 0,
        }
    }
}
