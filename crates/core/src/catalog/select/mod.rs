//! The pipeline that turns an expression into objects: primitives resolve references to objects, and qualifiers
//! convert and filter what the primitives gave. It knows none of them by name.

pub mod primitives;
pub mod qualifiers;
mod references;
mod selection;

use self::qualifiers::Step;
pub use self::references::References;
pub use self::selection::{Selection, Verdict, add_new};
use super::snapshot::Snapshot;
use super::token::{Atom, Rule};

/// The candidates that any term of the expression selects. An empty expression selects them all.
pub fn select<'c>(expression: &[Vec<Atom>], snapshot: &Snapshot<'c>, candidates: &Selection<'c>) -> Selection<'c> {
    let terms = expression.iter().map(|term| {
        // Each atom looks only at what those before it left.
        let mut selection = candidates.candidates();
        term.iter().for_each(|atom| narrow(atom, snapshot, &mut selection));
        selection
    });
    let union = terms.reduce(|mut union, term| {
        union.unite(term);
        union
    });
    union.unwrap_or_else(|| candidates.candidates())
}

fn narrow<'c>(atom: &Atom, snapshot: &Snapshot<'c>, selection: &mut Selection<'c>) {
    let step = match atom.rule {
        Rule::Primitive(primitive) => return (primitive.narrow)(atom, snapshot, selection),
        Rule::Qualifier(qualifier) => qualifier.step,
    };
    if let Step::Convert { from, convert } = step {
        let sources = select(&atom.inner, snapshot, &Selection::all(snapshot.store.pool(from)));
        let mut converted = Selection::none(selection.pool);
        for source in sources.objects() {
            if let Some(object) = convert(source, selection.pool.kind()).and_then(|key| selection.pool.find(key)) {
                converted.admit(object.index, sources.verdict(source.index));
            }
        }
        return selection.intersect(converted);
    }
    selection.intersect(select(&atom.inner, snapshot, selection));
    match step {
        Step::Filter(test) => selection.retain(&mut |object| test(atom, snapshot, object).negated_if(atom.negated)),
        _ if atom.negated => selection.keep(&|_| false),
        _ => {}
    }
}
