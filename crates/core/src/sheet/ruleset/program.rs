//! A ruleset and those that it extends, as one list of declarations with every `override` applied.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::formula::{Source, fold};
use crate::sheet::codes::{INVALID_RULE, RULESET_TOO_LARGE, UNKNOWN_NAME};
use crate::sheet::limits::MAX_RULESET_BYTES;
use crate::sheet::syntax::ast::{
    self, Assignment, Document, FunctionDefinition, Member, Name, Node, Overriding, Statement,
};

/// A name on a line of statements that write inputs: a migration's version, or what a reaction watches.
pub type Writes<'s> = (Name<'s>, &'s [Assignment<'s>]);

#[derive(Default)]
pub struct Program<'s> {
    pub title: &'s str,
    /// Those of the rulesets that have one, the base first.
    pub versions: Vec<Versioned<'s>>,
    pub sections: Vec<Name<'s>>,
    pub members: Vec<Declared<'s>>,
    pub functions: Vec<Function<'s>>,
    pub targets: Vec<&'s ast::Targets<'s>>,
    pub reactions: Vec<Writes<'s>>,
    /// Groups, choices and translations.
    pub descriptions: Vec<&'s Statement<'s>>,
}

pub struct Versioned<'s> {
    pub version: Name<'s>,
    pub attribute: Name<'s>,
    pub migrations: Vec<Writes<'s>>,
}

pub struct Declared<'s> {
    pub section: Option<Name<'s>>,
    pub name: Name<'s>,
    pub meaning: Meaning<'s>,
}

pub enum Meaning<'s> {
    Input {
        default: Option<&'s Node<'s>>,
        momentary: bool,
    },
    /// `inherited` holds the formulas that were overridden, the first one first.
    Formula {
        formula: &'s Node<'s>,
        inherited: Vec<&'s Node<'s>>,
        private: bool,
    },
    Link(&'s ast::Link<'s>),
    Roll(&'s ast::Roll<'s>),
}

pub struct Function<'s> {
    pub definition: &'s FunctionDefinition<'s>,
    pub inherited: Vec<&'s Node<'s>>,
}

impl Declared<'_> {
    fn kind(&self) -> &'static str {
        match self.meaning {
            Meaning::Input { .. } => "input",
            Meaning::Formula { .. } => "formula",
            Meaning::Link(_) => "link",
            Meaning::Roll(_) => "roll",
        }
    }

    /// What an override must share with the declaration that it replaces.
    fn identity(&self) -> (&'static str, Option<String>, String) {
        (self.kind(), self.section.map(|section| fold(section.text).into_owned()), fold(self.name.text).into_owned())
    }
}

impl<'s> Program<'s> {
    /// Takes documents of which each extends the one before it.
    pub fn new(source: &Source, documents: &'s [Document<'s>]) -> Result<Self> {
        let mut program = Program::default();
        let (mut members, mut functions) = (Vec::new(), Vec::new());
        let mut overridable = 0;
        let mut repeated_bytes = 0_usize;
        for document in documents {
            program.title = document.title.text;
            let mut migrations = Vec::new();
            for statement in &document.statements {
                match statement {
                    Statement::Member(member) => program.add(None, member, &mut members),
                    Statement::Sections { names, members: shared, place } => {
                        repeated_bytes =
                            repeated_bytes.saturating_add(source.bytes(*place).len().saturating_mul(names.len() - 1));
                        if repeated_bytes > MAX_RULESET_BYTES / 10 {
                            let message = format!("sections share more than {} bytes of rules", MAX_RULESET_BYTES / 10);
                            return Err(source.error(RULESET_TOO_LARGE, message, names[0].place));
                        }
                        for &name in names {
                            program.sections.push(name);
                            shared.iter().for_each(|member| program.add(Some(name), member, &mut members));
                        }
                    }
                    Statement::Function(Overriding { overrides: true, declaration }) => functions.push(declaration),
                    Statement::Function(Overriding { declaration, .. }) => {
                        program.functions.push(Function { definition: declaration, inherited: Vec::new() });
                    }
                    Statement::Overridable => overridable = program.members.len(),
                    Statement::Targets(targets) => program.targets.push(targets),
                    Statement::Migration(version, assignments) => migrations.push((*version, &assignments[..])),
                    Statement::Reaction(watched, assignments) => program.reactions.push((*watched, assignments)),
                    Statement::Group(_) | Statement::Choices(..) | Statement::Translation(..) => {
                        program.descriptions.push(statement);
                    }
                }
            }
            match (document.version, migrations.first()) {
                (Some((version, attribute)), _) => program.versions.push(Versioned { version, attribute, migrations }),
                (None, Some((version, _))) => {
                    let error =
                        source.error(INVALID_RULE, "a ruleset with no version can't migrate".into(), version.place);
                    return Err(error.hint(r#"Put version "1" in house_version before `extends`."#));
                }
                (None, None) => {}
            }
        }
        members.splice(0..0, program.take_redeclared(overridable));
        program.override_members(source, members)?;
        program.override_functions(source, &functions)?;
        Ok(program)
    }

    fn add(
        &mut self,
        section: Option<Name<'s>>,
        member: &'s Overriding<Member<'s>>,
        overrides: &mut Vec<Declared<'s>>,
    ) {
        let list = if member.overrides { overrides } else { &mut self.members };
        let mut add = |name, meaning| list.push(Declared { section, name, meaning });
        match member.declaration {
            Member::Inputs { ref names, ref default, momentary } => {
                names.iter().for_each(|&name| add(name, Meaning::Input { default: default.as_ref(), momentary }));
            }
            Member::Formula { name, ref formula, private } => {
                add(name, Meaning::Formula { formula, inherited: Vec::new(), private });
            }
            Member::Link(ref link) => add(link.name, Meaning::Link(link)),
            Member::Roll(ref roll) => add(roll.name, Meaning::Roll(roll)),
        }
    }

    /// Takes out the formulas and inputs that repeat one of the first `count` members, to override it with. A lone
    /// input also does away with a formula of its name that has no input to hand over to.
    fn take_redeclared(&mut self, count: usize) -> Vec<Declared<'s>> {
        if count == 0 || count == self.members.len() {
            return Vec::new();
        }
        let later = self.members.split_off(count);
        let [above, below] =
            [&self.members, &later].map(|members| members.iter().map(Declared::identity).collect::<FxHashSet<_>>());
        self.members.retain(|member| {
            let (kind, section, name) = member.identity();
            let (formula, input) = ((kind, section.clone(), name.clone()), ("input", section, name));
            let is_now_entered = below.contains(&input) && !below.contains(&formula) && !above.contains(&input);
            kind != "formula" || !is_now_entered
        });
        let (redeclared, mut new): (Vec<_>, Vec<_>) =
            later.into_iter().partition(|member| above.contains(&member.identity()));
        self.members.append(&mut new);
        redeclared
    }

    fn override_members(&mut self, source: &Source, overrides: Vec<Declared<'s>>) -> Result<()> {
        if overrides.is_empty() {
            return Ok(());
        }
        let positions: FxHashMap<_, _> = self.members.iter().map(Declared::identity).zip(0..).collect();
        for new in overrides {
            let identity = new.identity();
            let Some(&position) = positions.get(&identity) else {
                let alike = positions.keys().filter(|(kind, section, _)| (kind, section) == (&identity.0, &identity.1));
                return Err(source.unknown(UNKNOWN_NAME, new.kind(), new.name, &mut alike.map(|(.., name)| &**name)));
            };
            let old: &mut Declared = &mut self.members[position];
            // The name keeps its spelling, under which characters are stored.
            old.name.place = new.name.place;
            match (&mut old.meaning, new.meaning) {
                (
                    Meaning::Formula { formula, inherited, private },
                    Meaning::Formula { formula: new, private: stays_private, .. },
                ) => {
                    *private &= stays_private;
                    inherited.push(std::mem::replace(formula, new));
                }
                (old, new) => *old = new,
            }
        }
        Ok(())
    }

    fn override_functions(&mut self, source: &Source, overrides: &[&'s FunctionDefinition<'s>]) -> Result<()> {
        let positions: FxHashMap<_, usize> =
            self.functions.iter().map(|function| fold(function.definition.name.text)).zip(0..).collect();
        for &new in overrides {
            let Some(&position) = positions.get(&fold(new.name.text)) else {
                return Err(source.unknown(
                    UNKNOWN_NAME,
                    "function",
                    new.name,
                    &mut positions.keys().map(|name| &**name),
                ));
            };
            let Function { definition, inherited } = &mut self.functions[position];
            let parameters = |function: &'s FunctionDefinition| function.parameters.iter().map(|name| fold(name.text));
            if !parameters(new).eq(parameters(definition)) {
                let wanted = parameters(definition).collect::<Vec<_>>().join(", ");
                let message = format!("this must have the parameters of the function that it overrides: ({wanted})");
                return Err(source.error(INVALID_RULE, message, new.name.place).param("parameters", wanted));
            }
            inherited.push(&std::mem::replace(definition, new).body);
        }
        Ok(())
    }
}
