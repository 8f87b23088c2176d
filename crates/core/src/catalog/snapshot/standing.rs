//! What the held objects make of other objects: stand-ins, waivers, languages on offer and weapons.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::state::{Held, Snapshot};
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, same};
use crate::catalog::store::{Object, Pool};
use crate::catalog::text::split_outside;
use crate::catalog::work;

impl<'c> Snapshot<'c> {
    /// Each key that a tag such as `QUALIFY:CLASS|a|b` names, on a held object or a skill.
    fn each_named_by(&self, tag: &'static str, mut visit: impl FnMut(Option<Object<'c>>, Pool<'c>, &'c str)) {
        let skills = self.objects(Kind::Skill).filter(|_| !self.is_built()).map(|skill| (skill.cells, Some(skill)));
        for (cells, object) in self.holders().iter().map(|holder| (holder.cells, holder.object)).chain(skills) {
            for (word, keys) in cells.values(tag).filter_map(|value| value.split_once('|')) {
                if let Some(pool) = self.store.pool_named(word) {
                    keys.split('|').take_while(|_| work::affords(16)).for_each(|key| visit(object, pool, key));
                }
            }
        }
    }

    /// What `SERVESAS` lets the character pass for holding, in prerequisites. The object of each is the one that serves.
    pub fn stand_ins(&self) -> &[Held<'c>] {
        let stand_ins = self.stand_ins.get_or_init(|| {
            let mut stand_ins = Vec::new();
            self.each_named_by("SERVESAS", |object, pool, key| {
                let held = object.and_then(|object| self.holding(object)).cloned().unwrap_or_default();
                work::spend(2 * held.choices.len());
                stand_ins.push(Held { key, object, table: Some(pool.table.id), ..held });
            });
            stand_ins
        });
        work::spend(stand_ins.len() / 4);
        stand_ins
    }

    /// Whether `QUALIFY` on a held object waives this one's prerequisites.
    pub fn is_waived(&self, object: Object) -> bool {
        let waived = self.waived.get_or_init(|| {
            let mut waived = FxHashMap::default();
            self.each_named_by("QUALIFY", |_, pool, key| {
                pool.add_matching(key, waived.entry(pool.table.id).or_insert_with(|| pool.none()));
            });
            waived
        });
        waived.get(&object.table.id).is_some_and(|waived| waived.contains(object.index))
    }

    /// The held objects of a kind that have a fact or a set of facts of this name.
    pub fn with_fact(&self, kind: Kind, name: &str) -> impl Iterator<Item = &Held<'c>> {
        let by_name = self.facts.get_or_init(|| {
            let mut by_name = NameMap::<Vec<(Kind, usize)>>::default();
            for (kind, position, held) in Kind::all()
                .flat_map(|kind| self.held(kind).iter().enumerate().map(move |(position, held)| (kind, position, held)))
            {
                for name in held.object.into_iter().flat_map(|object| object.fact_names()) {
                    let having = by_name.entry(name);
                    having.extend(Some((kind, position)).filter(|own| having.last() != Some(own)));
                }
            }
            by_name
        });
        let having = by_name.get(name).into_iter().flatten().filter(move |(own, _)| *own == kind);
        having.map(|&(kind, position)| &self.held[kind as usize][position])
    }

    /// The languages that the race, classes and templates offer.
    pub fn bonus_languages(&self) -> FixedBitSet {
        let holders = [Kind::Race, Kind::Class, Kind::Template].into_iter().flat_map(|kind| self.objects(kind));
        self.store.pool(Kind::Language).matching(holders.flat_map(|holder| holder.list("LANGBONUS", ',')))
    }

    pub fn deity_weapons(&self) -> FixedBitSet {
        self.store
            .pool(Kind::WeaponProf)
            .matching(self.objects(Kind::Deity).flat_map(|deity| deity.list("DEITYWEAP", '|')))
    }

    /// `CHANGEPROF:a,b=Martial` moves proficiencies into that type and out of every other.
    pub fn weapons_of_type(&self, types: &str) -> FixedBitSet {
        let pool = self.store.pool(Kind::WeaponProf);
        let mut typed = pool.of_types(types, false);
        let changes = self.changed_proficiencies.get_or_init(|| {
            let values = self.holders().iter().flat_map(|holder| holder.cells.values("CHANGEPROF"));
            values
                .flat_map(|value| value.split('|'))
                .filter_map(|change| change.rsplit_once('='))
                .take_while(|_| work::affords(4))
                .collect()
        });
        for (references, new_type) in changes.iter().take_while(|_| !work::is_spent()) {
            let moved = pool.matching(split_outside(references, ','));
            if same(new_type, types) { typed.union_with(&moved) } else { typed.difference_with(&moved) }
        }
        typed
    }
}
