//! The primitives of spells.

use super::{Part, Primitive, TEXT};
use crate::Result;
use crate::catalog::Kind::{Class, School, Spell};
use crate::catalog::names::same;
use crate::catalog::select::{References, Selection, Verdict};
use crate::catalog::snapshot::{Listed, Snapshot};
use crate::catalog::store::{Object, Owner};
use crate::catalog::text::{split, split_conditions, split_once, split_outside};
use crate::catalog::token::Atom;
use crate::catalog::token::canonical::join_sorted;
use crate::catalog::{SpellLists, prerequisite};

pub const PRIMITIVES: &[Primitive] = &[
    Primitive::of(Spell, "CLASSLIST", |atom, snapshot, spells| keep_on_list(Owner::Class, atom, snapshot, spells))
        .value(TEXT)
        .argument(RESTRICTIONS)
        .check(|atom, references, _| require_list(Owner::Class, atom, references)),
    Primitive::of(Spell, "DOMAINLIST", |atom, snapshot, spells| keep_on_list(Owner::Domain, atom, snapshot, spells))
        .value(TEXT)
        .argument(RESTRICTIONS)
        .check(|atom, references, _| require_list(Owner::Domain, atom, references)),
    Primitive::of(Spell, "SPELLTYPE", |atom, snapshot, spells| {
        let of_type = |owner, list: &str| {
            snapshot.store.spell_lists(owner).spell_type(list).is_some_and(|own| same(own, atom.value()))
        };
        keep_listed(snapshot.listed_spells(&of_type), &|_| true, atom, snapshot, spells);
    })
    .value(TEXT)
    .argument(RESTRICTIONS),
    Primitive::of(Spell, "ALL", |atom, snapshot, spells| {
        let mut listed = snapshot.listed_spells(&|_, _| true);
        if snapshot.spell_lists == SpellLists::Any {
            let entries = [Owner::Class, Owner::Domain].map(|owner| snapshot.store.spell_lists(owner).all_entries());
            listed.extend(entries.iter().flatten().map(Listed::from));
        }
        keep_listed(listed, &|_| true, atom, snapshot, spells);
    })
    .argument(RESTRICTIONS),
    Primitive::of(Spell, "SCHOOL", |atom, _, spells| {
        spells.keep(&|spell| spell.lists("SCHOOL", &|school| same(school, atom.value())));
    })
    .value(TEXT)
    .check(|atom, references, _| references.require(School, atom.value())),
    Primitive::of(Spell, "SUBSCHOOL", |atom, _, spells| {
        spells.keep(&|spell| spell.lists("SUBSCHOOL", &|subschool| subschool == atom.value()));
    })
    .value(TEXT),
    Primitive::of(Spell, "DESCRIPTOR", |atom, _, spells| {
        spells.keep(&|spell| spell.lists("DESCRIPTOR", &|descriptor| descriptor == atom.value()));
    })
    .value(TEXT),
    Primitive::of(Spell, "SPELLBOOK", |atom, snapshot, spells| {
        spells.keep_among(&snapshot.spells_in(&snapshot.character.spellbooks, &|book| same(book, atom.value())));
    })
    .value(TEXT),
    Primitive::of(Spell, "PROHIBITED", keep_prohibited).value(Part::Required(yes_or_no)),
];

fn yes_or_no(text: &str) -> std::result::Result<String, &'static str> {
    if matches!(text, "YES" | "NO") { Ok(text.into()) } else { Err("`YES` or `NO`") }
}

const RESTRICTIONS: Part = Part::Optional(|text| {
    let restriction = |piece: &str| match split_once(piece, b'=') {
        Some(("LEVELMIN" | "LEVELMAX", formula)) if !formula.is_empty() => Ok(piece.into()),
        Some(("KNOWN", answer)) if yes_or_no(answer).is_ok() => Ok(piece.into()),
        _ => Err("`LEVELMIN=`, `LEVELMAX=` and `KNOWN=YES` or `NO`, joined by `;`"),
    };
    Ok(join_sorted(split_outside(text, b';').map(restriction).collect::<std::result::Result<_, _>>()?, ";"))
});

fn require_list(owner: Owner, atom: &Atom, references: &References) -> Result<()> {
    match references.store.spell_lists(owner).types.get(atom.value()) {
        Some(_) => Ok(()),
        None => references.require(owner.kind(), atom.value()),
    }
}

fn keep_on_list<'c>(owner: Owner, atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
    let listed = snapshot.store.spell_lists(owner).entries(atom.value()).iter().map(Listed::from).collect();
    keep_listed(listed, &|class| snapshot.uses_list(class, owner, atom.value()), atom, snapshot, spells);
}

/// Keeps the spells that have an entry within the atom's restrictions. `KNOWN` asks the classes that `knows` allows.
fn keep_listed<'c>(
    mut listed: Vec<Listed>,
    knows: &dyn Fn(&str) -> bool,
    atom: &Atom,
    snapshot: &Snapshot<'c>,
    spells: &mut Selection<'c>,
) {
    let mut bounds = Verdict::Pass;
    for restriction in atom.argument.iter().flat_map(|argument| split_outside(argument, b';')) {
        let (name, formula) = split_once(restriction, b'=').unwrap_or_default();
        if name == "KNOWN" {
            let known = snapshot.known_spells(knows);
            listed.retain(|entry| known.contains(entry.spell) == (formula == "YES"));
        } else if let Some(bound) = snapshot.evaluate(formula) {
            let bound = bound as i32;
            listed.retain(|entry| if name == "LEVELMIN" { entry.level >= bound } else { entry.level <= bound });
        } else {
            bounds = bounds.and(Verdict::Undecided(vec![restriction.into()]));
        }
    }
    let mut kept = Selection::none(spells.pool);
    for &Listed { spell, conditions, doubt, .. } in &listed {
        let mut verdict = Verdict::Pass;
        if !conditions.is_empty() {
            verdict = prerequisite::conditions(snapshot, conditions, spells.pool.object(spell));
        }
        if let Some(doubt) = doubt {
            verdict = verdict.and(Verdict::Undecided(vec![["SPELLLIST:", doubt].concat()]));
        }
        kept.admit(spell, verdict);
    }
    spells.intersect(kept);
    if bounds != Verdict::Pass {
        spells.retain(&mut |_| bounds.clone());
    }
}

fn keep_prohibited<'c>(atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
    let mut bans = Vec::new();
    for (class, _) in snapshot.holders().iter().filter(|(holder, _)| holder.kind() == Class) {
        for (ban, conditions) in class.values("PROHIBITSPELL").map(split_conditions) {
            if !ban.starts_with("ALIGNMENT.") || snapshot.has_house_rule("PROHIBITSPELLS") {
                bans.push((ban, prerequisite::conditions(snapshot, conditions, *class)));
            }
        }
    }
    bans.retain(|(_, in_force)| *in_force != Verdict::Fail);
    spells.retain(&mut |spell| {
        let unqualified = prerequisite::qualifies(snapshot, spell).negated_if(true);
        let covering = bans.iter().filter(|(ban, _)| covers(ban, spell));
        covering
            .fold(unqualified, |verdict, (_, in_force)| verdict.or(in_force.clone()))
            .negated_if(atom.value() == "NO")
    });
}

/// Whether a ban such as `SCHOOL.Evocation` or `DESCRIPTOR.Fear.Evil` is about a spell.
fn covers(ban: &str, spell: Object) -> bool {
    let (aspect, names) = split_once(ban, b'.').unwrap_or_default();
    let tag = match aspect {
        "SPELL" => return split_outside(names, b',').any(|key| same(key, spell.key())),
        "SCHOOL" => "SCHOOL",
        "SUBSCHOOL" => "SUBSCHOOL",
        "DESCRIPTOR" | "ALIGNMENT" => "DESCRIPTOR",
        _ => return false,
    };
    split(names, b'.').all(|name| spell.lists(tag, &|entry| same(entry, name)))
}
