//! Grants, variables and prerequisites depend on each other, so they are settled in rounds.
//!
//! Each round starts again from the choices, and judges every condition by what the round before it held. So nothing
//! depends on the order of files or tags, and a grant is taken back once its condition fails. The rounds end when one
//! changes nothing. If they go round in a circle, what comes and goes is held as undecided from then on.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::grants::{Ids, Round};
use crate::catalog::character::Character;
use crate::catalog::choices::{Choices, ChosenLevel};
use crate::catalog::hints::Hints;
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::limits::{MAX_LEVELS, MAX_ROUNDS};
use crate::catalog::names::{NameMap, same};
use crate::catalog::snapshot::Snapshot;
use crate::catalog::store::{Object, Store};
use crate::catalog::token::Offer;
use crate::catalog::{codes, prerequisite, work};
use crate::{Diagnostic, Result};

/// What a build starts from.
pub struct Seed {
    /// The fields of the finished character that no grant changes, the choices among them.
    pub character: Character,
    pub levels: Rc<[ChosenLevel]>,
}

impl Seed {
    pub fn new(store: &Store, choices: &Choices) -> Result<Seed> {
        choices.check()?;
        let character = Character {
            alignment: choices.alignment.clone(),
            deity: choices.deity.clone(),
            region: choices.region.clone(),
            character_type: choices.character_type.clone(),
            class_skills: choices.class_skills.clone(),
            spells_known: choices.spells_known.clone(),
            house_rules: choices
                .rules_on
                .clone()
                .unwrap_or_else(|| store.mode.rules_on.iter().map(String::from).collect()),
            built_from: Some(choices.clone()),
            ..Character::default()
        };
        Ok(Seed { character, levels: Seed::levels(store, choices).into() })
    }

    /// Every level in order. A monster starts with the hit dice of its race, unless the choices have that class.
    pub fn levels(store: &Store, choices: &Choices) -> Vec<ChosenLevel> {
        let taken = choices.levels_taken();
        let race = choices.race.as_deref().and_then(|key| store.pool(Kind::Race).find(key));
        let racial = race.and_then(|race| race.value("MONSTERCLASS")?.rsplit_once(':'));
        let racial = racial.filter(|(class, _)| !taken.iter().any(|level| same(&level.class, class)));
        let (class, count) = racial.map_or(("", 0), |(class, count)| (class, count.parse().unwrap_or(0)));
        let hit_die = ChosenLevel { class: class.into(), ..ChosenLevel::default() };
        work::spend(count.min(MAX_LEVELS) * class.len() / 8);
        std::iter::repeat_n(hit_die, count.min(MAX_LEVELS)).chain(taken).collect()
    }

    /// All that the choices make the character hold.
    pub fn settle<'c>(&'c self, store: &'c Store) -> Result<Snapshot<'c>> {
        let mut previous: Option<Snapshot<'c>> = None;
        let mut removed = Ids::default();
        let mut history: Vec<(u64, Vec<Object<'c>>)> = Vec::new();
        let mut wavering: Vec<Object<'c>> = Vec::new();
        for _ in (0..MAX_ROUNDS).take_while(|_| !work::is_spent()) {
            let mut round = Round {
                next: self.chosen(store, previous.as_ref()),
                previous: previous.as_ref(),
                removed: (&removed, Ids::default()),
            };
            wavering.iter().for_each(|&object| round.next.hold(object).is_doubtful = true);
            round.grant_all();
            let (mut next, now_removed) = (round.next, round.removed.1);
            wavering.iter().for_each(|&object| next.hold(object).is_doubtful = true);

            let fingerprint = fingerprint(&next, &now_removed);
            match (history.iter().rposition(|(earlier, _)| *earlier == fingerprint), previous) {
                (Some(last), Some(settled)) if last + 1 == history.len() => return Ok(settled),
                (Some(first), _) => {
                    let circle = history.split_off(first);
                    let ids: Vec<Ids> =
                        circle.iter().map(|(_, held)| held.iter().map(|object| object.id()).collect()).collect();
                    let ever_held = circle.iter().flat_map(|(_, held)| held).filter(|_| work::affords(ids.len()));
                    wavering.extend(ever_held.filter(|object| !ids.iter().all(|held| held.contains(&object.id()))));
                    history.clear();
                }
                _ => {}
            }
            history.push((fingerprint, Kind::all().flat_map(|kind| next.objects(kind)).collect()));
            (previous, removed) = (Some(next), now_removed);
        }
        Err(Diagnostic::error(codes::CATALOG_LIMIT, format!("the grants do not settle in {MAX_ROUNDS} rounds")))
    }

    /// A snapshot of what was chosen, before any grant.
    fn chosen<'c>(&'c self, store: &'c Store, previous: Option<&Snapshot<'c>>) -> Snapshot<'c> {
        let mut next = Snapshot::empty(store, &self.character, self.levels.clone(), prerequisite::passes_all);
        let Some(choices) = next.choices else { return next };
        let hints = Hints::new();
        for (kind, keys) in [
            (Kind::Race, choices.race.as_slice()),
            (Kind::Alignment, choices.alignment.as_slice()),
            (Kind::Deity, choices.deity.as_slice()),
            (Kind::Domain, &choices.domains),
            (Kind::Language, &choices.languages),
            (Kind::WeaponProf, &choices.weapon_profs),
        ] {
            keys.iter().for_each(|key| _ = next.hold_key(store.pool(kind), key, &hints));
        }
        let mut reached = NameMap::<(&str, f64)>::default();
        for level in self.levels.iter() {
            let count = reached.entry(&level.class).1;
            *reached.entry(&level.class) = (&level.class, count + 1.0);
        }
        reached.values.iter().for_each(|&(class, level)| next.hold_levels(class, level, &hints));
        for ability in &choices.abilities {
            let known_pool = ability.category.as_deref().filter(|name| store.categories.get(name).is_some());
            let category = known_pool.or(ability.parent_category.as_deref()).unwrap_or(ability.pool());
            let held = next.hold_ability(category, &ability.key, &hints);
            held.nature = ability.nature.unwrap_or_default();
            held.choices.extend(ability.choices.iter().map(String::as_str));
            let takes_nothing = held.object.and_then(Object::choose).is_some_and(|token| token.offer == Offer::Nothing);
            held.choices.extend((takes_nothing && ability.choices.is_empty()).then_some(""));
        }
        choices.templates.iter().for_each(|key| _ = next.hold_key(store.pool(Kind::Template), key, &hints));
        next.hold_selections(&choices.selections);
        let size = previous.and_then(|previous| store.pool(Kind::Size).find(previous.size_key(previous.size()?)?));
        size.into_iter().for_each(|size| _ = next.hold(size));
        next.hold_the_rules(|skill| match previous {
            Some(previous) => previous.has_ranks(skill),
            None => by_key(&choices.skills, skill.key()).is_some(),
        });
        next
    }
}

/// A hash of all that a round leaves for the next. The order in which things came to be held plays no part.
fn fingerprint(snapshot: &Snapshot, removed: &Ids) -> u64 {
    fn hash(value: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        hasher.finish()
    }
    let held = Kind::all().flat_map(|kind| snapshot.held(kind));
    let held = held.map(|held| hash((held.object.map(Object::id), &held.choices, held.is_doubtful, held.is_granted)));
    held.chain(removed.iter().map(|id| hash(("removed", id))))
        .fold(hash((&snapshot.equipment_types, snapshot.holders().len())), u64::wrapping_add)
}
