//! The names in a ruleset, for a host that must ask for each attribute by name.

use serde::Serialize;

use super::{CHARACTER, Field, Role, Rule, Ruleset, Section, UNDECLARED};

/// What a ruleset declares. An attribute whose formula can `keep` is both an input and derived.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    /// The ruleset's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The character's attributes that can be entered.
    pub inputs: Vec<String>,
    /// Those that have a formula.
    pub derived: Vec<String>,
    /// The inputs that have an `on change` rule.
    pub watched: Vec<String>,
    /// The repeating sections.
    pub sections: Vec<SectionOutline>,
}

/// A repeating section.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SectionOutline {
    /// Its name, without `repeating_`.
    pub name: String,
    /// The fields of a row that can be entered.
    pub inputs: Vec<String>,
    /// Those that have a formula.
    pub derived: Vec<String>,
}

impl Ruleset {
    /// The names that the ruleset declares.
    pub fn outline(&self) -> Outline {
        let character = &self.sections[CHARACTER];
        let SectionOutline { inputs, derived, .. } = self.section_outline(character);
        Outline {
            name: self.title.clone(),
            version: self.histories.last().map(|history| history.version.text.clone()).unwrap_or_default(),
            inputs,
            derived,
            watched: self.reactions.iter().map(|&(slot, _)| self.fields[character.fields[slot]].name.clone()).collect(),
            sections: self.sections[UNDECLARED + 1..].iter().map(|section| self.section_outline(section)).collect(),
        }
    }

    fn section_outline(&self, section: &Section) -> SectionOutline {
        let names = |wanted: fn(&Field) -> bool| {
            let fields = section.fields.iter().map(|&field| &self.fields[field]);
            fields
                .filter(|field| field.role == Role::Attribute && wanted(field))
                .map(|field| field.name.clone())
                .collect()
        };
        SectionOutline {
            name: section.name.clone(),
            inputs: names(|field| field.default.is_some()),
            derived: names(|field| matches!(field.rule, Rule::Formula(_))),
        }
    }
}
