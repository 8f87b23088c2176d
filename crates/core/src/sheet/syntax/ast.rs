//! A ruleset as it was written, before any name is looked up.

use chumsky::span::SimpleSpan;

use crate::sheet::Value;

/// A range of tokens.
pub type Place = SimpleSpan;

#[derive(Clone, Copy)]
pub struct Name<'s> {
    pub text: &'s str,
    pub place: Place,
}

pub struct Document<'s> {
    pub title: Name<'s>,
    pub version: Name<'s>,
    pub version_attribute: Name<'s>,
    pub statements: Vec<Statement<'s>>,
}

pub enum Statement<'s> {
    Member(Member<'s>),
    Section(Name<'s>, Vec<Member<'s>>),
    /// A `function`, or a `table`, which is a function that matches its one parameter.
    Function {
        name: Name<'s>,
        parameters: Vec<Name<'s>>,
        body: Node<'s>,
    },
    Targets {
        name: Name<'s>,
        arms: Vec<Arm<Node<'s>>>,
        named: Option<Name<'s>>,
        condition: Option<Node<'s>>,
    },
    Migration(Name<'s>, Vec<Assignment<'s>>),
    Reaction(Name<'s>, Vec<Assignment<'s>>),
}

/// What the character and a section's rows can both have.
pub enum Member<'s> {
    Inputs { names: Vec<Name<'s>>, default: Option<Node<'s>>, momentary: bool },
    Formula { name: Name<'s>, formula: Node<'s>, private: bool },
    Link { name: Name<'s>, targets: Name<'s>, key: Node<'s>, id: Node<'s> },
}

pub struct Assignment<'s> {
    pub section: Option<Name<'s>>,
    pub name: Name<'s>,
    pub formula: Node<'s>,
}

pub struct Node<'s> {
    pub kind: Kind<'s>,
    pub place: Place,
}

pub enum Kind<'s> {
    Literal(Value),
    Name(Name<'s>),
    Dotted(Name<'s>, Name<'s>),
    Call(Name<'s>, Vec<Node<'s>>),
    Negate(Box<Node<'s>>),
    Not(Box<Node<'s>>),
    /// Operations from left to right. A long sum is flat, not deep.
    Chain(Box<Node<'s>>, Vec<(Operator, Node<'s>)>),
    If(Box<[Node<'s>; 3]>),
    Match(Box<Node<'s>>, Vec<Arm<Node<'s>>>),
    Keep,
}

/// A line of a table. The last one, `else`, has no patterns.
pub struct Arm<T> {
    pub patterns: Vec<(Comparison, Value)>,
    pub result: T,
}

#[derive(Clone, Copy)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    Join,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Equal,
    Unequal,
    Below,
    AtMost,
    Above,
    AtLeast,
}
