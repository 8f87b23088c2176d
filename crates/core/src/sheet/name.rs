//! Attribute names, as Roll20 forms them.

pub use crate::formula::fold;

/// What the name of every row, and of every attribute in one, starts with.
pub const REPEATING: &str = "repeating_";

/// The parts of `repeating_<section>_<id>`, or of `repeating_<section>_<id>_<field>`.
pub struct RowName<'a> {
    /// All but the field.
    pub row: &'a str,
    pub section: &'a str,
    pub id: &'a str,
    pub field: Option<&'a str>,
}

impl<'a> RowName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (section, rest) = split_at_underscore(without_repeating(name)?);
        let (id, field) = split_at_underscore(rest?);
        let row = &name[..REPEATING.len() + section.len() + 1 + id.len()];
        (!section.is_empty() && !id.is_empty()).then_some(RowName { row, section, id, field })
    }

    /// The row of an attribute, and its field in that row.
    pub fn of_attribute(name: &'a str) -> Option<(Self, &'a str)> {
        let parts = Self::parse(name)?;
        parts.field.map(|field| (parts, field))
    }
}

/// What follows `repeating_`, in a name that starts so.
pub fn without_repeating(name: &str) -> Option<&str> {
    let (start, rest) = name.split_at_checked(REPEATING.len())?;
    start.eq_ignore_ascii_case(REPEATING).then_some(rest)
}

fn split_at_underscore(text: &str) -> (&str, Option<&str>) {
    match text.bytes().position(|byte| byte == b'_') {
        Some(at) => (&text[..at], Some(&text[at + 1..])),
        None => (text, None),
    }
}
