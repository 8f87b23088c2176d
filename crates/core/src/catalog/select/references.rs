//! Checks that what a token names is in the catalog.

use super::qualifiers::Step;
use crate::catalog::hints::Hints;
use crate::catalog::store::{Object, Pool, Store};
use crate::catalog::text::{quote, split, split_selection};
use crate::catalog::token::{Atom, ChooseToken, Offer, Rule};
use crate::catalog::{Kind, codes};
use crate::{Diagnostic, Result};

pub struct References<'c> {
    pub store: &'c Store,
    pub hints: &'c Hints,
    /// What the atom being checked selects.
    pub offer: Offer,
}

impl<'c> References<'c> {
    pub fn new(store: &'c Store, hints: &'c Hints) -> Self {
        References { store, hints, offer: Offer::Nothing }
    }

    /// The objects that a token chooses among.
    pub fn pool_of(store: &'c Store, token: &ChooseToken) -> Option<Pool<'c>> {
        match &token.category {
            Some(category) => store.category(category),
            None => Some(store.pool(token.offer.picked_kind().unwrap_or(Kind::Class))),
        }
    }

    /// The token's own warnings, and every fault in its references.
    pub fn check(mut self, token: &ChooseToken) -> Vec<Diagnostic> {
        let mut problems = token.diagnostics.clone();
        match Self::pool_of(self.store, token) {
            Some(pool) => {
                let offer = if token.offer == Offer::SpellLevels { Offer::Objects(Kind::Class) } else { token.offer };
                self.check_expression(&token.expression, pool, offer, &mut problems);
            }
            None => {
                let unknown = self.hints.unknown_category(self.store, token.category.as_deref().unwrap_or_default());
                problems.push(*unknown.at(token.category_span));
            }
        }
        problems
    }

    fn check_expression(
        &mut self,
        expression: &[Vec<Atom>],
        pool: Pool<'c>,
        offer: Offer,
        problems: &mut Vec<Diagnostic>,
    ) {
        for atom in expression.iter().flatten() {
            match atom.rule {
                Rule::Primitive(primitive) => {
                    self.offer = offer;
                    problems.extend((primitive.check)(atom, self, pool).err().map(|problem| *problem.at(atom.span)));
                }
                Rule::Qualifier(qualifier) => match qualifier.step {
                    Step::Convert { from, .. } => {
                        self.check_expression(&atom.inner, self.store.pool(from), Offer::Objects(from), problems);
                    }
                    _ => self.check_expression(&atom.inner, pool, offer, problems),
                },
            }
        }
    }

    /// The object with a key; `None` if it is missing and `FORWARDREF` allows that.
    pub fn find(&self, pool: Pool<'c>, key: &str) -> Result<Option<Object<'c>>> {
        let allowed = |key| self.store.forward_references[pool.kind() as usize].contains(key);
        match pool.find_with_selection(key) {
            Some((object, _)) => Ok(Some(object)),
            None if allowed(key) || split_selection(key).is_some_and(|(key, _)| allowed(key)) => Ok(None),
            None => Err(self.hints.unknown_key(pool, key)),
        }
    }

    /// Refuses a key that no object of the kind has.
    pub fn require(&self, kind: Kind, key: &str) -> Result<()> {
        self.find(self.store.pool(kind), key).map(drop)
    }

    /// Warns of a type group with no members.
    pub fn require_type(&self, atom: &Atom, pool: Pool) -> Result<()> {
        if !pool.of_types(atom.value(), atom.negated).is_clear() {
            return Ok(());
        }
        let warning =
            Diagnostic::warning(codes::EMPTY_TYPE, format!("no {} matches {}", pool.kind().noun(), quote(&atom.text)));
        Err(match split(atom.value(), b'.').find(|name| pool.types().get(name).is_none()) {
            Some(unknown) => self.hints.suggest(warning, unknown, &mut pool.types().names.iter()),
            None => warning,
        })
    }
}
