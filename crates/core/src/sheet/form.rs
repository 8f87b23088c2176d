//! How a ruleset describes its sheet: all that a host needs to draw it.

use serde::Serialize;

use crate::formula::Value;

/// A sheet's labels, controls and rolls, in the order to draw them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Form {
    /// The ruleset's name.
    pub name: String,
    /// The languages that it has translations for.
    pub locales: Vec<String>,
    /// Every attribute, section and roll that is not hidden is in one of these.
    pub groups: Vec<FormGroup>,
}

/// What stands under one heading.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FormGroup {
    /// The heading.
    pub label: String,
    /// Whether it starts closed.
    pub folded: bool,
    /// Attributes of the character.
    pub fields: Vec<FormField>,
    /// Rolls of the character.
    pub rolls: Vec<FormRoll>,
    /// Repeating sections.
    pub sections: Vec<FormSection>,
}

/// A repeating section.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FormSection {
    /// Its name, without `repeating_`.
    pub name: String,
    /// What to call it.
    pub label: String,
    /// The attributes of each row.
    pub fields: Vec<FormField>,
    /// The rolls of each row.
    pub rolls: Vec<FormRoll>,
}

/// An attribute.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FormField {
    /// Its name, on the character or in a row.
    pub name: String,
    /// What to call it.
    pub label: String,
    /// Where its value comes from.
    pub kind: FieldKind,
    /// The control that suits it.
    pub r#type: FieldType,
    /// For a choice, what there is to choose from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<Choice>>,
    /// Whether a row shows it only when it is opened up.
    pub detail: bool,
}

/// Where an attribute's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FieldKind {
    /// It is entered.
    Input,
    /// It has a formula.
    Derived,
    /// It has a formula, which can `keep` what is entered.
    Override,
    /// It is entered, and goes back to its default.
    Momentary,
}

/// The control that suits an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FieldType {
    /// A number.
    Number,
    /// One line of text.
    Text,
    /// Several lines.
    Lines,
    /// 1 or 0.
    Checkbox,
    /// One of its choices.
    Choice,
    /// The id of a row, of those that the sheet's `choices` lists.
    Row,
}

/// One thing that an attribute can be set to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    /// What is stored.
    #[cfg_attr(feature = "typescript", tsify(type = "string | number"))]
    pub value: Value,
    /// What is shown.
    pub label: String,
}

/// A roll, to make a button for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FormRoll {
    /// Its name, on the character or in a row.
    pub name: String,
    /// What to call it.
    pub label: String,
}

impl Form {
    /// Calls `visit` with every label.
    pub(super) fn for_each_label(&mut self, mut visit: impl FnMut(&mut String)) {
        let mut visit_part = |label: &mut String, fields: &mut [FormField], rolls: &mut [FormRoll]| {
            visit(label);
            for field in fields {
                visit(&mut field.label);
                field.choices.iter_mut().flatten().for_each(|choice| visit(&mut choice.label));
            }
            rolls.iter_mut().for_each(|roll| visit(&mut roll.label));
        };
        for group in &mut self.groups {
            visit_part(&mut group.label, &mut group.fields, &mut group.rolls);
            for section in &mut group.sections {
                visit_part(&mut section.label, &mut section.fields, &mut section.rolls);
            }
        }
    }
}
