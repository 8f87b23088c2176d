//! From items to proficiencies, and how a character holds a weapon.

use super::selection::Selection;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::{Object, Pool};
use crate::catalog::token::{Atom, Wield};
use crate::catalog::verdict::Verdict;
use crate::catalog::work;

/// The proficiencies of a pool that these items need.
pub fn proficiencies_for<'c>(items: &Selection<'c>, pool: Pool<'c>) -> Selection<'c> {
    let word = match pool.kind() {
        Kind::ArmorProf => "ARMOR",
        Kind::ShieldProf => "SHIELD",
        _ => "WEAPON",
    };
    let mut needed = Selection::none(pool);
    for item in items.objects().take_while(|_| work::affords(2)) {
        if let Some(object) = item.proficiency(word).filter(|_| item.has_types(word)).and_then(|key| pool.find(key)) {
            needed.admit(object.index, items.verdict(item.index));
        }
    }
    needed
}

pub fn keep_wielded<'c>(atom: &Atom, snapshot: &Snapshot<'c>, items: &mut Selection<'c>) {
    let (wanted, own_size) = (Wield::named(atom.value()), snapshot.size());
    items.keep_among(&items.pool.of_types("Weapon", false));
    items.retain(|item| {
        let sizes = snapshot.size_rank(item.value("SIZE").unwrap_or("M")).zip(own_size);
        let held = sizes.map(|(item_size, own_size)| wielded(item, (item_size - own_size) as i32));
        let suits = |held| held == wanted || held == Some(Wield::Light) && wanted == Some(Wield::OneHand);
        Verdict::of(held.map(suits), &atom.text)
    });
}

/// How a weapon is held by someone whom it exceeds by so many sizes.
fn wielded(weapon: Object, larger_by: i32) -> Option<Wield> {
    let step = match weapon.value("WIELD") {
        None => (Wield::OneHand as i32 + larger_by).max(0),
        Some(wield) if same(wield, "OneHandOnly") => (larger_by == 0).then_some(Wield::OneHand as i32)?,
        Some(wield) if same(wield, "TwoHandsOnly") => (larger_by == 0).then_some(Wield::TwoHands as i32)?,
        Some(wield) => Wield::named(wield)? as i32 + larger_by,
    };
    let (held, _) = Wield::LADDER.get(usize::try_from(step).ok()?)?;
    let proficiency = weapon.proficiency("WEAPON").and_then(|key| weapon.store.pool(Kind::WeaponProf).find(key));
    let needs_both = proficiency.is_some_and(|proficiency| proficiency.value("HANDS") == Some("2"));
    Some(if needs_both { Wield::TwoHands } else { *held })
}
