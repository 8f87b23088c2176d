//! The facts that data lets a token select by.

use crate::catalog::kind::Kind;
use crate::catalog::names::Names;

#[derive(Debug, Default)]
pub struct Facts([Names; Kind::COUNT]);

impl Facts {
    pub fn built_in() -> Self {
        let mut facts = Facts::default();
        facts.declare(Kind::Class, "SpellType");
        facts.declare(Kind::Deity, "Pantheon");
        facts
    }

    pub fn declare(&mut self, kind: Kind, name: &str) {
        self.0[kind as usize].insert(name);
    }

    /// The fact's name as it was declared.
    pub fn find(&self, kind: Kind, name: &str) -> Option<&str> {
        let names = &self.0[kind as usize];
        names.find(name).map(|number| names.spelling(number))
    }

    pub fn names(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.0[kind as usize].iter()
    }
}
