//! A character's spell lists, and the spells that it has.

use fixedbitset::FixedBitSet;

use super::state::{Held, Origin, Snapshot};
use crate::catalog::holdings::ByKey;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::rule::Prerequisite;
use crate::catalog::store::{Cells, Object, Owner, SpellEntry};
use crate::catalog::text::{integer, is_everything, split_conditions, split_first, split_outside, trim, value_of};
use crate::catalog::work;

/// A spell on a list, as it bears on one character.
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

/// Picks lists by their owner and key.
type ListFilter<'f> = &'f dyn Fn(Owner, &str) -> bool;

impl<'c> Snapshot<'c> {
    /// The entries on those of the character's lists that are wanted, with what `SPELLLEVEL` adds.
    pub fn listed_spells(&self, wanted: ListFilter) -> Vec<Listed<'c>> {
        let mut listed = Vec::new();
        let of_domains = self.held(Kind::Domain).iter().map(|domain| (Owner::Domain, domain.key, None));
        for (owner, list, doubt) in
            self.held(Kind::Class).iter().flat_map(|class| self.lists_of(class)).chain(of_domains)
        {
            if work::affords(2) && wanted(owner, list) {
                listed.extend(self.store.spell_lists(owner).entries(list).iter().map(|entry| Listed {
                    conditions: self.store.sources.text(entry.conditions),
                    doubt,
                    ..entry.into()
                }));
            }
        }
        for holder in self.holders() {
            let known = holder.cells.values("SPELLKNOWN").filter(|_| self.is_built());
            holder
                .cells
                .values("SPELLLEVEL")
                .chain(known)
                .for_each(|value| self.add_spell_levels(value, wanted, &mut listed));
        }
        listed
    }

    /// Adds the entries of `CLASS|Adept=1|a,b|Adept=2|c`.
    fn add_spell_levels(&self, value: &'c str, wanted: ListFilter, listed: &mut Vec<Listed<'c>>) {
        let (groups, conditions) = split_conditions(value);
        let mut pieces = groups.split('|');
        let owner = if pieces.next() == Some("DOMAIN") { Owner::Domain } else { Owner::Class };
        let is_wanted = |name: &str| match name.strip_prefix("SPELLCASTER.") {
            Some(spell_type) => self.casters(spell_type).any(|class| wanted(owner, class.key)),
            None => wanted(owner, name),
        };
        while let (Some(lists), Some(keys), false) = (pieces.next(), pieces.next(), work::is_spent()) {
            let (names, level) = lists.rsplit_once('=').unwrap_or_default();
            if let Some(level) = integer(level).filter(|_| names.split(',').any(is_wanted)) {
                work::spend(4 * keys.len());
                let spells = split_outside(keys, ',').filter_map(|key| self.store.pool(Kind::Spell).find(trim(key)));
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
        let mut own = self.held(Kind::Class).iter().filter(named).flat_map(|class| self.lists_of(class));
        own.any(|(own_owner, own_list, _)| own_owner == owner && same(own_list, list))
            || owner == Owner::Domain
                && self.held(Kind::Domain).iter().any(|domain| same(domain.key, list))
                && self.casters("Divine").any(|held| named(&held))
    }

    /// The spells known through those held classes that are wanted.
    pub fn known_spells(&self, wanted: &dyn Fn(&str) -> bool) -> FixedBitSet {
        let is_held = |class: &str| self.held(Kind::Class).iter().any(|held| same(held.key, class));
        let mut known = self.spells_in(&self.character.spells_known, &|class| is_held(class) && wanted(class));
        for class in self.held(Kind::Class).iter().filter(|class| self.is_built() && wanted(class.key)) {
            known.extend(self.known_unasked(class).iter().map(|entry| entry.spell));
        }
        known
    }

    /// What a class knows without learning it: by its `KNOWNSPELLS`, up to the level that it casts, and by `SPELLKNOWN`.
    fn known_unasked(&self, class: &Held<'c>) -> Vec<Listed<'c>> {
        let Some(object) = class.object else { return Vec::new() };
        let (pool, own) = (self.store.pool(Kind::Spell), self.lists_of(class));
        let is_own = |owner, list: &str| own.iter().any(|own| own.0 == owner && same(own.1, list));
        let filters = object.list("KNOWNSPELLS", '|');
        let highest = if filters.is_empty() { None } else { self.highest_spell_level(object) };
        let mut bans = if filters.is_empty() { Vec::new() } else { self.bans() };
        bans.retain(|ban| ban.class.id() == object.id() && self.meets(ban.conditions, object));
        let is_of_domain = |owner, list: &str| owner == Owner::Domain && self.uses_list(class.key, owner, list);
        let mut listed = highest.map_or(Vec::new(), |_| self.listed_spells(&is_own));
        listed.retain(|entry| {
            let spell = pool.object(entry.spell);
            let fits = |test: &str| match (value_of(test, "LEVEL"), value_of(test, "TYPE")) {
                (Some(level), _) => integer(level) == Some(entry.level),
                (_, Some(types)) => spell.has_types(types),
                _ => is_everything(test) || same(test, spell.key()),
            };
            Some(f64::from(entry.level)) <= highest
                && work::affords(filters.len())
                && filters.iter().any(|filter| filter.split(',').all(fits))
                && !bans.iter().any(|ban| ban.covers(spell))
        });
        let of_domains = highest.map_or(Vec::new(), |_| self.listed_spells(&is_of_domain));
        listed.extend(of_domains.into_iter().filter(|entry| Some(f64::from(entry.level)) <= highest));
        for holder in self.holders() {
            holder.cells.values("SPELLKNOWN").for_each(|value| self.add_spell_levels(value, &is_own, &mut listed));
        }
        listed.retain(|entry| self.meets(entry.conditions, pool.object(entry.spell)));
        listed
    }

    fn meets(&self, conditions: &str, object: Object<'c>) -> bool {
        conditions.is_empty() || self.passes(&Prerequisite::parse_all(conditions), Origin::of(object)) == Some(true)
    }

    /// The spells in those books that are wanted, with what `SPELLS` tags put in them.
    pub fn spells_in_books(&self, wanted: &dyn Fn(&str) -> bool) -> FixedBitSet {
        let pool = self.store.pool(Kind::Spell);
        let mut spells = self.spells_in(&self.character.spellbooks, wanted);
        for holder in self.holders().iter().filter(|_| self.is_built()) {
            for (value, conditions) in holder.cells.values("SPELLS").map(split_conditions) {
                let Some((_, entries)) = value.split_once('|').filter(|(book, _)| wanted(book)) else { continue };
                if holder.object.is_none_or(|object| self.meets(conditions, object)) {
                    let keys = split_outside(entries, '|').map(|entry| split_first(entry, ',').0);
                    spells.extend(keys.filter_map(|key| pool.find(key)).map(|spell| spell.index));
                }
            }
        }
        spells
    }

    fn spells_in(&self, books: &ByKey<Vec<String>>, wanted: &dyn Fn(&str) -> bool) -> FixedBitSet {
        let pool = self.store.pool(Kind::Spell);
        let mut spells = pool.none();
        for (_, keys) in books.iter().filter(|(name, _)| wanted(name)) {
            work::spend(2 * keys.len());
            spells.extend(keys.iter().filter_map(|key| pool.find(key)).map(|spell| spell.index));
        }
        spells
    }

    /// The entries of the spells that a held class knows, on that class's lists.
    pub fn known_entries(&self, class: &Held<'c>) -> Vec<Listed<'c>> {
        let known = self.known_spells(&|key| same(key, class.key));
        if known.is_clear() {
            return Vec::new();
        }
        let own = self.lists_of(class);
        let mut listed = self.listed_spells(&|owner, list| own.iter().any(|own| own.0 == owner && same(own.1, list)));
        listed.retain(|entry| known.contains(entry.spell));
        listed
    }

    /// Each spell that the character has, once, at the highest level that it has it.
    pub fn spells_had(&self) -> &[(Object<'c>, i32)] {
        if let Some(had) = self.spells_had.get() {
            work::spend(had.len());
            return had;
        }
        // Finding them may judge a prerequisite that asks for them, so the cell is filled only afterwards.
        let had = self.find_spells_had();
        self.spells_had.get_or_init(|| had)
    }

    fn find_spells_had(&self) -> Vec<(Object<'c>, i32)> {
        let pool = self.store.pool(Kind::Spell);
        let mut had = self.spells_in(&self.character.spells_known, &|_| true);
        let in_books = self.spells_in_books(&|_| true);
        had.union_with(&in_books);
        had.union_with(&self.known_spells(&|_| true));
        let is_held = |list: &str| self.held(Kind::Domain).iter().any(|domain| same(domain.key, list));
        let mut entries = self.listed_spells(&|owner, list| owner == Owner::Domain && is_held(list));
        entries.iter().for_each(|entry| had.insert(entry.spell));
        self.held(Kind::Class).iter().for_each(|class| entries.extend(self.known_entries(class)));
        if !in_books.is_clear() {
            entries.extend(self.listed_spells(&|_, _| true).iter().filter(|entry| in_books.contains(entry.spell)));
        }
        let mut levels = vec![0; had.len()];
        entries.iter().for_each(|entry| levels[entry.spell] = entry.level.max(levels[entry.spell]));
        had.ones().map(|index| (pool.object(index), levels[index])).collect()
    }

    /// The lists of a class: its own and its subclass's, or those of its `SPELLLIST:n|A|B`.
    fn lists_of(&self, class: &Held<'c>) -> Vec<(Owner, &'c str, Option<&'c str>)> {
        let subclass = class.object.and_then(|class| self.subclass(class));
        let written = subclass
            .and_then(|own| Cells::of(self.store, own).value("SPELLLIST"))
            .or(class.object.and_then(|class| class.value("SPELLLIST")));
        let Some((count, names)) = written.and_then(|value| value.split_once('|')) else {
            let keys = [class.key].into_iter().chain(subclass.map(|own| self.store.sources.text(own.key)));
            return keys.map(|key| (Owner::Class, key, None)).collect();
        };
        let doubt = written.filter(|_| integer(count).is_none_or(|count| (count as usize) < names.split('|').count()));
        let list = |name: &'c str| {
            name.strip_prefix("DOMAIN.").map_or((Owner::Class, name, doubt), |key| (Owner::Domain, key, doubt))
        };
        names.split('|').map(list).collect()
    }
}
