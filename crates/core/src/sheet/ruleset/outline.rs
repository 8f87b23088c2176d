//! The names in a ruleset, for a host that must ask for each attribute by name.

use serde::Serialize;

use super::{CHARACTER, Role, Ruleset, Section, UNDECLARED};

/// What a ruleset declares.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    /// The ruleset's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The character's attributes, entered and derived.
    pub attributes: Vec<String>,
    /// The repeating sections.
    pub sections: Vec<SectionOutline>,
    /// The inputs that have an `on change` rule.
    pub watched: Vec<String>,
}

/// A repeating section.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SectionOutline {
    /// Its name, without `repeating_`.
    pub name: String,
    /// The attributes of each row.
    pub fields: Vec<String>,
}

impl Ruleset {
    /// The names that the ruleset declares.
    pub fn outline(&self) -> Outline {
        let attributes = |section: &Section| {
            let fields = section.fields.iter().map(|&field| &self.fields[field]);
            fields.filter(|field| field.role == Role::Attribute).map(|field| field.name.clone()).collect()
        };
        let character = &self.sections[CHARACTER];
        Outline {
            name: self.title.clone(),
            version: self.version.text.clone(),
            attributes: attributes(character),
            sections: (self.sections[UNDECLARED + 1..].iter())
                .map(|section| SectionOutline { name: section.name.clone(), fields: attributes(section) })
                .collect(),
            watched: self.reactions.iter().map(|&(slot, _)| self.fields[character.fields[slot]].name.clone()).collect(),
        }
    }
}
