//! Looks up what a [`Character`] lists.

use std::rc::Rc;

use super::state::{Held, Judge, Snapshot};
use crate::catalog::character::Character;
use crate::catalog::choices::ChosenLevel;
use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::holdings::{HeldSelection, ObjectName, by_key};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::limits::MAX_CHARACTER_ENTRIES;
use crate::catalog::store::{Object, Pool, Store};
use crate::{Diagnostic, Result, Severity};

impl<'c> Snapshot<'c> {
    /// `levels` are those of the choices that the character was built from, if it was.
    pub fn of(store: &'c Store, character: &'c Character, levels: Rc<[ChosenLevel]>, judge: Judge) -> Result<Self> {
        check(character)?;
        let mut snapshot = Snapshot::empty(store, character, levels, judge);
        snapshot.look_up(&Hints::new());
        Ok(snapshot)
    }

    fn look_up(&mut self, hints: &Hints) {
        let (store, character) = (self.store, self.character);
        for (kind, keys) in [
            (Kind::Race, character.race.as_slice()),
            (Kind::Deity, character.deity.as_slice()),
            (Kind::Alignment, character.alignment.as_slice()),
            (Kind::Language, &character.languages),
            (Kind::Domain, &character.domains),
            (Kind::Template, &character.templates),
            (Kind::WeaponProf, &character.weapon_profs),
            (Kind::ArmorProf, &character.armor_profs),
            (Kind::ShieldProf, &character.shield_profs),
        ] {
            keys.iter().for_each(|key| _ = self.hold_key(store.pool(kind), key, hints));
        }
        for (key, &level) in character.classes.iter().filter(|(_, level)| **level > 0.0) {
            self.hold_levels(key, level, hints);
        }
        for (key, &ranks) in &character.skills {
            self.hold_key(store.pool(Kind::Skill), key, hints).amount = ranks;
        }
        for item in &character.equipment {
            let held = self.hold_key(store.pool(Kind::Equipment), &item.key, hints);
            held.equipped |= item.equipped == Some(true);
            held.carried |= item.carried != Some(false);
        }
        for ability in &character.abilities {
            let held = self.hold_ability(ability.category.as_deref().unwrap_or(FEAT), &ability.key, hints);
            held.choices.extend(ability.choices.iter().map(String::as_str));
            held.nature = ability.nature.unwrap_or_default();
        }
        self.hold_selections(&character.selections);
        for spells in character.spells_known.values().chain(character.spellbooks.values()) {
            spells.iter().for_each(|key| _ = self.find(store.pool(Kind::Spell), key, hints));
        }
        character.class_skills.iter().for_each(|key| _ = self.find(store.pool(Kind::Skill), key, hints));
        for (name, &value) in &character.variables {
            *self.given_variables.entry(name) = value;
        }
        self.equipment_types =
            [&character.armor_types, &character.shield_types].map(|types| types.iter().map(String::as_str).collect());
        if self.is_built() {
            character
                .size
                .iter()
                .filter_map(|key| store.pool(Kind::Size).find(key))
                .for_each(|size| _ = self.hold(size));
            self.hold_the_rules(|skill| by_key(&character.skills, skill.key()).is_some());
        }
        for ObjectName { key, kind, category } in &character.undecided {
            let pool =
                category.as_deref().map_or(kind.map(|kind| store.pool(kind)), |name| store.parent_category(name));
            if let Some(object) = pool.and_then(|pool| pool.find(key)).filter(|object| self.holding(*object).is_none())
            {
                self.hold(object).is_doubtful = true;
            }
        }
    }

    /// Gives the character what a key names. If the catalog lacks that, it counts by its key alone.
    pub fn hold_key(&mut self, pool: Pool<'c>, key: &'c str, hints: &Hints) -> &mut Held<'c> {
        let Some((object, selection)) = self.find(pool, key, hints) else {
            return self.hold_unknown(pool.kind(), key, Some(pool.table.id));
        };
        let held = self.hold(object);
        held.choices.extend(selection);
        held
    }

    pub fn hold_levels(&mut self, key: &'c str, level: f64, hints: &Hints) {
        match self.find(self.store.pool(Kind::Class), key, hints) {
            Some((class, _)) if self.holding(class).is_some() => self.hold(class).amount = level,
            Some((class, _)) => self.hold_class(class, level),
            None => self.hold_unknown(Kind::Class, key, Some(Kind::Class as usize)).amount = level,
        }
    }

    pub fn hold_ability(&mut self, category: &str, key: &'c str, hints: &Hints) -> &mut Held<'c> {
        let Some(pool) = self.store.parent_category(category) else {
            self.warn(self.store.unknown_category(category, hints));
            return self.hold_unknown(Kind::Ability, key, None);
        };
        self.hold_key(pool, key, hints)
    }

    /// Gives the picks to those of their objects that the character has. Everyone has every skill.
    pub fn hold_selections(&mut self, selections: &'c [HeldSelection]) {
        for HeldSelection { kind, key, choices } in selections {
            let Some(object) = self.store.pool(*kind).find(key) else { continue };
            if *kind == Kind::Skill && self.is_built() && self.holding(object).is_none() {
                self.hold(object).amount = 0.0;
            }
            if self.holding(object).is_some() {
                self.hold(object).choices.extend(choices.iter().map(String::as_str));
            }
        }
    }

    fn hold_unknown(&mut self, kind: Kind, key: &'c str, table: Option<usize>) -> &mut Held<'c> {
        self.holds_unknown_keys = true;
        let list = &mut self.held[kind as usize];
        list.push(Held { key, table, amount: 1.0, ..Held::default() });
        let last = list.len() - 1;
        &mut list[last]
    }

    /// Warns of a key that is not found, unless the catalog has nothing of its kind.
    pub fn find(&self, pool: Pool<'c>, key: &'c str, hints: &Hints) -> Option<(Object<'c>, Option<&'c str>)> {
        let found = pool.find_with_selection(key);
        if found.is_none() && (self.is_built() || !pool.members.is_clear()) {
            self.warn(pool.unknown_key(key, hints));
        }
        found
    }

    pub fn warn(&self, mut unknown: Box<Diagnostic>) {
        unknown.severity = Severity::Warning;
        unknown.message.insert_str(0, "in the character: ");
        self.report(unknown, None);
    }
}

fn check(character: &Character) -> Result<()> {
    let Character { classes, skills, variables, stats, caster_levels, max_spell_level, r#move, max_ranks, .. } =
        character;
    let tables = [classes, skills, variables, stats, caster_levels, max_spell_level, r#move];
    let singles = [character.bab, character.hands, max_ranks.class, max_ranks.cross_class];
    if !tables.iter().flat_map(|table| table.values()).chain(singles.iter().flatten()).all(|number| number.is_finite())
    {
        return Err(Diagnostic::error(codes::INVALID_CHARACTER, "the character holds a number that is not finite"));
    }
    let Character { languages, domains, templates, weapon_profs, armor_profs, shield_profs, class_skills, .. } =
        character;
    let lists = [languages, domains, templates, weapon_profs, armor_profs, shield_profs, class_skills];
    let mut entries = character.equipment.len() + character.armor_types.len() + character.shield_types.len();
    tables.iter().for_each(|table| entries += table.len());
    lists.iter().for_each(|list| entries += list.len());
    character.abilities.iter().for_each(|ability| entries += 1 + ability.choices.len());
    character.selections.iter().for_each(|selection| entries += 1 + selection.choices.len());
    character.spells_known.values().chain(character.spellbooks.values()).for_each(|spells| entries += 1 + spells.len());
    if entries + character.house_rules.len() + character.undecided.len() > MAX_CHARACTER_ENTRIES {
        let message = format!("the character has more than {MAX_CHARACTER_ENTRIES} entries");
        return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
    }
    Ok(())
}
