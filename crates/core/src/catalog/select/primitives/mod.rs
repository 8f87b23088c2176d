//! Every primitive. To add one, add an entry to the list of its kind.

mod built_in;
mod general;
mod of_kinds;
mod spells;
mod weapons;

pub use self::built_in::{ALL, FACT, KEY, LITERAL, PATTERN, TYPE};
pub use self::general::picks;
use super::{References, Selection};
use crate::Result;
use crate::catalog::Kind;
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::Pool;
use crate::catalog::token::Atom;

static REGISTERED: [&[Primitive]; 4] =
    [of_kinds::PRIMITIVES, spells::PRIMITIVES, weapons::PRIMITIVES, general::PRIMITIVES];

#[derive(Debug)]
pub struct Primitive {
    name: &'static str,
    /// The kind that it is registered for; none means all.
    kind: Option<Kind>,
    /// What may follow `=`.
    pub value: Part,
    /// What may stand in brackets.
    pub argument: Part,
    /// Reports what it names that the catalog lacks. Runs after the load, when every `.MOD` is in.
    pub check: Check,
    /// Drops the objects that it does not select. Runs only when a character asks.
    pub narrow: Narrow,
}

type Check = for<'c> fn(&Atom, &References<'c>, Pool<'c>) -> Result<()>;
type Narrow = for<'c> fn(&Atom, &Snapshot<'c>, &mut Selection<'c>);

/// Gives the canonical spelling of a text, or says what was expected instead.
type Read = fn(&str) -> std::result::Result<String, &'static str>;

/// A part of an operand.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Absent,
    Optional(Read),
    Required(Read),
}

/// A part that is required, and may be any text.
const TEXT: Part = Part::Required(|text| Ok(text.into()));

impl Primitive {
    /// A primitive of one kind, with no value and no argument.
    const fn of(kind: Kind, name: &'static str, narrow: Narrow) -> Self {
        Primitive { kind: Some(kind), ..Primitive::general(name, narrow) }
    }

    const fn general(name: &'static str, narrow: Narrow) -> Self {
        Primitive { name, kind: None, value: Part::Absent, argument: Part::Absent, check: |_, _, _| Ok(()), narrow }
    }

    const fn value(self, value: Part) -> Self {
        Primitive { value, ..self }
    }

    const fn argument(self, argument: Part) -> Self {
        Primitive { argument, ..self }
    }

    const fn check(self, check: Check) -> Self {
        Primitive { check, ..self }
    }
}

/// The kind's own primitives, then those of every kind.
fn registered(kind: Kind) -> impl Iterator<Item = &'static Primitive> {
    let of = |kind| REGISTERED.iter().copied().flatten().filter(move |primitive| primitive.kind == kind);
    of(Some(kind)).chain(of(None))
}

pub fn find(kind: Kind, name: &str) -> Option<&'static Primitive> {
    registered(kind).find(|primitive| primitive.name == name)
}

pub fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    registered(kind).map(|primitive| primitive.name).chain([TYPE.name])
}
