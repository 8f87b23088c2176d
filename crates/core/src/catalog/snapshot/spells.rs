//! A character's spell lists, and the spells that it has.

use fixedbitset::FixedBitSet;

use super::{Held, Snapshot};
use crate::catalog::Kind;
use crate::catalog::character::ByKey;
use crate::catalog::names::same;
use crate::catalog::store::{Object, Owner, SpellEntry};
use crate::catalog::text::{
    integer, is_everything, split, split_conditions, split_last, split_once, split_outside, trim,
};

/// A spell's place on a list, as it bears on one character.
#[derive(Clone, Copy)]
pub struct Listed<'c> {
    pub spell: usize,
    pub level: i32,
    /// The prerequisites that the character must meet for it.
    pub conditions: &'c str,
    /// The `SPELLLIST` of a class that picks only some of its lists. A snapshot does not say which.
    pub doubt: Option<&'c str>,
}

/// The entry as anyone sees it: without its conditions.
impl From<&SpellEntry> for Listed<'_> {
    fn from(entry: &SpellEntry) -> Self {
        Listed { spell: entry.spell, level: entry.level, conditions: "", doubt: None }
    }
}

/// A spell that a character knows, has in a book, or has from a domain.
pub struct Had<'c> {
    pub spell: Object<'c>,
    pub level: i32,
}

/// Picks lists by their owner and key.
type ListFilter<'f> = &'f dyn Fn(Owner, &str) -> bool;

impl<'c> Snapshot<'c> {
    /// The entries on those of the character's lists that are wanted, with what `SPELLLEVEL` adds.
    pub fn listed_spells(&self, wanted: ListFilter) -> Vec<Listed<'c>> {
        let mut listed = Vec::new();
        let of_domains = self.held(Kind::Domain).iter().map(|domain| (Owner::Domain, domain.key, None));
        for (owner, list, doubt) in self.held(Kind::Class).iter().flat_map(lists_of).chain(of_domains) {
            if wanted(owner, list) {
                listed.extend(self.store.spell_lists(owner).entries(list).iter().map(|entry| Listed {
                    conditions: self.store.sources.text(entry.conditions),
                    doubt,
                    ..entry.into()
                }));
            }
        }
        for (holder, _) in self.holders() {
            holder.values("SPELLLEVEL").for_each(|value| self.add_spell_levels(value, wanted, &mut listed));
        }
        listed
    }

    /// Adds the entries of `CLASS|Adept=1|a,b|Adept=2|c`.
    fn add_spell_levels(&self, value: &'c str, wanted: ListFilter, listed: &mut Vec<Listed<'c>>) {
        let (groups, conditions) = split_conditions(value);
        let mut pieces = split(groups, b'|');
        let owner = if pieces.next() == Some("DOMAIN") { Owner::Domain } else { Owner::Class };
        let is_wanted = |name: &str| match name.strip_prefix("SPELLCASTER.") {
            Some(spell_type) => self.casters(spell_type).any(|class| wanted(owner, class.key)),
            None => wanted(owner, name),
        };
        while let (Some(lists), Some(keys)) = (pieces.next(), pieces.next()) {
            let (names, level) = split_last(lists, b'=').unwrap_or_default();
            if let Some(level) = integer(level).filter(|_| split(names, b',').any(is_wanted)) {
                let spells = split_outside(keys, b',').filter_map(|key| self.store.pool(Kind::Spell).find(trim(key)));
                listed.extend(spells.map(|spell| Listed { spell: spell.index, level, conditions, doubt: None }));
            }
        }
    }

    /// The held classes of a spell type, or of any for `Any` and `ALL`.
    pub fn casters(&self, spell_type: &str) -> impl Iterator<Item = &Held<'c>> {
        let any = is_everything(spell_type);
        let casts = move |class: Object| class.spell_type().is_some_and(|own| any || same(own, spell_type));
        self.held(Kind::Class).iter().filter(move |class| class.object.is_some_and(casts))
    }

    /// Whether a held class draws on a list. A held domain's list serves the divine classes.
    pub fn uses_list(&self, class: &str, owner: Owner, list: &str) -> bool {
        let named = |held: &&Held| same(held.key, class);
        let mut own = self.held(Kind::Class).iter().filter(named).flat_map(lists_of);
        own.any(|(own_owner, own_list, _)| own_owner == owner && same(own_list, list))
            || owner == Owner::Domain
                && self.held(Kind::Domain).iter().any(|domain| same(domain.key, list))
                && self.casters("Divine").any(|held| named(&held))
    }

    /// The spells known through those held classes that are wanted.
    pub fn known_spells(&self, wanted: &dyn Fn(&str) -> bool) -> FixedBitSet {
        let is_held = |class: &str| self.held(Kind::Class).iter().any(|held| same(held.key, class));
        self.spells_in(&self.character.spells_known, &|class| is_held(class) && wanted(class))
    }

    pub fn spells_in(&self, books: &ByKey<Vec<String>>, wanted: &dyn Fn(&str) -> bool) -> FixedBitSet {
        let pool = self.store.pool(Kind::Spell);
        let mut spells = pool.none();
        for (_, keys) in books.iter().filter(|(name, _)| wanted(name)) {
            keys.iter().filter_map(|key| pool.find(key)).for_each(|spell| spells.insert(spell.index));
        }
        spells
    }

    /// The entries of the spells that a held class knows, on that class's lists.
    pub fn known_entries(&self, class: &Held) -> Vec<Listed<'c>> {
        let known = self.known_spells(&|key| same(key, class.key));
        if known.is_clear() {
            return Vec::new();
        }
        let own = lists_of(class);
        let mut listed = self.listed_spells(&|owner, list| own.iter().any(|own| own.0 == owner && same(own.1, list)));
        listed.retain(|entry| known.contains(entry.spell));
        listed
    }

    /// Each spell that the character has, once, at the highest level that it has it.
    pub fn spells_had(&self) -> &[Had<'c>] {
        self.spells_had.get_or_init(|| {
            let pool = self.store.pool(Kind::Spell);
            let mut had = self.spells_in(&self.character.spells_known, &|_| true);
            let in_books = self.spells_in(&self.character.spellbooks, &|_| true);
            had.union_with(&in_books);
            let is_held = |list: &str| self.held(Kind::Domain).iter().any(|domain| same(domain.key, list));
            let mut entries = self.listed_spells(&|owner, list| owner == Owner::Domain && is_held(list));
            entries.iter().for_each(|entry| had.insert(entry.spell));
            self.held(Kind::Class).iter().for_each(|class| entries.extend(self.known_entries(class)));
            if !in_books.is_clear() {
                entries.extend(self.listed_spells(&|_, _| true).iter().filter(|entry| in_books.contains(entry.spell)));
            }
            let mut levels = vec![0; had.len()];
            entries.iter().for_each(|entry| levels[entry.spell] = entry.level.max(levels[entry.spell]));
            had.ones().map(|index| Had { spell: pool.object(index), level: levels[index] }).collect()
        })
    }
}

/// The lists of a class: its own, or those of its `SPELLLIST:n|A|B`.
fn lists_of<'c>(class: &Held<'c>) -> Vec<(Owner, &'c str, Option<&'c str>)> {
    let written = class.object.and_then(|class| class.value("SPELLLIST"));
    let Some((count, names)) = written.and_then(|value| split_once(value, b'|')) else {
        return vec![(Owner::Class, class.key, None)];
    };
    let doubt = written.filter(|_| integer(count).is_none_or(|count| (count as usize) < split(names, b'|').count()));
    let list = |name: &'c str| {
        name.strip_prefix("DOMAIN.").map_or((Owner::Class, name, doubt), |key| (Owner::Domain, key, doubt))
    };
    split(names, b'|').map(list).collect()
}
