//! A ruleset, checked and ready to run: its fields, their rules, and the order to work them out in.

mod compile;
mod declare;
mod define;
mod describe;
mod expr;
mod labels;
mod link;
mod outline;
mod program;
mod resolve;
mod roll;
mod schedule;
mod scope;
mod search;
mod version;

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

pub(super) use self::expr::{Expr, Fold, Index, Owner, Search, Slot};
use self::labels::Translations;
pub(super) use self::link::{Link, LinkPart, LinkState, Target, Targets};
pub use self::outline::{Outline, SectionOutline};
pub(super) use self::roll::{Dice, Roll};
pub(super) use self::version::Version;
use super::form::Form;
use super::name::RowName;
use crate::formula::{Value, fold};

pub(super) type FieldId = usize;
pub(super) type SectionId = usize;

/// The character's own attributes are the one row of this section.
pub(super) const CHARACTER: SectionId = 0;
/// Stands for every section that the ruleset does not declare.
pub(super) const UNDECLARED: SectionId = 1;
/// Stands for the cells that only tell searches when to look again.
pub(super) const SIGNAL_FIELD: FieldId = 1;
/// Stands for every attribute that the ruleset does not declare.
pub(super) const UNDECLARED_FIELD: FieldId = 0;

/// A game's rules, compiled. Any number of sheets can share one.
#[derive(Default)]
pub struct Ruleset {
    pub(super) title: String,
    /// One for each ruleset that has a version, the base first.
    pub(super) histories: Vec<History>,
    pub(super) sections: Vec<Section>,
    /// By folded name.
    pub(super) section_ids: FxHashMap<String, SectionId>,
    pub(super) fields: Vec<Field>,
    pub(super) functions: Vec<Expr>,
    pub(super) targets: Vec<Targets>,
    pub(super) links: Vec<Link>,
    pub(super) sums: Vec<Sum>,
    pub(super) filings: Vec<Filing>,
    /// Each with the slot of the character's input that it watches.
    pub(super) reactions: Vec<(usize, Vec<Assignment>)>,
    pub(super) stages: Vec<Stage>,
    form: Form,
    pub(super) translations: Translations,
}

impl Ruleset {
    /// Whether an attribute is one of the ruleset's, on the character or in a row.
    pub(super) fn declares(&self, name: &str) -> bool {
        let name = fold(name);
        let (section, field) = match RowName::of_attribute(&name) {
            Some((row, field)) => (self.section_ids.get(row.section).copied().unwrap_or(UNDECLARED), field),
            None => (CHARACTER, &*name),
        };
        self.attribute_slot(section, field).is_some()
    }

    /// The slot of an attribute in its row, by folded name.
    pub(super) fn attribute_slot(&self, section: SectionId, name: &str) -> Option<usize> {
        let field = &self.fields[*self.sections[section].field_ids.get(name)?];
        (field.role == Role::Attribute).then_some(field.slot)
    }
}

#[derive(Default)]
pub(super) struct Section {
    pub name: String,
    /// By slot. The first tells whether the row is there.
    pub fields: Vec<FieldId>,
    /// By folded name.
    pub field_ids: FxHashMap<String, FieldId>,
    /// The link through which a row can depend on others of its kind, and so be in a loop.
    pub chained_link: Option<usize>,
    /// By folded name.
    pub rolls: IndexMap<String, Roll>,
}

/// One value of the character, or of each row of a section.
pub(super) struct Field {
    pub name: String,
    pub section: SectionId,
    pub slot: usize,
    pub role: Role,
    pub rule: Rule,
    /// What an input reads as while nothing is stored.
    pub default: Option<Expr>,
    /// The formula as it was written, or else the default.
    pub wording: Arc<str>,
    /// Stages are worked out in order, and a field reads only from its own stage and earlier ones.
    pub stage: usize,
    /// Within a row, a field reads only those of a lower rank.
    pub rank: usize,
    /// Fields that depend on each other through links alone have the same number here.
    pub chain: usize,
    /// What it can point at, if it holds the id of a row.
    pub pointer: Option<Pointer>,
}

impl Field {
    /// The default, if it needs no working out.
    pub fn constant_default(&self) -> Option<&Value> {
        match &self.default {
            Some(Expr::Constant(value)) => Some(value),
            _ => None,
        }
    }

    /// What its cell holds before anything is stored or worked out.
    pub fn empty_value(&self) -> Value {
        self.constant_default().cloned().unwrap_or_else(Value::blank)
    }

    /// Whether there can be anything to work out.
    pub fn is_computed(&self) -> bool {
        !matches!(self.rule, Rule::Input) || (self.default.is_some() && self.constant_default().is_none())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Stored on the character under its name.
    Attribute,
    /// A `let`: explained, but never stored.
    Private,
    /// A working part of a sum, a search or a link.
    Internal,
}

pub(super) enum Rule {
    Input,
    /// An input that goes back to its default.
    Momentary,
    Formula(Expr),
    /// One row's share of a sum.
    Term(usize, Expr),
    Total(usize),
    /// Files its row in an index.
    File(usize),
    Link(usize, LinkPart),
}

pub(super) struct Sum {
    pub term: FieldId,
    pub total_slot: usize,
}

/// A line of a migration or a reaction. It is carried out in every row of the field's section.
pub(super) struct Assignment {
    pub field: FieldId,
    pub formula: Expr,
}

/// An index, and the field that files each row in it.
pub(super) struct Filing {
    pub index: Index,
    pub field: FieldId,
}

pub(super) enum Pointer {
    /// Wherever this link's key leads.
    Link(usize),
    Sections(Vec<SectionId>),
}

/// Fields that are worked out together.
pub(super) struct Stage {
    pub fields: Vec<FieldId>,
    /// Whether they depend on each other, through other rows. If not, there is only one.
    pub is_recursive: bool,
}

/// A ruleset's version, and how a character gets there.
pub(super) struct History {
    pub version: Version,
    /// The character's attribute that holds its version.
    pub slot: usize,
    /// Each with the version that it leads to, oldest first.
    pub migrations: Vec<(Version, Vec<Assignment>)>,
}
