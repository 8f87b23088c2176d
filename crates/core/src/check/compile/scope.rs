//! What the compiler knows: the names of the check, and the operations so far.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::check::codes::{CHECK_TOO_LARGE, INVALID_RULE};
use crate::check::figure::Figure;
use crate::check::input::CheckInput;
use crate::check::limits::{MAX_DEPTH, MAX_OPERATIONS};
use crate::check::notation::NamedDie;
use crate::check::program::{Action, Id, Named, Operation, Texts};
use crate::check::syntax::Role;
use crate::formula::Source;
use crate::formula::ast::{FunctionDefinition, Name, Node, Place};
use crate::{Diagnostic, Result};

/// A formula that can give more texts than this is not followed any further.
const MAX_KNOWN_TEXTS: usize = 256;

/// A compiled formula.
#[derive(Clone)]
pub struct Typed {
    pub id: Id,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    Number,
    Text(KnownTexts),
    Roll,
}

/// The texts that a formula can give, as far as they can be told before it runs.
#[derive(Clone, Default)]
pub struct KnownTexts {
    pub texts: Rc<[usize]>,
    pub is_complete: bool,
}

impl KnownTexts {
    pub fn new(texts: impl IntoIterator<Item = usize>, is_complete: bool) -> Self {
        let texts: Rc<[usize]> = texts.into_iter().unique().take(MAX_KNOWN_TEXTS).collect();
        KnownTexts { is_complete: is_complete && texts.len() < MAX_KNOWN_TEXTS, texts }
    }
}

/// What a name stands for.
#[derive(Clone)]
pub enum Meaning<'a> {
    Waiting(Role, &'a Node<'a>),
    BeingCompiled,
    Compiled(Typed),
    /// A place in the check's symbols.
    Symbol(usize),
}

pub struct Compiler<'a> {
    pub source: &'a Source<'a>,
    /// By their lower case, each with its declaration.
    pub names: IndexMap<String, (Name<'a>, Meaning<'a>), FxBuildHasher>,
    pub functions: IndexMap<String, &'a FunctionDefinition<'a>, FxBuildHasher>,
    /// The functions whose calls are being compiled.
    pub calls: Vec<&'a str>,
    /// The parameters of the innermost call.
    pub parameters: Vec<(Name<'a>, Typed)>,
    /// Where each text is first written.
    pub literals: FxHashMap<usize, Place>,
    /// The texts that are known to be sound notations.
    pub notations: IndexSet<usize, FxBuildHasher>,
    depth: usize,
    work: usize,

    /// A set, so that what is written twice is worked out once.
    pub operations: IndexSet<Operation, FxBuildHasher>,
    pub texts: Texts,
    pub inputs: Vec<(CheckInput, Place)>,
    pub dice: Vec<NamedDie>,
    pub symbols: Vec<String>,
    pub rolls: Vec<Named>,
}

impl<'a> Compiler<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        Compiler {
            source,
            names: IndexMap::default(),
            functions: IndexMap::default(),
            calls: Vec::new(),
            parameters: Vec::new(),
            literals: FxHashMap::default(),
            notations: IndexSet::default(),
            depth: 0,
            work: 0,
            operations: IndexSet::default(),
            texts: Texts::from_iter(["".into()]),
            inputs: Vec::new(),
            dice: Vec::new(),
            symbols: Vec::new(),
            rolls: Vec::new(),
        }
    }

    /// Adds an operation that gives a number.
    pub fn number(&mut self, action: Action, operands: &[Id]) -> Id {
        self.add(action, operands, Kind::Number).id
    }

    pub fn add(&mut self, action: Action, operands: &[Id], kind: Kind) -> Typed {
        let is_fixed = !matches!(kind, Kind::Roll) && operands.iter().all(|&id| self.operations[id].is_fixed);
        let operation =
            Operation { action, operands: operands.into(), is_text: matches!(kind, Kind::Text(_)), is_fixed };
        Typed { id: self.operations.insert_full(operation).0, kind }
    }

    pub fn constant(&mut self, number: f64) -> Id {
        self.number(Action::Constant(number.to_bits()), &[])
    }

    pub fn intern(&mut self, text: &str) -> usize {
        self.texts.insert_full(text.into()).0
    }

    /// A formula where a number is wanted. A roll is its total.
    pub fn as_number(&mut self, typed: &Typed, place: Place) -> Result<Id> {
        match typed.kind {
            Kind::Number => Ok(typed.id),
            Kind::Roll => {
                let no_argument = self.constant(0.0);
                Ok(self.number(Action::Figure(Figure::Total), &[no_argument, typed.id]))
            }
            Kind::Text(_) => Err(self.invalid(
                "this is a text, where a number is needed",
                place,
                "A notation gives a number once it is rolled: roll name = …",
            )),
        }
    }

    /// Compiles something one level down, unless that is too deep or too much.
    pub fn nested<T>(&mut self, place: Place, compile: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.spend(1, place)?;
        if self.depth == MAX_DEPTH {
            return Err(self.too_large(format!("formulas are more than {MAX_DEPTH} deep here"), MAX_DEPTH, place));
        }
        self.depth += 1;
        let compiled = compile(self);
        self.depth -= 1;
        compiled
    }

    pub fn spend(&mut self, operations: usize, place: Place) -> Result<()> {
        self.work += operations;
        if self.work > MAX_OPERATIONS {
            let message = format!("the check has more than {MAX_OPERATIONS} operations");
            return Err(self.too_large(message, MAX_OPERATIONS, place));
        }
        Ok(())
    }

    /// Counts a text that is copied, looked up or read as a notation.
    pub fn spend_on_text(&mut self, bytes: usize, place: Place) -> Result<()> {
        const BYTES_PER_OPERATION: usize = 32;
        self.spend(bytes / BYTES_PER_OPERATION, place)
    }

    pub fn invalid(&self, message: impl Into<String>, place: Place, hint: impl Into<String>) -> Box<Diagnostic> {
        self.source.error(INVALID_RULE, message.into(), place).hint(hint)
    }

    fn too_large(&self, message: String, limit: usize, place: Place) -> Box<Diagnostic> {
        let error = self.source.error(CHECK_TOO_LARGE, message, place).param("limit", limit);
        error.hint("A function counts in full at each call.")
    }
}
