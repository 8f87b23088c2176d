//! Checks that what a token names is in the catalog.

use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::kind::Kind;
use crate::catalog::store::{Object, Owner, Pool, Store};
use crate::catalog::text::{negation, quote, split_selection};
use crate::catalog::token::{Atom, ChooseToken, Meaning, Offer, Primitive, Qualifier};
use crate::{Diagnostic, Result};

pub struct References<'c> {
    pub store: &'c Store,
    hints: &'c Hints,
}

impl<'c> References<'c> {
    pub fn new(store: &'c Store, hints: &'c Hints) -> Self {
        References { store, hints }
    }

    /// The token's own warnings, and every fault in its references.
    pub fn check(&self, token: &ChooseToken) -> Vec<Diagnostic> {
        let mut problems = token.diagnostics.clone();
        match self.store.pool_of(token) {
            Some(pool) => {
                let offer = if token.offer == Offer::SpellLevels { Offer::Objects(Kind::Class) } else { token.offer };
                self.check_expression(&token.expression, pool, offer, &mut problems);
            }
            None => {
                let unknown = self.store.unknown_category(token.category.as_deref().unwrap_or_default(), self.hints);
                problems.push(*unknown.at(token.category_span));
            }
        }
        problems
    }

    fn check_expression(&self, expression: &[Vec<Atom>], pool: Pool<'c>, offer: Offer, problems: &mut Vec<Diagnostic>) {
        for atom in expression.iter().flatten() {
            match atom.meaning {
                Meaning::Primitive(primitive) => {
                    let fault = self.check_primitive(primitive, atom, pool, offer).err();
                    problems.extend(fault.map(|problem| *problem.at(atom.span)));
                }
                Meaning::Qualifier(Qualifier::Equipment) => {
                    let items = self.store.pool(Kind::Equipment);
                    self.check_expression(&atom.inner, items, Offer::Objects(Kind::Equipment), problems);
                }
                Meaning::Qualifier(_) => self.check_expression(&atom.inner, pool, offer, problems),
            }
        }
    }

    fn check_primitive(&self, primitive: Primitive, atom: &Atom, pool: Pool<'c>, offer: Offer) -> Result<()> {
        let require = |kind| self.find(self.store.pool(kind), atom.value()).map(drop);
        let require_list = |owner: Owner| match self.store.spell_lists(owner).types.get(atom.value()) {
            Some(_) => Ok(()),
            None => require(owner.kind()),
        };
        match primitive {
            Primitive::Key => self.find(pool, &atom.name).map(drop).map_err(|unknown| explain_key(unknown, &atom.name)),
            Primitive::Type | Primitive::ChangedType => self.require_type(atom, pool),
            Primitive::Picked => self.require_chooser(atom, offer),
            Primitive::Class => require(Kind::Class),
            Primitive::Align => require(Kind::Alignment),
            Primitive::BaseSize => require(Kind::Size),
            Primitive::School => require(Kind::School),
            Primitive::ClassList => require_list(Owner::Class),
            Primitive::DomainList => require_list(Owner::Domain),
            _ => Ok(()),
        }
    }

    /// The object with a key; `None` if it is missing and `FORWARDREF` allows that.
    pub fn find(&self, pool: Pool<'c>, key: &str) -> Result<Option<Object<'c>>> {
        let allowed = |key| self.store.forward_references[pool.kind() as usize].contains(key);
        match pool.find_with_selection(key) {
            Some((object, _)) => Ok(Some(object)),
            None if allowed(key) || split_selection(key).is_some_and(|(key, _)| allowed(key)) => Ok(None),
            None => Err(pool.unknown_key(key, self.hints)),
        }
    }

    /// Warns of a type group with no members.
    fn require_type(&self, atom: &Atom, pool: Pool) -> Result<()> {
        if !pool.of_types(atom.value(), atom.negated).is_clear() {
            return Ok(());
        }
        let warning =
            Diagnostic::warning(codes::EMPTY_TYPE, format!("no {} matches {}", pool.kind().noun(), quote(&atom.text)));
        Err(match atom.value().split('.').find(|name| pool.types().get(name).is_none()) {
            Some(unknown) => self.hints.suggest(warning, unknown, &mut pool.types().names.iter()),
            None => warning,
        })
    }

    /// Refuses an `ABILITY=` or `FEAT=` whose target does not choose what the token offers.
    fn require_chooser(&self, atom: &Atom, offer: Offer) -> Result<()> {
        let (category, key) = atom.picked_in();
        let pool = self.store.category(category).ok_or_else(|| self.store.unknown_category(category, self.hints))?;
        let Some(ability) = self.find(pool, key)? else { return Ok(()) };
        let (wanted, chosen) = (offer.noun(), ability.choose().map_or(Offer::Nothing, |token| token.offer).noun());
        if wanted == chosen {
            return Ok(());
        }
        let message = format!("the choice in {} is {chosen}, and this token needs {wanted}", quote(ability.key()));
        let hint =
            ability.choose().map_or("It has no CHOOSE.".into(), |token| format!("It has {}.", quote(&token.canonical)));
        Err(Diagnostic::error(codes::WRONG_CHOICE_KIND, message).hint(hint))
    }
}

/// What looks like a qualifier and is none here parses as a key, which then is unknown.
fn explain_key(unknown: Box<Diagnostic>, key: &str) -> Box<Diagnostic> {
    match negation(key) {
        (_, name) if Qualifier::exists(name) => {
            unknown.hint("It was read as a key: this kind has no such qualifier, or it stands inside brackets.")
        }
        (true, _) => unknown.hint("It was read as a key: only `TYPE` and qualifiers take `!`."),
        _ => unknown,
    }
}
