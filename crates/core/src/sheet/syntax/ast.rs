//! A ruleset as it was written, before any name is looked up.

use crate::formula::Value;
pub use crate::formula::ast::{Arm, FunctionDefinition, Kind, Name, Node, Place};
use crate::sheet::form::FieldType;

/// One `ruleset` line and the statements under it.
pub struct Document<'s> {
    pub title: Name<'s>,
    /// The version, and the attribute that holds a character's.
    pub version: Option<(Name<'s>, Name<'s>)>,
    /// The title of the ruleset that it extends.
    pub base: Option<Name<'s>>,
    pub statements: Vec<Statement<'s>>,
}

pub enum Statement<'s> {
    Member(Overriding<Member<'s>>),
    Sections {
        names: Vec<Name<'s>>,
        members: Vec<Overriding<Member<'s>>>,
        place: Place,
    },
    Function(Overriding<FunctionDefinition<'s>>),
    Targets(Targets<'s>),
    Migration(Name<'s>, Vec<Assignment<'s>>),
    Reaction(Name<'s>, Vec<Assignment<'s>>),
    /// From here on, an attribute above can be declared again without `override`.
    Overridable,
    Group(Group<'s>),
    Choices(Name<'s>, Vec<(Value, Name<'s>)>),
    Translation(Name<'s>, Vec<(Name<'s>, Name<'s>)>),
}

/// A declaration, with or without `override` before it.
pub struct Overriding<T> {
    pub overrides: bool,
    pub declaration: T,
}

/// What the character and a section's rows can both have.
pub enum Member<'s> {
    Inputs { names: Vec<Name<'s>>, default: Option<Node<'s>>, momentary: bool },
    Formula { name: Name<'s>, formula: Node<'s>, private: bool },
    Link(Link<'s>),
    Roll(Box<Roll<'s>>),
}

pub struct Link<'s> {
    pub name: Name<'s>,
    pub targets: Name<'s>,
    pub key: Node<'s>,
    pub id: Node<'s>,
}

pub struct Targets<'s> {
    pub name: Name<'s>,
    pub arms: Vec<Arm<Node<'s>>>,
    pub named: Option<Name<'s>>,
    pub condition: Option<Node<'s>>,
}

pub struct Assignment<'s> {
    pub section: Option<Name<'s>>,
    pub name: Name<'s>,
    pub formula: Node<'s>,
}

pub struct Roll<'s> {
    pub name: Name<'s>,
    pub label: Option<Name<'s>>,
    pub dice: Dice<'s>,
    pub inputs: Vec<(Name<'s>, Node<'s>)>,
    pub about: Option<Node<'s>>,
    pub triggers: Vec<Node<'s>>,
    pub state: Vec<(Name<'s>, Node<'s>)>,
    pub condition: Option<Node<'s>>,
}

pub enum Dice<'s> {
    Notation(Node<'s>),
    Game(Name<'s>),
    Check(Name<'s>),
}

pub struct Group<'s> {
    pub label: Name<'s>,
    pub folded: bool,
    pub items: Vec<Item<'s>>,
}

pub enum Item<'s> {
    Field(Entry<'s>),
    Roll(Name<'s>),
    Section { name: Name<'s>, label: Option<Name<'s>>, columns: Vec<Entry<'s>>, details: Vec<Entry<'s>> },
}

/// How a group shows one attribute.
pub struct Entry<'s> {
    pub name: Name<'s>,
    pub label: Option<Name<'s>>,
    pub control: Option<Control<'s>>,
}

#[derive(Clone)]
pub enum Control<'s> {
    Plain(FieldType),
    Choices(Vec<(Value, Name<'s>)>),
    NamedChoices(Name<'s>),
    /// The id of a row of one of these sections.
    Row(Vec<Name<'s>>),
    Hidden,
}
