//! The second pass over a ruleset, which gives each declared name its rule.

use super::declare::Compiler;
use super::resolve::{Footprint, Scope, is_reserved};
use super::{Assignment, CHARACTER, FieldId, Role, Rule, SectionId, Version};
use crate::Result;
use crate::sheet::name::fold;
use crate::sheet::syntax::ast::{self, Document, Member, Name, Node, Statement};

impl Compiler<'_> {
    pub fn define(&mut self, document: &Document) -> Result<()> {
        self.ruleset.version = self.version(document.version)?;
        // A function sees only those above it, so none can call itself.
        for statement in &document.statements {
            if let Statement::Function(ast::FunctionDefinition { name, parameters, body }) = statement {
                self.define_function(*name, parameters, body)?;
            }
        }
        for statement in &document.statements {
            if let Statement::Targets { name, arms, named, condition } = statement {
                self.define_targets(*name, arms, *named, condition.as_ref())?;
            }
        }
        for statement in &document.statements {
            match statement {
                Statement::Member(member) => self.define_member(CHARACTER, member)?,
                Statement::Section(name, members) => {
                    let section = self.section(*name)?;
                    members.iter().try_for_each(|member| self.define_member(section, member))?;
                }
                Statement::Migration(version, assignments) => self.define_migration(*version, assignments)?,
                Statement::Reaction(watched, assignments) => self.define_reaction(*watched, assignments)?,
                Statement::Function(_) | Statement::Targets { .. } => {}
            }
        }
        let version = self.field(CHARACTER, document.version_attribute)?;
        match self.ruleset.fields[version].rule {
            Rule::Input => Ok(()),
            _ => Err(self.invalid("the version's attribute can't have a formula".into(), self.drafts[version].place)),
        }
    }

    fn define_function(&mut self, name: Name, parameters: &[Name], body: &Node) -> Result<()> {
        let mut scope = Scope::of(CHARACTER);
        for &parameter in parameters {
            if scope.parameters.insert(fold(parameter.text).into_owned(), scope.parameters.len()).is_some() {
                return Err(self.duplicate(parameter));
            }
        }
        let body = self.resolve(body, &mut scope)?;
        let key = fold(name.text).into_owned();
        if is_reserved(&key) || self.function_ids.insert(key, self.ruleset.functions.len()).is_some() {
            return Err(self.duplicate(name));
        }
        self.ruleset.functions.push(body);
        self.signatures.push((parameters.len(), scope.footprint));
        Ok(())
    }

    fn define_member(&mut self, section: SectionId, member: &Member) -> Result<()> {
        match member {
            Member::Inputs { names, default, momentary } => {
                names.iter().try_for_each(|&name| self.define_input(section, name, default.as_ref(), *momentary))
            }
            Member::Formula { name, formula, .. } => {
                let field = self.field(section, *name)?;
                let mut scope = Scope::of(section);
                let may_keep = self.ruleset.fields[field].default.is_some();
                self.ruleset.fields[field].rule = Rule::Formula(self.resolve_result(formula, &mut scope, may_keep)?);
                self.ruleset.fields[field].wording = self.source.quote(formula.place);
                self.record(field, scope.footprint);
                Ok(())
            }
            Member::Link { name, targets, key, id } => self.define_link(section, *name, *targets, key, id),
        }
    }

    fn define_input(&mut self, section: SectionId, name: Name, default: Option<&Node>, momentary: bool) -> Result<()> {
        let field = self.field(section, name)?;
        let has_formula = matches!(self.ruleset.fields[field].rule, Rule::Formula(_));
        if momentary && has_formula {
            return Err(self.duplicate(name));
        } else if momentary {
            self.ruleset.fields[field].rule = Rule::Momentary;
        }
        if let Some(default) = default {
            let mut scope = Scope::of(section);
            self.ruleset.fields[field].default = Some(self.resolve(default, &mut scope)?);
            if !has_formula && self.ruleset.fields[field].constant_default().is_none() {
                self.ruleset.fields[field].wording = self.source.quote(default.place);
            }
            self.record(field, scope.footprint);
        }
        Ok(())
    }

    /// Notes what working out a field reads and takes.
    pub fn record(&mut self, field: FieldId, footprint: Footprint) {
        self.drafts[field].reads.extend(footprint.reads);
        self.ruleset.sections[self.ruleset.fields[field].section].row_size += footprint.operations;
    }

    fn define_migration(&mut self, name: Name, assignments: &[ast::Assignment]) -> Result<()> {
        let version = self.version(name)?;
        if version.numbers > self.ruleset.version.numbers {
            let message = format!("this migrates past the ruleset's own version, {}", self.ruleset.version.text);
            return Err(self.invalid(message, name.place));
        }
        let assignments = self.assignments(assignments)?;
        let position = self.ruleset.migrations.partition_point(|(earlier, _)| earlier.numbers <= version.numbers);
        self.ruleset.migrations.insert(position, (version, assignments));
        Ok(())
    }

    fn define_reaction(&mut self, watched: Name, assignments: &[ast::Assignment]) -> Result<()> {
        let field = self.input(CHARACTER, watched)?;
        let assignments = self.assignments(assignments)?;
        self.ruleset.reactions.push((self.ruleset.fields[field].slot, assignments));
        Ok(())
    }

    fn assignments(&mut self, assignments: &[ast::Assignment]) -> Result<Vec<Assignment>> {
        let mut compiled = Vec::new();
        for ast::Assignment { section, name, formula } in assignments {
            let section = section.map_or(Ok(CHARACTER), |section| self.section(section))?;
            let mut scope = Scope::of(section);
            let field = self.input(section, *name)?;
            compiled.push(Assignment { field, formula: self.resolve_result(formula, &mut scope, true)? });
            if scope.footprint.reads.iter().any(|&read| self.ruleset.fields[read].role != Role::Attribute) {
                let message = "this runs before anything is worked out, so it can't read a `let`, a sum or a link";
                return Err(self.invalid(message.into(), formula.place));
            }
            self.ruleset.sections[section].row_size += scope.footprint.operations;
        }
        Ok(compiled)
    }

    fn input(&self, section: SectionId, name: Name) -> Result<FieldId> {
        let field = self.field(section, name)?;
        match self.ruleset.fields[field].default {
            Some(_) => Ok(field),
            None => Err(self.invalid(format!("`{}` is not an input", name.text), name.place)),
        }
    }

    fn version(&self, name: Name) -> Result<Version> {
        let version = Version::read(name.text);
        if version.is_plain() {
            return Ok(version);
        }
        Err(self.invalid(r#"a version is numbers with dots between them, such as "1.2""#.into(), name.place))
    }
}
