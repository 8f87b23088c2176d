//! The primitives of weapon proficiencies and of equipment.

use super::{Part, Primitive};
use crate::catalog::Kind::{Equipment, WeaponProf};
use crate::catalog::names::same;
use crate::catalog::select::{Selection, Verdict};
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::Object;
use crate::catalog::text::{split, split_last, split_outside};
use crate::catalog::token::Atom;

pub const PRIMITIVES: &[Primitive] = &[
    Primitive::of(WeaponProf, "DEITYWEAPON", |_, snapshot, weapons| weapons.keep_among(&snapshot.deity_weapons())),
    Primitive::of(WeaponProf, "TYPE", keep_of_changed_type)
        .value(Part::Required(|text| match text.contains('.') {
            true => Err("one type here (`TYPE.a.b` takes several)"),
            false => Ok(text.into()),
        }))
        .check(|atom, references, pool| references.require_type(atom, pool)),
    Primitive::of(Equipment, "WIELD", keep_wielded).value(Part::Required(|text| match hands(text) {
        Some(step) => Ok(LADDER[step as usize][0].into()),
        None => Err("`Light`, `1 Handed` or `2 Handed`"),
    })),
];

/// `CHANGEPROF:a,b=Martial` moves proficiencies into that type and out of every other.
fn keep_of_changed_type<'c>(atom: &Atom, snapshot: &Snapshot<'c>, weapons: &mut Selection<'c>) {
    let mut typed = weapons.pool.of_types(atom.value(), false);
    for (holder, _) in snapshot.holders() {
        let changes = holder.values("CHANGEPROF").flat_map(|value| split(value, b'|'));
        for (references, new_type) in changes.filter_map(|change| split_last(change, b'=')) {
            let moved = weapons.pool.matching(&split_outside(references, b',').collect::<Vec<_>>());
            if same(new_type, atom.value()) { typed.union_with(&moved) } else { typed.difference_with(&moved) }
        }
    }
    weapons.keep_among(&typed);
}

/// The ways to hold a weapon, lightest first, each in its two spellings.
const LADDER: [[&str; 2]; 3] = [["Light", "Light"], ["1 Handed", "OneHanded"], ["2 Handed", "TwoHanded"]];
const LIGHT: i32 = 0;
const ONE_HAND: i32 = 1;
const TWO_HANDS: i32 = 2;

fn hands(text: &str) -> Option<i32> {
    LADDER.iter().position(|spellings| spellings.iter().any(|spelling| same(spelling, text))).map(|step| step as i32)
}

fn keep_wielded<'c>(atom: &Atom, snapshot: &Snapshot<'c>, items: &mut Selection<'c>) {
    let (wanted, own_size) = (hands(atom.value()), snapshot.size());
    items.keep_among(&items.pool.of_types("Weapon", false));
    items.retain(&mut |item| match (snapshot.size_rank(item.value("SIZE").unwrap_or("M")), own_size) {
        (Some(item_size), Some(own_size)) => {
            let held = wielded(item, item_size - own_size);
            (held == wanted || held == Some(LIGHT) && wanted == Some(ONE_HAND)).into()
        }
        _ => Verdict::Undecided(vec![atom.text.clone()]),
    });
}

/// How a weapon is held by someone whom it exceeds by so many sizes.
fn wielded(weapon: Object, larger_by: i32) -> Option<i32> {
    let step = match weapon.value("WIELD") {
        None => (ONE_HAND + larger_by).max(LIGHT),
        Some(wield) if same(wield, "OneHandOnly") => (larger_by == 0).then_some(ONE_HAND)?,
        Some(wield) if same(wield, "TwoHandsOnly") => (larger_by == 0).then_some(TWO_HANDS)?,
        Some(wield) => hands(wield)? + larger_by,
    };
    let proficiency = weapon.proficiency("WEAPON").and_then(|key| weapon.store.pool(WeaponProf).find(key));
    let needs_both = proficiency.is_some_and(|proficiency| proficiency.value("HANDS") == Some("2"));
    (LIGHT..=TWO_HANDS).contains(&step).then_some(if needs_both { TWO_HANDS } else { step })
}
