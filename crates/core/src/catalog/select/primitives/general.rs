//! The primitives of every kind: what the character picked in an ability.

use super::{Primitive, TEXT};
use crate::catalog::codes;
use crate::catalog::select::{References, Selection};
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::{FEAT, Pool};
use crate::catalog::text::quote;
use crate::catalog::token::{Atom, Offer};
use crate::{Diagnostic, Result};

pub const PRIMITIVES: &[Primitive] = &[
    Primitive::general("ABILITY", keep_picked).value(TEXT).argument(TEXT).check(check_target),
    Primitive::general("FEAT", keep_picked).value(TEXT).check(check_target),
];

/// The category and key of `ABILITY=category[key]` or `FEAT=key`.
fn target(atom: &Atom) -> (&str, &str) {
    atom.argument.as_deref().map_or((FEAT, atom.value()), |key| (atom.value(), key))
}

/// What the character picked in the ability that the atom names.
pub fn picks<'s, 'c>(atom: &Atom, snapshot: &'s Snapshot<'c>) -> &'s [&'c str] {
    let (category, key) = target(atom);
    let ability = snapshot.store.category(category).and_then(|pool| pool.find_with_selection(key));
    ability.and_then(|(ability, _)| snapshot.holding(ability)).map_or(&[], |held| &held.choices)
}

fn keep_picked<'c>(atom: &Atom, snapshot: &Snapshot<'c>, selection: &mut Selection<'c>) {
    let mut picked = Selection::none(selection.pool);
    picks(atom, snapshot).iter().for_each(|pick| picked.admit_key(pick));
    selection.intersect(picked);
}

fn check_target<'c>(atom: &Atom, references: &References<'c>, _: Pool<'c>) -> Result<()> {
    let (category, key) = target(atom);
    let pool = references
        .store
        .category(category)
        .ok_or_else(|| references.hints.unknown_category(references.store, category))?;
    let Some(ability) = references.find(pool, key)? else { return Ok(()) };
    let (wanted, chosen) =
        (references.offer.noun(), ability.choose().map_or(Offer::Nothing, |token| token.offer).noun());
    if wanted == chosen {
        return Ok(());
    }
    let message = format!("the choice in {} is {chosen}, and this token needs {wanted}", quote(ability.key()));
    let hint =
        ability.choose().map_or("It has no CHOOSE.".into(), |token| format!("It has {}.", quote(&token.canonical)));
    Err(Diagnostic::error(codes::WRONG_CHOICE_KIND, message).hint(hint))
}
