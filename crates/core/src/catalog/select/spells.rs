//! The primitives of spells.

use super::selection::Selection;
use crate::catalog::character::SpellLists;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::snapshot::{Listed, Origin, Snapshot};
use crate::catalog::store::Owner;
use crate::catalog::text::split_outside;
use crate::catalog::token::{Atom, Meaning, Primitive};
use crate::catalog::verdict::Verdict;
use crate::catalog::{prerequisite, work};

pub fn keep_of_type<'c>(atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
    let of_type = |owner, list: &str| {
        snapshot.store.spell_lists(owner).spell_type(list).is_some_and(|own| same(own, atom.value()))
    };
    keep_listed(snapshot.listed_spells(&of_type), &|_| true, atom, snapshot, spells);
}

pub fn keep_on_any_list<'c>(atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
    let mut listed = snapshot.listed_spells(&|_, _| true);
    if snapshot.spell_lists == SpellLists::Any {
        let entries = [Owner::Class, Owner::Domain].map(|owner| snapshot.store.spell_lists(owner).all_entries());
        listed.extend(entries.iter().flatten().map(Listed::from));
    }
    keep_listed(listed, &|_| true, atom, snapshot, spells);
}

pub fn keep_on_list<'c>(owner: Owner, atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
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
    for restriction in atom.argument.iter().flat_map(|argument| split_outside(argument, ';')) {
        let (name, formula) = restriction.split_once('=').unwrap_or_default();
        if name == "KNOWN" {
            let known = snapshot.known_spells(knows);
            listed.retain(|entry| known.contains(entry.spell) == (formula == "YES"));
        } else if let Some(bound) = snapshot.evaluate_text(formula, atom_origin(atom, snapshot)) {
            let bound = bound as i32;
            listed.retain(|entry| if name == "LEVELMIN" { entry.level >= bound } else { entry.level <= bound });
        } else {
            bounds = bounds.and(Verdict::Undecided(vec![restriction.into()]));
        }
    }
    let mut kept = Selection::none(spells.pool);
    for &Listed { spell, conditions, doubt, .. } in listed.iter().take_while(|_| !work::is_spent()) {
        let mut verdict = Verdict::Pass;
        if !conditions.is_empty() {
            verdict = prerequisite::conditions(snapshot, conditions, spells.pool.object(spell));
        }
        if let Some(doubt) = doubt {
            verdict = verdict.and(Verdict::Undecided(vec![format!("SPELLLIST:{doubt}")]));
        }
        kept.admit(spell, verdict);
    }
    spells.intersect(kept);
    if bounds != Verdict::Pass {
        spells.retain(|_| bounds.clone());
    }
}

pub fn keep_prohibited<'c>(atom: &Atom, snapshot: &Snapshot<'c>, spells: &mut Selection<'c>) {
    let mut bans: Vec<_> = snapshot
        .bans()
        .into_iter()
        .map(|ban| (prerequisite::conditions(snapshot, ban.conditions, ban.class), ban))
        .collect();
    bans.retain(|(in_force, _)| *in_force != Verdict::Fail);
    spells.retain(|spell| {
        let unqualified = prerequisite::qualifies(snapshot, spell).negated_if(true);
        let covering = bans.iter().filter(|(_, ban)| ban.covers(spell));
        covering
            .fold(unqualified, |verdict, (in_force, _)| verdict.or(in_force.clone()))
            .negated_if(atom.value() == "NO")
    });
}

/// In the restrictions of a class's list, a formula such as `MAXCASTABLE` is about that class.
fn atom_origin<'c>(atom: &Atom, snapshot: &Snapshot<'c>) -> Origin<'c> {
    let is_class_list = atom.meaning == Meaning::Primitive(Primitive::ClassList);
    snapshot.store.pool(Kind::Class).find(atom.value()).filter(|_| is_class_list).map_or(Origin::default(), Origin::of)
}
