//! Unions, intersections and brackets.

use super::selection::Selection;
use super::{primitives, qualifiers, weapons};
use crate::catalog::kind::Kind;
use crate::catalog::snapshot::Snapshot;
use crate::catalog::token::{Atom, Meaning, Qualifier};
use crate::catalog::work;

/// The candidates that any term of the expression selects. An empty expression selects them all.
pub fn select<'c>(expression: &[Vec<Atom>], snapshot: &Snapshot<'c>, candidates: &Selection<'c>) -> Selection<'c> {
    let terms = expression.iter().map(|term| {
        // Each atom looks only at what those before it left.
        let mut selection = candidates.candidates();
        term.iter().take_while(|_| work::affords(8)).for_each(|atom| narrow(atom, snapshot, &mut selection));
        selection
    });
    let union = terms.reduce(|mut union, term| {
        union.unite(term);
        union
    });
    union.unwrap_or_else(|| candidates.candidates())
}

fn narrow<'c>(atom: &Atom, snapshot: &Snapshot<'c>, selection: &mut Selection<'c>) {
    match atom.meaning {
        Meaning::Primitive(primitive) => primitives::narrow(primitive, atom, snapshot, selection),
        Meaning::Qualifier(Qualifier::Equipment) => {
            let items = select(&atom.inner, snapshot, &Selection::all(snapshot.store.pool(Kind::Equipment)));
            selection.intersect(weapons::proficiencies_for(&items, selection.pool));
        }
        Meaning::Qualifier(qualifier) => {
            selection.intersect(select(&atom.inner, snapshot, selection));
            selection.retain(|object| qualifiers::test(qualifier, atom, snapshot, object).negated_if(atom.negated));
        }
    }
}
