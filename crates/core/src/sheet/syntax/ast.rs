//! A ruleset as it was written, before any name is looked up.

pub use crate::formula::ast::{Arm, FunctionDefinition, Kind, Name, Node, Place};

pub struct Document<'s> {
    pub title: Name<'s>,
    pub version: Name<'s>,
    pub version_attribute: Name<'s>,
    pub statements: Vec<Statement<'s>>,
}

pub enum Statement<'s> {
    Member(Member<'s>),
    Section(Name<'s>, Vec<Member<'s>>),
    Function(FunctionDefinition<'s>),
    Targets { name: Name<'s>, arms: Vec<Arm<Node<'s>>>, named: Option<Name<'s>>, condition: Option<Node<'s>> },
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
