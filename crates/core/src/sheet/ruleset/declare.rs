//! The first pass over a ruleset, which gives every name a field, so that the order of statements is free.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::program::{Declared, Meaning, Program};
use super::scope::Footprint;
use super::{CHARACTER, Expr, Field, FieldId, LinkPart, Role, Rule, Ruleset, Section, SectionId, UNDECLARED};
use crate::formula::Source;
use crate::sheet::Value;
use crate::sheet::codes::{DUPLICATE_NAME, INVALID_RULE, RULESET_TOO_LARGE, UNKNOWN_NAME};
use crate::sheet::limits::MAX_LABEL_BYTES;
use crate::sheet::name::{fold, without_repeating};
use crate::sheet::syntax::ast::{Name, Place};
use crate::{Diagnostic, Result};

/// A ruleset in the making, with what is needed only until it is made.
pub struct Compiler<'s> {
    pub source: &'s Source<'s>,
    pub ruleset: Ruleset,
    /// One for each field.
    pub drafts: Vec<Draft>,
    pub function_ids: FxHashMap<String, usize>,
    /// For each function: how many parameters it has, and what a call takes.
    pub signatures: Vec<(usize, Footprint)>,
    pub targets_ids: FxHashMap<String, usize>,
    /// For each `targets`: what following a link to one takes.
    pub targets_footprints: Vec<Footprint>,
    /// By section, and the index written out.
    pub index_ids: FxHashMap<(SectionId, String), usize>,
    /// By the first token of the formula.
    pub wordings: FxHashMap<usize, Arc<str>>,
    pub operations: usize,
}

pub struct Draft {
    pub place: Place,
    /// What its formula may read in its own row and on the character.
    pub reads: Vec<FieldId>,
    /// What it may read in the rows that it searches.
    pub searches: Vec<FieldId>,
}

impl<'s> Compiler<'s> {
    pub fn new(source: &'s Source<'s>) -> Self {
        let mut compiler = Compiler {
            source,
            ruleset: Ruleset::default(),
            drafts: Vec::new(),
            function_ids: FxHashMap::default(),
            signatures: Vec::new(),
            targets_ids: FxHashMap::default(),
            targets_footprints: Vec::new(),
            index_ids: FxHashMap::default(),
            wordings: FxHashMap::default(),
            operations: 0,
        };
        compiler.ruleset.sections.resize_with(UNDECLARED + 1, Section::default);
        let nowhere = Name { text: "", place: Place::from(0..0) };
        compiler.add_field(UNDECLARED, nowhere, Role::Attribute);
        compiler.add_field(UNDECLARED, nowhere, Role::Internal);
        compiler.ruleset.sections[UNDECLARED].fields.clear();
        for section in [CHARACTER, UNDECLARED] {
            compiler.add_field(section, nowhere, Role::Internal);
        }
        compiler
    }

    pub fn declare(&mut self, program: &Program) -> Result<()> {
        self.ruleset.title = program.title.to_owned();
        for versioned in &program.versions {
            self.declare_input(CHARACTER, versioned.attribute)?;
        }
        for &section in &program.sections {
            self.declare_section(section)?;
        }
        program.members.iter().try_for_each(|member| self.declare_member(member))
    }

    /// A section can be opened again, which lets one ruleset be appended to another.
    fn declare_section(&mut self, name: Name) -> Result<()> {
        if name.text.len() > MAX_LABEL_BYTES {
            let message = format!("a section's name is longer than {MAX_LABEL_BYTES} bytes");
            return Err(self.source.error(RULESET_TOO_LARGE, message, name.place).param("limit", MAX_LABEL_BYTES));
        }
        if name.text.contains('_') {
            let message = "a section's name can't hold `_`, which ends it in an attribute's name".to_owned();
            return Err(self.invalid(message, name.place).hint("Leave out `repeating_`, and use `-` between words."));
        }
        let next = self.ruleset.sections.len();
        let section = *self.ruleset.section_ids.entry(fold(name.text).into_owned()).or_insert(next);
        if section == next {
            self.ruleset.sections.push(Section { name: name.text.to_owned(), ..Section::default() });
            self.add_field(section, name, Role::Internal);
        }
        Ok(())
    }

    fn declare_member(&mut self, member: &Declared) -> Result<()> {
        let (section, name) = (self.section_or_character(member.section)?, member.name);
        match member.meaning {
            Meaning::Roll(_) => Ok(()),
            Meaning::Input { .. } => self.declare_input(section, name).map(drop),
            Meaning::Formula { private, .. } => {
                // An input may have a formula too, which hands over to it with `keep`.
                let is_bare_input = |field: &Field| !private && matches!(field.rule, Rule::Input);
                let field = match self.find_field(section, name.text) {
                    Some(field) if is_bare_input(&self.ruleset.fields[field]) => field,
                    _ => self.declare_field(section, name, if private { Role::Private } else { Role::Attribute })?,
                };
                self.ruleset.fields[field].rule = Rule::Formula(Expr::Keep);
                self.drafts[field].place = name.place;
                Ok(())
            }
            Meaning::Link(_) => {
                // The link's name finds its first part, and the others follow that.
                let first = self.declare_field(section, name, Role::Internal)?;
                self.ruleset.fields[first].rule = Rule::Link(0, LinkPart::Arm);
                for _ in &LinkPart::ALL[1..] {
                    self.add_field(section, name, Role::Internal);
                }
                Ok(())
            }
        }
    }

    fn declare_input(&mut self, section: SectionId, name: Name) -> Result<FieldId> {
        let is_bare_formula = |field: &Field| field.role == Role::Attribute && field.default.is_none();
        let field = match self.find_field(section, name.text) {
            Some(field) if is_bare_formula(&self.ruleset.fields[field]) => field,
            _ => self.declare_field(section, name, Role::Attribute)?,
        };
        self.ruleset.fields[field].default = Some(Expr::Constant(Value::blank()));
        Ok(field)
    }

    fn declare_field(&mut self, section: SectionId, name: Name, role: Role) -> Result<FieldId> {
        if section == CHARACTER && without_repeating(name.text).is_some() {
            let message = format!("`{}` would be taken for an attribute of a row", name.text);
            return Err(self.invalid(message, name.place).hint("Declare it inside a `section`."));
        }
        let field = self.add_field(section, name, role);
        match self.ruleset.sections[section].field_ids.insert(fold(name.text).into_owned(), field) {
            Some(_) => Err(self.duplicate(name)),
            None => Ok(field),
        }
    }

    pub fn add_field(&mut self, section: SectionId, name: Name, role: Role) -> FieldId {
        let field = self.ruleset.fields.len();
        let fields = &mut self.ruleset.sections[section].fields;
        self.ruleset.fields.push(Field {
            name: name.text.to_owned(),
            section,
            slot: fields.len(),
            role,
            rule: Rule::Input,
            default: None,
            wording: Arc::default(),
            stage: 0,
            rank: 0,
            chain: 0,
            pointer: None,
        });
        fields.push(field);
        self.drafts.push(Draft { place: name.place, reads: Vec::new(), searches: Vec::new() });
        field
    }

    pub fn find_field(&self, section: SectionId, name: &str) -> Option<FieldId> {
        self.ruleset.sections[section].field_ids.get(&*fold(name)).copied()
    }

    pub fn field(&self, section: SectionId, name: Name) -> Result<FieldId> {
        self.look_up(&self.ruleset.sections[section].field_ids, "attribute", name)
    }

    pub fn section(&self, name: Name) -> Result<SectionId> {
        self.look_up(&self.ruleset.section_ids, "section", name)
    }

    pub fn section_or_character(&self, name: Option<Name>) -> Result<SectionId> {
        name.map_or(Ok(CHARACTER), |name| self.section(name))
    }

    /// Notes what working out a field reads.
    pub fn record(&mut self, field: FieldId, footprint: Footprint) {
        self.drafts[field].reads.extend(footprint.reads);
        self.drafts[field].searches.extend(footprint.searches);
    }

    pub fn look_up(&self, ids: &FxHashMap<String, usize>, kind: &str, name: Name) -> Result<usize> {
        let found = ids.get(&*fold(name.text)).copied();
        found.ok_or_else(|| self.unknown(kind, name, &mut ids.keys().map(String::as_str)))
    }

    pub fn unknown(&self, kind: &str, name: Name, known: &mut dyn Iterator<Item = &str>) -> Box<Diagnostic> {
        self.source.unknown(UNKNOWN_NAME, kind, name, known)
    }

    pub fn duplicate(&self, name: Name) -> Box<Diagnostic> {
        self.source
            .error(DUPLICATE_NAME, format!("`{}` is already declared", name.text), name.place)
            .param("name", name.text)
    }

    /// The error for a call with the wrong arguments.
    pub fn takes(&self, function: Name, wanted: &str, place: Place) -> Box<Diagnostic> {
        self.invalid(format!("`{}` takes {wanted}", function.text), place)
            .param("name", function.text)
            .param("wanted", wanted)
    }

    pub fn invalid(&self, message: String, place: Place) -> Box<Diagnostic> {
        self.source.error(INVALID_RULE, message, place)
    }
}
