//! The primitives that are known by their form, not by a name. They are tried last.

use super::{Part, Primitive, TEXT};
use crate::catalog::select::Selection;
use crate::catalog::text::split;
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
.check(|atom, references, pool| references.find(pool, &atom.name).map(drop));

/// An option of `STRING`, which is no object.
pub static LITERAL: Primitive = Primitive::general("", |_, _, selection| selection.keep(&|_| false));
