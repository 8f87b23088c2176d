//! `PREABILITY` and its old form `PREFEAT`.

use super::counts;
use super::counts::Count;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::snapshot::{Held, Snapshot};
use crate::catalog::store::{Object, Pool};
use crate::catalog::text::{is_everything, split_selection, value_of};
use crate::catalog::work;

/// With no category, abilities of every category count.
pub fn count(snapshot: &Snapshot, category: Option<&str>, item: &str) -> Count {
    let category = category.filter(|name| !is_everything(name));
    let pool = category.and_then(|name| snapshot.store.category(name));
    let selected = split_selection(item).filter(|_| value_of(item, "TYPE").is_none());
    let is_key = !is_everything(item) && value_of(item, "TYPE").is_none() && !item.contains('%');
    // In PCGen, no ability is of a child category.
    let is_child =
        || category.and_then(|name| snapshot.store.categories.get(name)).is_some_and(|own| own.references.is_some());
    let own = match pool.filter(|_| is_key && !snapshot.holds_unknown_keys) {
        _ if snapshot.is_built() && is_child() => Some(0),
        Some(pool) => {
            let keys = [item].into_iter().chain(selected.map(|(key, _)| key));
            counts::sum(keys.filter_map(|key| snapshot.holding(pool.find(key)?)), |held| {
                Some(times(held, item, selected))
            })
        }
        None => counts::sum(snapshot.held(Kind::Ability).iter(), |held| {
            let is_in_category = match pool {
                Some(pool) => {
                    held.table == Some(pool.table.id) && held.object.is_none_or(|own| pool.members.contains(own.index))
                }
                // A category that the catalog lacks can hold only abilities that it has no table for.
                None => category.is_none() || held.table.is_none(),
            };
            Some(if is_in_category { times(held, item, selected) } else { 0 })
        }),
    };
    let stand_ins = snapshot.stand_ins().iter().filter(|_| !is_everything(item)).filter_map(|serving| {
        let table = &snapshot.store.tables[serving.table?];
        // PCGen counts a stand-in whatever category is asked for.
        let is_asked_for = pool.map_or(category.is_none(), |pool| snapshot.is_built() || pool.table.id == table.id);
        let is_in_category = table.kind == Kind::Ability && is_asked_for;
        let served = is_in_category.then(|| Pool::whole(snapshot.store, table).find(serving.key))?;
        // What is held as well counts once.
        served
            .is_none_or(|served| snapshot.holding(served).is_none())
            .then(|| times(&Held { object: served, ..serving.clone() }, item, selected))
    });
    Some(own? + stand_ins.sum::<u32>())
}

fn times(held: &Held, item: &str, selected: Option<(&str, &str)>) -> u32 {
    if counts::is_meant(held, item) {
        let repeats = held.choices.len() > 1 && held.object.is_none_or(Object::is_repeatable);
        return if repeats { held.choices.len() as u32 } else { 1 };
    }
    let Some((_, selection)) = selected.filter(|(key, _)| same(key, held.key)) else { return 0 };
    let matches = |pick: &str| match value_of(selection, "TYPE") {
        Some(types) => held.object.is_some_and(|ability| picks_type(ability, pick, types)),
        None => counts::is_named(pick, selection),
    };
    held.choices.iter().filter(|pick| work::affords(1) && matches(pick)).count() as u32
}

/// Whether a pick in an ability names an object with these types. A weapon proficiency also has those of its item.
fn picks_type(ability: Object, pick: &str, types: &str) -> bool {
    let token = ability.choose().filter(|token| token.offer.picked_kind().is_some());
    let Some(pool) = token.and_then(|token| ability.store.pool_of(token)) else { return false };
    let has_types = |pool: Pool| pool.find_with_selection(pick).is_some_and(|(picked, _)| picked.has_types(types));
    has_types(pool) || pool.kind() == Kind::WeaponProf && has_types(ability.store.pool(Kind::Equipment))
}
