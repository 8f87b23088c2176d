//! The last pass over a ruleset, which lays out its [`Form`]. What no group names is added at the end.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::declare::Compiler;
use super::labels::label_of;
use super::program::Program;
use super::roll::Roll;
use super::scope::{Footprint, Scope};
use super::{CHARACTER, Expr, Field, FieldId, Owner, Pointer, Role, Rule, Ruleset, SectionId, Slot, UNDECLARED};
use crate::Result;
use crate::formula::{Function, Operator, Value, fold};
use crate::sheet::codes::RULESET_TOO_LARGE;
use crate::sheet::form::{Choice, FieldKind, FieldType, Form, FormField, FormGroup, FormRoll, FormSection};
use crate::sheet::limits::MAX_LABEL_BYTES;
use crate::sheet::syntax::ast::{Control, Entry, Group, Item, Name, Statement};

impl Ruleset {
    /// How to draw a sheet, with the labels in a language such as `de-AT` as far as the ruleset has them.
    pub fn form(&self, locale: &str) -> Form {
        let translate = self.translations.translator(locale);
        let mut form = self.form.clone();
        form.for_each_label(|label| *label = translate(label));
        form
    }
}

/// A form in the making. A group or a section that is described again is added to.
#[derive(Default)]
struct Layout<'s> {
    groups: IndexMap<String, FormGroup>,
    /// Each with the position of its group.
    sections: IndexMap<SectionId, (usize, FormSection)>,
    choices: FxHashMap<String, &'s [(Value, Name<'s>)]>,
    described_fields: FxHashSet<FieldId>,
    /// By their position among the character's.
    described_rolls: FxHashSet<usize>,
}

impl<'s> Compiler<'s> {
    pub fn describe(&mut self, program: &Program<'s>) -> Result<()> {
        self.point_links();
        let mut layout = Layout::default();
        for statement in &program.descriptions {
            match statement {
                Statement::Choices(name, choices) => {
                    let earlier = layout.choices.insert(fold(name.text).into_owned(), choices);
                    earlier.map_or(Ok(()), |_| Err(self.duplicate(*name)))?;
                }
                Statement::Translation(locale, labels) => {
                    let labels = labels.iter().map(|&(own, other)| Ok((own.text.to_owned(), self.short(other)?)));
                    let labels = labels.collect::<Result<_>>()?;
                    self.ruleset.translations.add(locale.text, labels);
                }
                _ => {}
            }
        }
        for statement in &program.descriptions {
            if let Statement::Group(group) = statement {
                self.describe_group(group, &mut layout)?;
            }
        }
        self.ruleset.form = self.complete(layout);
        Ok(())
    }

    pub fn label(&self, label: Option<Name>) -> Result<Option<String>> {
        label.map(|label| self.short(label)).transpose()
    }

    fn short(&self, label: Name) -> Result<String> {
        if label.text.len() <= MAX_LABEL_BYTES {
            return Ok(label.text.to_owned());
        }
        let message = format!("this label is longer than {MAX_LABEL_BYTES} bytes");
        Err(self.source.error(RULESET_TOO_LARGE, message, label.place).param("limit", MAX_LABEL_BYTES))
    }

    /// An attribute that a link takes its id from points at rows.
    fn point_links(&mut self) {
        let Ruleset { links, fields, sections, .. } = &mut self.ruleset;
        for (index, link) in links.iter().enumerate() {
            let section = fields[link.first].section;
            let own = if section == CHARACTER { Owner::Character } else { Owner::Own };
            match link.id {
                Expr::Read(Slot { owner, slot }) if owner == own => {
                    fields[sections[section].fields[slot]].pointer = Some(Pointer::Link(index));
                }
                _ => {}
            }
        }
    }

    fn describe_group(&mut self, group: &Group, layout: &mut Layout) -> Result<()> {
        let label = self.short(group.label)?;
        let entry = layout.groups.entry(label.clone());
        let position = entry.index();
        entry.or_insert(FormGroup { label, folded: group.folded, ..FormGroup::default() });
        for item in &group.items {
            match item {
                Item::Field(entry) => {
                    let field = self.describe_field(CHARACTER, entry, false, layout)?;
                    layout.groups[position].fields.extend(field);
                }
                Item::Roll(name) => {
                    let rolls = &self.ruleset.sections[CHARACTER].rolls;
                    let found = rolls.get_full(&*fold(name.text));
                    let (index, _, roll) =
                        found.ok_or_else(|| self.unknown("roll", *name, &mut rolls.keys().map(|key| &**key)))?;
                    layout.described_rolls.insert(index);
                    layout.groups[position].rolls.push(button(roll));
                }
                Item::Section { name, label, columns, details } => {
                    let section = self.section(*name)?;
                    let mut fields = Vec::new();
                    for (entries, detail) in [(columns, false), (details, true)] {
                        for entry in entries {
                            fields.extend(self.describe_field(section, entry, detail, layout)?);
                        }
                    }
                    let (_, form) =
                        layout.sections.entry(section).or_insert_with(|| (position, self.bare_section(section)));
                    form.fields.append(&mut fields);
                    if let Some(label) = self.label(*label)? {
                        form.label = label;
                    }
                }
            }
        }
        Ok(())
    }

    /// None for a field that is hidden.
    fn describe_field(
        &mut self,
        section: SectionId,
        entry: &Entry,
        detail: bool,
        layout: &mut Layout,
    ) -> Result<Option<FormField>> {
        let id = self.field(section, entry.name)?;
        if self.ruleset.fields[id].role != Role::Attribute {
            let message = format!("`{}` is not stored on the character, so it can't be shown", entry.name.text);
            return Err(self.invalid(message, entry.name.place).param("name", entry.name.text));
        }
        layout.described_fields.insert(id);
        let mut field = bare_field(&self.ruleset.fields[id], detail);
        field.label = self.label(entry.label)?.unwrap_or(field.label);
        match &entry.control {
            None => {}
            Some(Control::Hidden) => return Ok(None),
            Some(Control::Plain(kind)) => field.r#type = *kind,
            Some(Control::Choices(choices)) => self.offer(choices, &mut field)?,
            Some(Control::NamedChoices(name)) => match layout.choices.get(&*fold(name.text)) {
                Some(choices) => self.offer(choices, &mut field)?,
                None => return Err(self.unknown("`choices`", *name, &mut layout.choices.keys().map(|key| &**key))),
            },
            Some(Control::Row(names)) => {
                let sections = names.iter().map(|&name| self.section(name)).collect::<Result<_>>()?;
                self.ruleset.fields[id].pointer = Some(Pointer::Sections(sections));
                field.r#type = FieldType::Row;
            }
        }
        Ok(Some(field))
    }

    fn offer(&mut self, choices: &[(Value, Name)], field: &mut FormField) -> Result<()> {
        let mut offered = Vec::new();
        for (value, label) in choices {
            // Every field gets a copy of its choices, so they count toward the ruleset's size each time.
            self.charge(&Footprint::of_operations(10 + value.text().len()), &mut Scope::default(), label.place)?;
            offered.push(Choice { value: value.clone(), label: self.short(*label)? });
        }
        (field.r#type, field.choices) = (FieldType::Choice, Some(offered));
        Ok(())
    }

    fn bare_section(&self, section: SectionId) -> FormSection {
        let section = &self.ruleset.sections[section];
        let rolls = section.rolls.values().map(button).collect();
        FormSection { name: section.name.clone(), label: label_of(&section.name), fields: Vec::new(), rolls }
    }

    fn complete(&self, layout: Layout) -> Form {
        let Layout { groups, mut sections, described_fields, described_rolls, .. } = layout;
        let Ruleset { title, translations, sections: declared, fields, .. } = &self.ruleset;
        let rest_of = |section: SectionId, detail| {
            let rest =
                declared[section].fields.iter().filter(|id| !described_fields.contains(id)).map(|&id| &fields[id]);
            rest.filter(|field| field.role == Role::Attribute)
                .map(|field| bare_field(field, detail))
                .collect::<Vec<_>>()
        };
        let mut groups: Vec<FormGroup> = groups.into_values().collect();
        let last = groups.len();
        let rolls =
            declared[CHARACTER].rolls.values().enumerate().filter(|(index, _)| !described_rolls.contains(index));
        groups.push(FormGroup {
            label: if last == 0 { title.clone() } else { "Other".to_owned() },
            folded: last > 0,
            fields: rest_of(CHARACTER, false),
            rolls: rolls.map(|(_, roll)| button(roll)).collect(),
            sections: Vec::new(),
        });
        for section in UNDECLARED + 1..declared.len() {
            let (_, form) = sections.entry(section).or_insert_with(|| (last, self.bare_section(section)));
            form.fields.extend(rest_of(section, !form.fields.is_empty()));
        }
        sections.into_values().for_each(|(group, section)| groups[group].sections.push(section));
        groups.retain(|group| !(group.fields.is_empty() && group.rolls.is_empty() && group.sections.is_empty()));
        Form { name: title.clone(), locales: translations.locales(), groups }
    }
}

fn button(roll: &Roll) -> FormRoll {
    FormRoll { name: roll.name.clone(), label: roll.label.clone() }
}

/// What can be told of a field from its rules alone.
fn bare_field(field: &Field, detail: bool) -> FormField {
    let (kind, formula) = match (&field.rule, &field.default) {
        (Rule::Formula(formula), None) => (FieldKind::Derived, Some(formula)),
        (Rule::Formula(formula), Some(_)) => (FieldKind::Override, Some(formula)),
        (Rule::Momentary, default) => (FieldKind::Momentary, default.as_ref()),
        (_, default) => (FieldKind::Input, default.as_ref()),
    };
    let r#type = match (&field.pointer, formula) {
        (Some(_), _) if kind != FieldKind::Derived => FieldType::Row,
        (_, Some(formula)) if !gives_text(formula) => FieldType::Number,
        _ => FieldType::Text,
    };
    FormField { name: field.name.clone(), label: label_of(&field.name), kind, r#type, choices: None, detail }
}

/// Whether a formula plainly makes a text, in any branch.
fn gives_text(formula: &Expr) -> bool {
    match formula {
        Expr::Constant(value) => matches!(value, Value::Text(_)),
        Expr::RowId(_) => true,
        Expr::BuiltIn(function, _) => {
            use Function::{After, Before, Lower, Replace, Signed, Trim};
            matches!(function, After | Before | Lower | Replace | Signed | Trim)
        }
        Expr::Chain(_, rest) => rest[0].0 == Operator::Join,
        Expr::If(parts) => parts[1..].iter().any(gives_text),
        Expr::Match(_, arms) => arms.iter().any(|arm| gives_text(&arm.result)),
        _ => false,
    }
}
