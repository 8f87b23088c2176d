//! `PREABILITY` and its old form `PREFEAT`.

use super::counts::{is_meant, is_named};
use super::{List, Score};
use crate::catalog::Kind;
use crate::catalog::names::same;
use crate::catalog::select::References;
use crate::catalog::snapshot::{Held, Snapshot};
use crate::catalog::store::{Object, Pool};
use crate::catalog::text::{is_everything, split_selection, value_of};

/// With no category, in the tag or given, abilities of every category count.
pub(super) fn score(snapshot: &Snapshot, value: &str, given: Option<Pool>) -> Score {
    let list = List::new(value);
    let written = list.items().find_map(|item| value_of(item, "CATEGORY")).filter(|name| !is_everything(name));
    let pool = written.map_or(given, |name| snapshot.store.category(name));
    let in_category = |held: &&Held| match pool {
        Some(pool) => {
            held.table == Some(pool.table.id) && held.object.is_none_or(|object| pool.members.contains(object.index))
        }
        // A category that the catalog lacks can hold only abilities that it has no table for.
        None => written.is_none() || held.table.is_none(),
    };
    let is_ability = |held: &&Held| held.table.is_some_and(|table| snapshot.store.tables[table].kind == Kind::Ability);
    list.tally(&|item| {
        if value_of(item, "CATEGORY").is_some() {
            return Some(0);
        }
        let selected = split_selection(item).filter(|_| value_of(item, "TYPE").is_none());
        let stand_ins = snapshot.stand_ins().iter().filter(is_ability).filter(|_| !is_everything(item));
        let abilities = snapshot.held(Kind::Ability).iter().chain(stand_ins).filter(in_category);
        Some(abilities.map(|held| count(held, item, selected)).sum())
    })
}

fn count(held: &Held, item: &str, selected: Option<(&str, &str)>) -> u32 {
    if is_meant(held, item) {
        let repeats = held.object.is_none_or(Object::is_repeatable);
        return if repeats { held.choices.len().max(1) as u32 } else { 1 };
    }
    let Some((_, selection)) = selected.filter(|(key, _)| same(key, held.key)) else { return 0 };
    let matches = |pick: &str| match value_of(selection, "TYPE") {
        Some(types) => held.object.is_some_and(|ability| picks_type(ability, pick, types)),
        None => is_named(pick, selection),
    };
    held.choices.iter().filter(|pick| matches(pick)).count() as u32
}

/// Whether a pick in an ability names an object with these types. A weapon proficiency also has those of its item.
fn picks_type(ability: Object, pick: &str, types: &str) -> bool {
    let token = ability.choose().filter(|token| token.offer.picked_kind().is_some());
    let Some(pool) = token.and_then(|token| References::pool_of(ability.store, token)) else { return false };
    let has_types = |pool: Pool| pool.find_with_selection(pick).is_some_and(|(picked, _)| picked.has_types(types));
    has_types(pool) || pool.kind() == Kind::WeaponProf && has_types(ability.store.pool(Kind::Equipment))
}
