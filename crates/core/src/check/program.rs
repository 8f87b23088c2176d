//! A compiled check: every formula as one list of operations, each after those that it reads.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::figure::Figure;
use super::input::CheckInput;
use super::notation::NamedDie;
use super::syntax::CHECKS;
use crate::Diagnostic;
use crate::formula::ast::Place;
use crate::formula::{Function, Operator, Source};

/// A place in [`Program::operations`].
pub type Id = usize;

/// Every operation gives a number. A text is its place in such a list.
pub type Texts = IndexSet<Arc<str>, FxBuildHasher>;

/// The place of the empty text, which as a notation is a roll that is not made.
pub const BLANK: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    pub action: Action,
    pub operands: SmallVec<[Id; 3]>,
    /// What it gives is a place in the texts.
    pub is_text: bool,
    /// It follows from the inputs alone.
    pub is_fixed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The bits of a number.
    Constant(u64),
    Input(usize),
    /// Of two numbers.
    Operator(Operator),
    /// Of numbers.
    Function(Function),
    /// The second operand where the first is true, and otherwise the third.
    Choose,
    /// Of texts, or of numbers as texts.
    OfTexts(TextAction),
    /// Makes the roll at this place in [`Program::rolls`], from its operand. It gives the hand, if that is needed.
    Roll(usize),
    /// Of an argument and a roll. The argument comes first, so that it is worked out first where it can be.
    Figure(Figure),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TextAction {
    Operator(Operator),
    Function(Function),
    /// A notation: these pieces, with an operand in brackets between each two.
    Paste(Vec<String>),
    /// `critical(notation)`, at a place.
    Critical(Place),
}

impl TextAction {
    /// How many bytes it adds to its operands.
    pub fn size(&self) -> usize {
        if let TextAction::Paste(pieces) = self { pieces.iter().map(String::len).sum() } else { 0 }
    }

    /// Where it is written, if it can fail.
    pub fn place(&self) -> Option<Place> {
        if let TextAction::Critical(place) = self { Some(*place) } else { None }
    }
}

/// A name that the check declares, and the operation that gives its value.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub id: Id,
    /// What a fault of it points at.
    pub place: Place,
}

#[derive(Debug)]
pub struct Program {
    pub text: Box<str>,
    pub title: (String, Place),
    pub operations: Vec<Operation>,
    pub texts: Texts,
    pub inputs: Vec<(CheckInput, Place)>,
    pub dice: Vec<NamedDie>,
    pub symbols: Vec<String>,
    /// In the order in which they are rolled.
    pub rolls: Vec<Named>,
    pub values: Vec<Named>,
    /// The values and steps that are numbers, in lower case.
    pub numbers: Vec<Named>,
    pub outcome: Named,
    /// The outcomes that the text spells out, in its order.
    pub outcomes: Vec<usize>,
}

impl Program {
    /// The figures that are read from the roll at this place in [`Program::rolls`].
    pub fn figures_of(&self, roll: usize) -> impl Iterator<Item = Figure> {
        let id = self.rolls[roll].id;
        self.operations[id..].iter().filter_map(move |operation| match operation.action {
            Action::Figure(figure) if operation.operands[1] == id => Some(figure),
            _ => None,
        })
    }

    /// Points an error at a place in the check's text.
    pub fn locate(&self, error: Box<Diagnostic>, place: Place) -> Box<Diagnostic> {
        match Source::lex(&self.text, &CHECKS) {
            Ok(source) => source.locate(error, source.bytes(place)),
            Err(_) => error,
        }
    }

    /// Makes an error of a notation that of the roll at this place in [`Program::rolls`].
    pub fn blame(&self, mut error: Box<Diagnostic>, roll: usize) -> Box<Diagnostic> {
        let Named { name, place, .. } = &self.rolls[roll];
        error.message = format!("in the roll `{name}`, {}", error.message);
        error.hint.get_or_insert_with(|| "Check the inputs, and the names that this roll reads.".into());
        self.locate(error.param("roll", name), *place)
    }
}
