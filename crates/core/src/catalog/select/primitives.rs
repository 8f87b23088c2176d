//! What each primitive selects.

use fixedbitset::FixedBitSet;

use super::selection::Selection;
use super::{spells, weapons};
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::{Object, Owner};
use crate::catalog::text::{split_conditions, trim};
use crate::catalog::token::{Atom, Primitive};
use crate::catalog::{prerequisite, work};

/// Drops the objects that a primitive does not select.
pub fn narrow<'c>(primitive: Primitive, atom: &Atom, snapshot: &Snapshot<'c>, selection: &mut Selection<'c>) {
    let (pool, value) = (selection.pool, atom.value());
    let is_value = |own: &str| same(own, value);
    match primitive {
        Primitive::All => {}
        Primitive::Literal => selection.keep(|_| false),
        Primitive::Type => selection.keep_among(&pool.of_types(value, atom.negated)),
        Primitive::Fact => selection.keep(|object| object.fact(&atom.name).contains(&value)),
        Primitive::Pattern => selection.keep(|object| object.key().starts_with(atom.name.trim_end_matches('%'))),
        Primitive::Key => selection.keep_named(&[&atom.name]),
        Primitive::Picked => selection.keep_named(picks(atom, snapshot)),
        Primitive::Spellcaster => selection.keep(|class| class.value("SPELLSTAT").is_some()),
        Primitive::Class => selection.keep(|class| class.key() == value),
        Primitive::Align => selection.keep(|deity| deity.value("ALIGN").is_some_and(is_value)),
        Primitive::OfDeity => selection.intersect(offered_by_deity(snapshot)),
        Primitive::LangBonus => selection.keep_among(&snapshot.bonus_languages()),
        Primitive::RaceType => selection.keep(|race| race.value("RACETYPE").is_some_and(is_value)),
        Primitive::RaceSubtype => selection.keep(|race| race.lists("RACESUBTYPE", is_value)),
        Primitive::BaseSize => selection.keep(|race| race.base_size().is_some_and(is_value)),
        Primitive::UseUntrained => selection.keep(Object::is_usable_untrained),
        Primitive::ClassList => spells::keep_on_list(Owner::Class, atom, snapshot, selection),
        Primitive::DomainList => spells::keep_on_list(Owner::Domain, atom, snapshot, selection),
        Primitive::SpellType => spells::keep_of_type(atom, snapshot, selection),
        Primitive::AllSpells => spells::keep_on_any_list(atom, snapshot, selection),
        Primitive::School => selection.keep(|spell| spell.lists("SCHOOL", is_value)),
        Primitive::Subschool => selection.keep(|spell| spell.lists("SUBSCHOOL", |own| own == value)),
        Primitive::Descriptor => selection.keep(|spell| spell.lists("DESCRIPTOR", |own| own == value)),
        Primitive::Spellbook => selection.keep_among(&snapshot.spells_in_books(&is_value)),
        Primitive::Prohibited => spells::keep_prohibited(atom, snapshot, selection),
        Primitive::DeityWeapon => selection.keep_among(&snapshot.deity_weapons()),
        Primitive::ChangedType => selection.keep_among(&snapshot.weapons_of_type(value)),
        Primitive::Wield => weapons::keep_wielded(atom, snapshot, selection),
    }
}

/// What the character picked in the ability that the atom names.
pub fn picks<'s, 'c>(atom: &Atom, snapshot: &'s Snapshot<'c>) -> &'s [&'c str] {
    let (category, key) = atom.picked_in();
    let ability = snapshot.store.category(category).and_then(|pool| pool.find_with_selection(key));
    ability.and_then(|(ability, _)| snapshot.holding(ability)).map_or(&[], |held| &held.choices)
}

/// The domains that the character's deity offers, or may.
pub fn domains_of_deity(snapshot: &Snapshot) -> FixedBitSet {
    offered_by_deity(snapshot).objects().map(|domain| domain.index).collect()
}

/// Each `DOMAINS` tag has prerequisites of its own, so its `.CLEAR`s are followed here.
fn offered_by_deity<'c>(snapshot: &Snapshot<'c>) -> Selection<'c> {
    let pool = snapshot.store.pool(Kind::Domain);
    let mut offered = Selection::none(pool);
    for deity in snapshot.objects(Kind::Deity) {
        for (references, conditions) in deity.values("DOMAINS").map(split_conditions) {
            let verdict = prerequisite::conditions(snapshot, conditions, deity);
            for reference in references.split(',').flat_map(|piece| piece.split('|')).map(trim) {
                match reference.strip_prefix(".CLEAR") {
                    Some("") => offered = Selection::none(pool),
                    Some(cleared) => offered.keep(|domain| !same(domain.key(), cleared.trim_start_matches('.'))),
                    None => pool
                        .matching([reference])
                        .ones()
                        .take_while(|_| work::affords(2))
                        .for_each(|index| offered.admit(index, verdict.clone())),
                }
            }
        }
    }
    offered
}
