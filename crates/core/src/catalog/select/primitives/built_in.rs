//! The primitives that are known by their form, not by a name. They are tried last.

use super::{Part, Primitive, TEXT};
use crate::Diagnostic;
use crate::catalog::Kind;
use crate::catalog::select::{Selection, qualifiers};
use crate::catalog::text::{negation, split};
use crate::catalog::token::canonical::join_sorted;

pub static ALL: Primitive = Primitive::general("ALL", |_, _, _| {});

pub static TYPE: Primitive = Primitive::general("TYPE", |atom, _, selection| {
    selection.keep_among(&selection.pool.of_types(atom.value(), atom.negated));
})
.value(Part::Required(|text| match split(text, b'.').any(str::is_empty) {
    true => Err("types with one dot between each two"),
    false => Ok(join_sorted(split(text, b'.').map(String::from).collect(), ".")),
}))
.check(|atom, references, pool| references.require_type(atom, pool));

pub static FACT: Primitive = Primitive::general("", |atom, _, selection| {
    selection.keep(&|object| object.fact(&atom.name).contains(&atom.value()));
})
.value(TEXT);

pub static PATTERN: Primitive = Primitive::general("", |atom, _, selection| {
    let prefix = atom.name.strip_suffix('%').unwrap_or_default();
    selection.keep(&|object| object.key().starts_with(prefix));
});

pub static KEY: Primitive = Primitive::general("", |atom, _, selection| {
    let mut named = Selection::none(selection.pool);
    named.admit_key(&atom.name);
    selection.intersect(named);
})
.check(|atom, references, pool| {
    references.find(pool, &atom.name).map(drop).map_err(|unknown| explain_key(unknown, &atom.name))
});

/// What looks like a qualifier and is none here parses as a key, which then is unknown.
fn explain_key(unknown: Box<Diagnostic>, key: &str) -> Box<Diagnostic> {
    match negation(key) {
        (_, name) if Kind::all().any(|kind| qualifiers::find(kind, name).is_some()) => {
            unknown.hint("It was read as a key: this kind has no such qualifier, or it stands inside brackets.")
        }
        (true, _) => unknown.hint("It was read as a key: only `TYPE` and qualifiers take `!`."),
        _ => unknown,
    }
}

/// An option of `STRING`, which is no object.
pub static LITERAL: Primitive = Primitive::general("", |_, _, selection| selection.keep(&|_| false));
