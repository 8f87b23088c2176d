//! The rolls that a ruleset offers. They are worked out only when one is asked for.

use super::declare::Compiler;
use super::labels::label_of;
use super::scope::Scope;
use super::{CHARACTER, Expr, Owner, Role, SectionId};
use crate::Result;
use crate::formula::fold;
use crate::sheet::syntax::ast::{self, Name, Node};

pub struct Roll {
    pub name: String,
    pub label: String,
    pub dice: Dice,
    pub inputs: Vec<(String, Expr)>,
    /// What the label is prefixed with.
    pub about: Option<Expr>,
    /// Each line of these texts is a trigger row.
    pub triggers: Vec<Expr>,
    pub state: Vec<(String, Expr)>,
    pub condition: Option<Expr>,
}

pub enum Dice {
    Notation(Expr),
    Game(String),
    Check(String),
}

impl<'s> Compiler<'s> {
    pub fn define_roll(&mut self, section: SectionId, roll: &'s ast::Roll<'s>) -> Result<()> {
        let scope = &mut Scope::of(section);
        let about = match &roll.about {
            Some(about) => Some(self.resolve(about, scope)?),
            None => (self.find_field(section, "name"))
                .filter(|&field| section != CHARACTER && self.ruleset.fields[field].role != Role::Internal)
                .map(|field| Expr::Read(self.read(Owner::Own, field, scope))),
        };
        let compiled = Roll {
            name: roll.name.text.to_owned(),
            label: self.label(roll.label)?.unwrap_or_else(|| label_of(roll.name.text)),
            dice: match &roll.dice {
                ast::Dice::Notation(notation) => Dice::Notation(self.resolve(notation, scope)?),
                ast::Dice::Game(game) => Dice::Game(game.text.to_owned()),
                ast::Dice::Check(check) => Dice::Check(check.text.to_owned()),
            },
            inputs: self.resolve_named(&roll.inputs, scope)?,
            about,
            triggers: roll.triggers.iter().map(|rows| self.resolve(rows, scope)).collect::<Result<_>>()?,
            state: self.resolve_named(&roll.state, scope)?,
            condition: roll.condition.as_ref().map(|condition| self.resolve(condition, scope)).transpose()?,
        };
        match self.ruleset.sections[section].rolls.insert(fold(roll.name.text).into_owned(), compiled) {
            Some(_) => Err(self.duplicate(roll.name)),
            None => Ok(()),
        }
    }

    fn resolve_named(&mut self, values: &'s [(Name, Node<'s>)], scope: &mut Scope<'s>) -> Result<Vec<(String, Expr)>> {
        values.iter().map(|(name, value)| Ok((name.text.to_owned(), self.resolve(value, scope)?))).collect()
    }
}
