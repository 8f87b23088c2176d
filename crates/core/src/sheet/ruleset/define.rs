//! The second pass over a ruleset, which gives each declared name its rule.

use std::sync::Arc;

use super::declare::Compiler;
use super::program::{Declared, Function, Meaning, Program, Versioned, Writes};
use super::resolve::is_reserved;
use super::scope::Scope;
use super::{Assignment, CHARACTER, FieldId, History, Role, Rule, SectionId, Version};
use crate::Result;
use crate::formula::fold;
use crate::sheet::syntax::ast::{self, FunctionDefinition, Name, Node};

impl<'s> Compiler<'s> {
    pub fn define(&mut self, program: &'s Program<'s>) -> Result<()> {
        // A function sees only those above it, so none can call itself.
        program.functions.iter().try_for_each(|function| self.define_function(function))?;
        program.targets.iter().try_for_each(|targets| self.define_targets(targets))?;
        program.members.iter().try_for_each(|member| self.define_member(member))?;
        program.versions.iter().try_for_each(|versioned| self.define_history(versioned))?;
        program.reactions.iter().try_for_each(|&reaction| self.define_reaction(reaction))
    }

    fn define_function(&mut self, function: &'s Function<'s>) -> Result<()> {
        let FunctionDefinition { name, parameters, body } = function.definition;
        let mut scope = Scope { inherited: &function.inherited, ..Scope::of(CHARACTER) };
        for &parameter in parameters {
            if scope.parameters.insert(fold(parameter.text).into_owned(), scope.parameters.len()).is_some() {
                return Err(self.duplicate(parameter));
            }
        }
        let body = self.resolve(body, &mut scope)?;
        let key = fold(name.text).into_owned();
        if is_reserved(&key) || self.function_ids.insert(key, self.ruleset.functions.len()).is_some() {
            return Err(self.duplicate(*name));
        }
        self.ruleset.functions.push(body);
        self.signatures.push((parameters.len(), scope.footprint));
        Ok(())
    }

    fn define_member(&mut self, member: &'s Declared<'s>) -> Result<()> {
        let section = self.section_or_character(member.section)?;
        match member.meaning {
            Meaning::Input { default, momentary } => self.define_input(section, member.name, default, momentary),
            Meaning::Formula { formula, ref inherited, .. } => {
                let field = self.field(section, member.name)?;
                let mut scope = Scope { inherited, ..Scope::of(section) };
                let may_keep = self.ruleset.fields[field].default.is_some();
                self.ruleset.fields[field].rule = Rule::Formula(self.resolve_result(formula, &mut scope, may_keep)?);
                self.ruleset.fields[field].wording = self.wording(formula);
                self.record(field, scope.footprint);
                Ok(())
            }
            Meaning::Link(link) => self.define_link(section, link),
            Meaning::Roll(roll) => self.define_roll(section, roll),
        }
    }

    fn define_input(
        &mut self,
        section: SectionId,
        name: Name,
        default: Option<&'s Node<'s>>,
        momentary: bool,
    ) -> Result<()> {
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
                self.ruleset.fields[field].wording = self.wording(default);
            }
            self.record(field, scope.footprint);
        }
        Ok(())
    }

    /// A formula as it was written. All the fields that have it share one copy.
    fn wording(&mut self, formula: &Node) -> Arc<str> {
        Arc::clone(self.wordings.entry(formula.place.start).or_insert_with(|| self.source.quote(formula.place).into()))
    }

    fn define_history(&mut self, versioned: &Versioned<'s>) -> Result<()> {
        let version = self.version(versioned.version)?;
        let field = self.field(CHARACTER, versioned.attribute)?;
        if !matches!(self.ruleset.fields[field].rule, Rule::Input) {
            return Err(self.invalid("the version's attribute can't have a formula".into(), self.drafts[field].place));
        }
        let mut migrations = Vec::new();
        for &(name, assignments) in &versioned.migrations {
            let goal = self.version(name)?;
            if goal.numbers > version.numbers {
                let message = format!("this migrates past the ruleset's own version, {}", version.text);
                return Err(self.invalid(message, name.place).param("version", &version.text));
            }
            migrations.push((goal, self.assignments(assignments)?));
        }
        migrations.sort_by(|(one, _), (other, _)| one.numbers.cmp(&other.numbers));
        self.ruleset.histories.push(History { version, slot: self.ruleset.fields[field].slot, migrations });
        Ok(())
    }

    fn define_reaction(&mut self, (watched, assignments): Writes<'s>) -> Result<()> {
        let field = self.input(CHARACTER, watched)?;
        let assignments = self.assignments(assignments)?;
        self.ruleset.reactions.push((self.ruleset.fields[field].slot, assignments));
        Ok(())
    }

    fn assignments(&mut self, assignments: &'s [ast::Assignment<'s>]) -> Result<Vec<Assignment>> {
        let mut compiled = Vec::new();
        for ast::Assignment { section, name, formula } in assignments {
            let section = self.section_or_character(*section)?;
            let mut scope = Scope::of(section);
            let field = self.input(section, *name)?;
            compiled.push(Assignment { field, formula: self.resolve_result(formula, &mut scope, true)? });
            if scope.footprint.reads.iter().any(|&read| self.ruleset.fields[read].role != Role::Attribute) {
                let message = "this runs before anything is worked out, so it can't read a `let`, a sum or a link";
                return Err(self.invalid(message.into(), formula.place));
            }
        }
        Ok(compiled)
    }

    fn input(&self, section: SectionId, name: Name) -> Result<FieldId> {
        let field = self.field(section, name)?;
        match self.ruleset.fields[field].default {
            Some(_) => Ok(field),
            None => Err(self.invalid(format!("`{}` is not an input", name.text), name.place).param("name", name.text)),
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
