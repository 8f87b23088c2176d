//! The one way to write each token.

use super::subtoken::Offer;
use super::tree::{Atom, AtomType, ChooseToken};
use super::{old_spellings, qualifiers};
use crate::catalog::kind::Kind;
use crate::catalog::names::join_sorted;
use crate::catalog::text::negation;

/// An expression in order, but otherwise as it was written.
pub fn ordered(expression: &[Vec<Atom>]) -> String {
    join_sorted(expression.iter().map(|term| ordered_term(term)).collect(), "|")
}

pub fn ordered_term(term: &[Atom]) -> String {
    join_sorted(term.iter().map(|atom| atom.text.clone()).collect(), ",")
}

pub fn write(token: &ChooseToken) -> String {
    let mut pieces: Vec<String> = Vec::new();
    pieces.extend(token.num_choices.iter().map(|formula| format!("NUMCHOICES={formula}")));
    pieces.push(token.subtoken.into());
    pieces.extend(token.category.clone());
    match (token.offer, token.offer.picked_kind()) {
        (Offer::Strings, _) => pieces.push(ordered(&token.expression)),
        (Offer::SpellLevels, _) => {
            for (term, [min, max]) in token.expression.iter().zip(&token.levels) {
                pieces.extend([simplified_term(term, Kind::Class, term.len() == 1), min.clone(), max.clone()]);
            }
        }
        (_, Some(kind)) => pieces.push(simplified(&token.expression, kind)),
        (_, None) => {}
    }
    pieces.extend(token.title.iter().map(|title| format!("TITLE={title}")));
    ["CHOOSE:", &pieces.join("|")].concat()
}

/// An expression without an implied `ANY` or `[ALL]`, wherever leaving it out keeps the meaning.
fn simplified(expression: &[Vec<Atom>], kind: Kind) -> String {
    let mut terms = Vec::new();
    for term in expression {
        let alone = expression.len() == 1 && term.len() == 1;
        match unwrapped(&term[0], kind, alone).filter(|_| term.len() == 1) {
            Some(inner) => terms.extend(inner.into_iter().map(|atoms| join_sorted(atoms, ","))),
            None => terms.push(simplified_term(term, kind, alone)),
        }
    }
    join_sorted(terms, "|")
}

fn simplified_term(term: &[Atom], kind: Kind, alone: bool) -> String {
    let mut atoms = Vec::new();
    for atom in term {
        let implies_all = atom.sole_inner().is_some_and(|inner| inner.r#type == AtomType::All);
        match unwrapped(atom, kind, alone) {
            Some(mut inner) if inner.len() == 1 => atoms.extend(inner.remove(0)),
            _ if implies_all && !atom.keeps_everything() => atoms.extend(atom.text.split('[').next().map(String::from)),
            _ => atoms.push(atom.text.clone()),
        }
    }
    join_sorted(atoms, ",")
}

/// What `ANY[…]` holds, spelled for use outside the brackets. `None` if it would mean something else there.
fn unwrapped(atom: &Atom, kind: Kind, alone: bool) -> Option<Vec<Vec<String>>> {
    if !atom.keeps_everything() || atom.negated {
        return None;
    }
    if atom.inner.is_empty() {
        return Some(vec![vec!["ALL".into()]]);
    }
    let outside = |inner: &Atom| {
        let name = negation(&inner.text).1.split('=').next()?;
        if qualifiers::find(kind, name).is_some() || inner.stands_alone() && !alone {
            return None;
        }
        match old_spellings::modernise(kind, &inner.text, None, false).as_deref() {
            None => Some(inner.text.clone()),
            Some([spelling]) => Some(old_spellings::write(spelling)),
            Some(_) => None,
        }
    };
    atom.inner.iter().map(|term| term.iter().map(outside).collect()).collect()
}
