//! The primitives of classes, deities, domains, languages, races and skills.

use super::{Primitive, TEXT};
use crate::catalog::Kind::*;
use crate::catalog::names::same;
use crate::catalog::prerequisite;
use crate::catalog::select::Selection;
use crate::catalog::snapshot::Snapshot;
use crate::catalog::text::{split, split_conditions, trim};
use crate::catalog::token::Atom;

pub const PRIMITIVES: &[Primitive] = &[
    Primitive::of(Class, "SPELLCASTER", |_, _, classes| classes.keep(&|class| class.value("SPELLSTAT").is_some())),
    Primitive::of(Class, "CLASS", |atom, _, classes| classes.keep(&|class| class.key() == atom.value()))
        .value(TEXT)
        .check(|atom, references, _| references.require(Class, atom.value())),
    Primitive::of(Deity, "ALIGN", |atom, _, deities| deities.keep(&|deity| is(deity.value("ALIGN"), atom)))
        .value(TEXT)
        .check(|atom, references, _| references.require(Alignment, atom.value())),
    Primitive::of(Domain, "DEITY", keep_domains_of_deity),
    Primitive::of(Language, "LANGBONUS", |_, snapshot, languages| {
        let holders = [Race, Class, Template].into_iter().flat_map(|kind| snapshot.objects(kind));
        let references: Vec<&str> = holders.flat_map(|holder| holder.list("LANGBONUS", b',')).collect();
        languages.keep_among(&languages.pool.matching(&references));
    }),
    Primitive::of(Race, "RACETYPE", |atom, _, races| races.keep(&|race| is(race.value("RACETYPE"), atom))).value(TEXT),
    Primitive::of(Race, "RACESUBTYPE", |atom, _, races| {
        races.keep(&|race| race.lists("RACESUBTYPE", &|subtype| same(subtype, atom.value())));
    })
    .value(TEXT),
    Primitive::of(Race, "BASESIZE", |atom, _, races| races.keep(&|race| is(race.base_size(), atom)))
        .value(TEXT)
        .check(|atom, references, _| references.require(Size, atom.value())),
    Primitive::of(Skill, "USEUNTRAINED", |_, _, skills| {
        skills.keep(&|skill| skill.flag("USEUNTRAINED") != Some(false))
    }),
];

fn is(value: Option<&str>, atom: &Atom) -> bool {
    value.is_some_and(|value| same(value, atom.value()))
}

/// Each `DOMAINS` tag has prerequisites of its own, so its `.CLEAR`s are followed here.
fn keep_domains_of_deity<'c>(_: &Atom, snapshot: &Snapshot<'c>, domains: &mut Selection<'c>) {
    let pool = domains.pool;
    let mut offered = Selection::none(pool);
    for deity in snapshot.objects(Deity) {
        for (references, conditions) in deity.values("DOMAINS").map(split_conditions) {
            let verdict = prerequisite::conditions(snapshot, conditions, deity);
            for reference in split(references, b',').flat_map(|piece| split(piece, b'|')).map(trim) {
                match reference.strip_prefix(".CLEAR") {
                    Some("") => offered = Selection::none(pool),
                    Some(cleared) => offered.keep(&|domain| !same(domain.key(), cleared.trim_start_matches('.'))),
                    None => pool.matching(&[reference]).ones().for_each(|index| offered.admit(index, verdict.clone())),
                }
            }
        }
    }
    domains.intersect(offered);
}
