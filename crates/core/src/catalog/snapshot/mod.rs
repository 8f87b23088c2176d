//! A [`Character`] with its keys looked up in the catalog, and what follows from the objects that it holds.

mod body;
mod formula;
mod skills;
mod spells;

use std::cell::{Cell, OnceCell};

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

pub use self::skills::SkillCost;
pub use self::spells::Listed;
use super::character::ByKey;
use super::hints::Hints;
use super::limits::MAX_CHARACTER_ENTRIES;
use super::names::{NameMap, same};
use super::store::{FEAT, Object, Pool, Store};
use super::text::{split, split_once};
use super::{Character, Kind, SpellLists, codes};
use crate::{Diagnostic, Result, Severity};

/// Something that a character has.
#[derive(Clone, Default)]
pub struct Held<'c> {
    pub key: &'c str,
    /// `None` if the catalog lacks it. It then counts by its key alone.
    pub object: Option<Object<'c>>,
    /// The table that it is in, or would be in.
    pub table: Option<usize>,
    /// A class's level or a skill's ranks; otherwise 1.
    pub amount: f64,
    pub caster_level: f64,
    pub choices: Vec<&'c str>,
    pub equipped: bool,
    pub carried: bool,
}

pub struct Snapshot<'c> {
    pub store: &'c Store,
    pub character: &'c Character,
    pub spell_lists: SpellLists,
    /// While set, `QUALIFIED` lets everything through, which shows what it was keeping out.
    pub waives_prerequisites: Cell<bool>,
    /// For each key of the character's that the catalog lacks.
    pub warnings: Vec<Diagnostic>,
    held: [Vec<Held<'c>>; Kind::COUNT],
    /// For the id of each held object, its position among those of its kind.
    positions: FxHashMap<(usize, usize), usize>,
    variables: NameMap<f64>,
    holders: OnceCell<Vec<(Object<'c>, usize)>>,
    stand_ins: OnceCell<Vec<Held<'c>>>,
    /// By table.
    waived: OnceCell<Vec<FixedBitSet>>,
    skill_costs: OnceCell<[FixedBitSet; 3]>,
    spells_had: OnceCell<Vec<spells::Had<'c>>>,
}

impl<'c> Snapshot<'c> {
    pub fn new(store: &'c Store, character: &'c Character, spell_lists: SpellLists, hints: &Hints) -> Result<Self> {
        check(character)?;
        let mut snapshot = Snapshot {
            store,
            character,
            spell_lists,
            waives_prerequisites: Cell::new(false),
            warnings: Vec::new(),
            held: Default::default(),
            positions: FxHashMap::default(),
            variables: NameMap::default(),
            holders: OnceCell::new(),
            stand_ins: OnceCell::new(),
            waived: OnceCell::new(),
            skill_costs: OnceCell::new(),
            spells_had: OnceCell::new(),
        };
        snapshot.look_up(hints);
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
            keys.iter().for_each(|key| _ = self.hold(store.pool(kind), key, hints));
        }
        for (key, &level) in character.classes.iter().filter(|(_, level)| **level > 0.0) {
            let class = self.hold(store.pool(Kind::Class), key, hints);
            let casts = class.object.is_some_and(|class| class.spell_type().is_some());
            class.amount = level;
            class.caster_level = get(&character.caster_levels, key).unwrap_or(if casts { level } else { 0.0 });
        }
        for (key, &ranks) in &character.skills {
            self.hold(store.pool(Kind::Skill), key, hints).amount = ranks;
        }
        for item in &character.equipment {
            let held = self.hold(store.pool(Kind::Equipment), &item.key, hints);
            held.equipped |= item.equipped == Some(true);
            held.carried |= item.carried != Some(false);
        }
        for ability in &character.abilities {
            let category = ability.category.as_deref().unwrap_or(FEAT);
            let choices = ability.choices.iter().map(String::as_str);
            if let Some(pool) = store.parent_category(category) {
                self.hold(pool, &ability.key, hints).choices.extend(choices);
            } else {
                self.warn(*hints.unknown_category(store, category));
                self.held[Kind::Ability as usize].push(Held {
                    key: &ability.key,
                    choices: choices.collect(),
                    ..Held::default()
                });
            }
        }
        for selection in &character.selections {
            let object = store.pool(selection.kind).find(&selection.key);
            if let Some(&position) = object.and_then(|object| self.positions.get(&object.id())) {
                self.held[selection.kind as usize][position]
                    .choices
                    .extend(selection.choices.iter().map(String::as_str));
            }
        }
        for spells in character.spells_known.values().chain(character.spellbooks.values()) {
            spells.iter().for_each(|key| _ = self.find(store.pool(Kind::Spell), key, hints));
        }
        character.class_skills.iter().for_each(|key| _ = self.find(store.pool(Kind::Skill), key, hints));
        for (name, &value) in &character.variables {
            *self.variables.entry(name) = value;
        }
    }

    fn hold(&mut self, pool: Pool<'c>, key: &'c str, hints: &Hints) -> &mut Held<'c> {
        let (object, selection) = self.find(pool, key, hints).unzip();
        let list = &mut self.held[pool.kind() as usize];
        let position = object.map_or(list.len(), |object| *self.positions.entry(object.id()).or_insert(list.len()));
        if position == list.len() {
            let key = object.map_or(key, Object::key);
            list.push(Held { key, object, table: Some(pool.table.id), amount: 1.0, ..Held::default() });
        }
        list[position].choices.extend(selection.flatten());
        &mut list[position]
    }

    /// Warns of a key that is not found, unless the catalog has nothing of its kind.
    fn find(&mut self, pool: Pool<'c>, key: &'c str, hints: &Hints) -> Option<(Object<'c>, Option<&'c str>)> {
        let found = pool.find_with_selection(key);
        if found.is_none() && !pool.members.is_clear() {
            self.warn(*hints.unknown_key(pool, key));
        }
        found
    }

    fn warn(&mut self, mut unknown: Diagnostic) {
        unknown.severity = Severity::Warning;
        unknown.message.insert_str(0, "in the character: ");
        self.warnings.push(unknown);
    }

    pub fn held(&self, kind: Kind) -> &[Held<'c>] {
        &self.held[kind as usize]
    }

    /// The held objects of a kind that the catalog has.
    pub fn objects(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Object<'c>> {
        self.held(kind).iter().filter_map(|held| held.object)
    }

    pub fn holding(&self, object: Object) -> Option<&Held<'c>> {
        self.positions.get(&object.id()).map(|&position| &self.held(object.kind())[position])
    }

    /// Every object whose tags bear on the character, class levels included, with its position among its kind.
    pub fn holders(&self) -> &[(Object<'c>, usize)] {
        self.holders.get_or_init(|| {
            let mut holders = Vec::new();
            for kind in [Kind::Race, Kind::Deity, Kind::Domain, Kind::Template, Kind::Ability, Kind::Class] {
                for (position, held) in self.held(kind).iter().enumerate() {
                    let Some(object) = held.object else { continue };
                    let reached = object.levels().take_while(|(level, _)| f64::from(*level) <= held.amount);
                    holders.push((object, position));
                    holders.extend(reached.map(|(_, level)| (level, position)));
                }
            }
            holders
        })
    }

    /// Each key that a tag such as `QUALIFY:CLASS|a|b` names, on a held object or a skill.
    fn each_named_by(&self, tag: &'static str, visit: &mut dyn FnMut(&Held<'c>, Pool<'c>, &'c str)) {
        for holder in self.holders().iter().map(|(holder, _)| *holder).chain(self.objects(Kind::Skill)) {
            for (word, keys) in holder.values(tag).filter_map(|value| split_once(value, b'|')) {
                if let (Some(held), Some(pool)) = (self.holding(holder), self.store.pool_named(word)) {
                    split(keys, b'|').for_each(|key| visit(held, pool, key));
                }
            }
        }
    }

    /// What `SERVESAS` lets the character pass for holding, in prerequisites.
    pub fn stand_ins(&self) -> &[Held<'c>] {
        self.stand_ins.get_or_init(|| {
            let mut stand_ins = Vec::new();
            self.each_named_by("SERVESAS", &mut |held, pool, key| {
                stand_ins.push(Held { key, object: None, table: Some(pool.table.id), ..held.clone() });
            });
            stand_ins
        })
    }

    /// Whether `QUALIFY` on a held object waives this one's prerequisites.
    pub fn is_waived(&self, object: Object) -> bool {
        let waived = self.waived.get_or_init(|| {
            let mut waived = vec![FixedBitSet::new(); self.store.tables.len()];
            self.each_named_by("QUALIFY", &mut |_, pool, key| waived[pool.table.id].union_with(&pool.matching(&[key])));
            waived
        });
        waived[object.table.id].contains(object.index)
    }

    pub fn deity_weapons(&self) -> FixedBitSet {
        let references = self.objects(Kind::Deity).next().map(|deity| deity.list("DEITYWEAP", b'|'));
        self.store.pool(Kind::WeaponProf).matching(&references.unwrap_or_default())
    }

    /// All class levels together.
    pub fn level(&self) -> f64 {
        self.held(Kind::Class).iter().map(|class| class.amount).sum()
    }

    pub fn has_house_rule(&self, name: &str) -> bool {
        self.character.house_rules.iter().any(|rule| same(rule, name))
    }
}

/// A number of the character's, by a key in any case.
pub fn get(numbers: &ByKey<f64>, key: &str) -> Option<f64> {
    numbers.iter().find(|(own, _)| same(own, key)).map(|(_, number)| *number)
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
    if entries + character.house_rules.len() > MAX_CHARACTER_ENTRIES {
        let message = format!("the character has more than {MAX_CHARACTER_ENTRIES} entries");
        return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
    }
    Ok(())
}
