//! What a character holds.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::sum::Figure;
use crate::Diagnostic;
use crate::catalog::character::{Character, SpellLists};
use crate::catalog::choices::{Choices, ChosenLevel};
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, Names, same};
use crate::catalog::rule::{Nature, Prerequisite, repeated_levels};
use crate::catalog::store::{Cells, Object, Place, Record, Store};
use crate::catalog::text::quote;
use crate::catalog::verdict::Verdict;
use crate::catalog::{codes, work};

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
    pub choices: Vec<&'c str>,
    pub nature: Nature,
    /// Whether something that the character holds grants it.
    pub is_granted: bool,
    /// Whether it is held only under a condition that is undecided.
    pub is_doubtful: bool,
    pub equipped: bool,
    pub carried: bool,
}

/// Tags that bear on a character: those of a held object, a class level, a campaign or a stage of life.
#[derive(Clone, Copy)]
pub struct Holder<'c> {
    pub cells: Cells<'c>,
    /// The object that they are of, or are a part of.
    pub object: Option<Object<'c>>,
    /// The object's position among those held of its kind. Stats, saves and skills bear on everyone, and have none.
    pub position: Option<usize>,
    pub name: Place,
    pub level: Option<u32>,
}

impl<'c> Holder<'c> {
    pub fn class(&self) -> Option<Object<'c>> {
        self.object.filter(|object| object.kind() == Kind::Class)
    }

    pub fn origin(&self, place: Place) -> Origin<'c> {
        Origin { object: self.object, place: Some(place), given: None }
    }

    pub fn label(&self) -> String {
        let name = self.cells.store.sources.text(self.name);
        self.level.map_or(name.into(), |level| format!("{name} {level}"))
    }
}

/// Where a formula or prerequisite stands, which gives `CL` and its kin their meaning.
#[derive(Clone, Copy, Default)]
pub struct Origin<'c> {
    pub object: Option<Object<'c>>,
    pub place: Option<Place>,
    /// The `SCORE` or `LEVEL` that the formula is asked about.
    pub given: Option<f64>,
}

impl<'c> Origin<'c> {
    pub fn of(object: Object<'c>) -> Self {
        Origin { object: Some(object), ..Origin::default() }
    }
}

/// Tells whether all of some prerequisites pass, if that can be decided. They ask the snapshot, which asks them back.
pub type Judge = for<'c> fn(&Snapshot<'c>, &[Prerequisite], Origin<'c>) -> Option<bool>;

pub struct Snapshot<'c> {
    pub store: &'c Store,
    pub character: &'c Character,
    /// What it was built from. Without them, nothing is worked out that the character does not give.
    pub choices: Option<&'c Choices>,
    /// Each level in order, where there are choices.
    pub levels: Rc<[ChosenLevel]>,
    pub spell_lists: SpellLists,
    /// The types of armor and of shield that the character is proficient with.
    pub equipment_types: [Vec<&'c str>; 2],
    /// While set, `QUALIFIED` lets everything through, which shows what it was keeping out.
    pub waives_prerequisites: Cell<bool>,
    /// Whether the character meets the prerequisites of each object that was asked about.
    pub verdicts: RefCell<FxHashMap<(usize, usize), Verdict>>,
    /// Whether it holds anything that the catalog lacks.
    pub holds_unknown_keys: bool,
    pub(super) judge: Judge,
    pub(super) held: [Vec<Held<'c>>; Kind::COUNT],
    /// For the id of each held object, its position among those of its kind.
    positions: FxHashMap<(usize, usize), usize>,
    holders: Vec<Holder<'c>>,
    pub(super) given_variables: NameMap<f64>,
    /// The variables that were read as 0, though the data would have derived them.
    pub(super) underived: RefCell<Names>,
    problems: RefCell<Vec<Diagnostic>>,
    /// How many formulas are waiting for another.
    pub(super) depth: Cell<usize>,
    /// How often a total was read without a bonus that was being worked out. What such a total went into is not kept.
    pub(super) partial_reads: Cell<usize>,
    figures: RefCell<FxHashMap<Kept, Figure>>,
    pub(super) sizes: OnceCell<Vec<&'c str>>,
    pub(super) race_subtypes: OnceCell<Vec<&'c str>>,
    /// The references and the new type of each `CHANGEPROF`.
    pub(super) changed_proficiencies: OnceCell<Vec<(&'c str, &'c str)>>,
    pub(super) speeds: OnceCell<NameMap<f64>>,
    /// For the name of each fact, the kind and position of the held objects that have it.
    pub(super) facts: OnceCell<NameMap<Vec<(Kind, usize)>>>,
    pub(super) ledger: OnceCell<Ledger<'c>>,
    pub(super) stand_ins: OnceCell<Vec<Held<'c>>>,
    /// By table.
    pub(super) waived: OnceCell<FxHashMap<usize, FixedBitSet>>,
    /// For each held class, and then for all together: the skills of each cost.
    pub(super) skill_costs: OnceCell<Vec<[FixedBitSet; 3]>>,
    /// Each spell that the character has, with its level.
    pub(super) spells_had: OnceCell<Vec<(Object<'c>, i32)>>,
}

/// The figures that are asked for so often that they are kept. A number is the index of a stat or a skill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kept {
    Score(usize),
    Modifier(usize),
    Ranks(usize),
    BaseSize,
    Size,
    HitDice,
}

/// Problems kept from one call.
const MAX_PROBLEMS: usize = 200;

impl<'c> Snapshot<'c> {
    /// A snapshot that holds nothing yet.
    pub fn empty(store: &'c Store, character: &'c Character, levels: Rc<[ChosenLevel]>, judge: Judge) -> Self {
        Snapshot {
            store,
            character,
            choices: character.built_from.as_ref(),
            levels,
            spell_lists: SpellLists::default(),
            equipment_types: Default::default(),
            waives_prerequisites: Cell::new(false),
            verdicts: RefCell::default(),
            holds_unknown_keys: false,
            judge,
            held: Default::default(),
            positions: FxHashMap::default(),
            holders: Vec::new(),
            given_variables: NameMap::default(),
            underived: RefCell::default(),
            problems: RefCell::default(),
            depth: Cell::new(0),
            partial_reads: Cell::new(0),
            figures: RefCell::default(),
            sizes: OnceCell::new(),
            race_subtypes: OnceCell::new(),
            changed_proficiencies: OnceCell::new(),
            speeds: OnceCell::new(),
            facts: OnceCell::new(),
            ledger: OnceCell::new(),
            stand_ins: OnceCell::new(),
            waived: OnceCell::new(),
            skill_costs: OnceCell::new(),
            spells_had: OnceCell::new(),
        }
    }

    pub fn is_built(&self) -> bool {
        self.choices.is_some()
    }

    /// Gives the character an object, unless it has it.
    pub fn hold(&mut self, object: Object<'c>) -> &mut Held<'c> {
        use Kind::{Ability, Alignment, Class, Deity, Domain, Race, Size, Template};
        let list = &mut self.held[object.kind() as usize];
        let position = *self.positions.entry(object.id()).or_insert(list.len());
        work::spend(2);
        if position == list.len() {
            work::spend(24);
            let (key, table) = (object.key(), Some(object.table.id));
            list.push(Held { key, object: Some(object), table, amount: 1.0, ..Held::default() });
            if matches!(object.kind(), Ability | Alignment | Class | Deity | Domain | Race | Size | Template) {
                let (cells, name) = (object.cells, object.record().name);
                self.holders.push(Holder { cells, object: Some(object), position: Some(position), name, level: None });
            }
        }
        &mut list[position]
    }

    /// Gives the character a class that it lacks, with the levels reached and its subclass.
    pub fn hold_class(&mut self, class: Object<'c>, reached: f64) {
        self.hold(class).amount = reached;
        let (store, position) = (self.store, self.positions.get(&class.id()).copied());
        let holder =
            |cells, record: &Record, level| Holder { cells, object: Some(class), position, name: record.name, level };
        let subclass = self.subclass(class);
        self.holders.extend(subclass.map(|record| holder(Cells::of(store, record), record, None)));
        for record in [class.record()].into_iter().chain(subclass) {
            for line in record.levels.iter().take_while(|_| work::affords(1)) {
                let repeats = line.repeat.map(|repeat| repeated_levels(line.number, store.sources.text(repeat)));
                let levels = repeats.as_deref().unwrap_or(std::slice::from_ref(&line.number));
                for &level in levels.iter().filter(|&&level| f64::from(level) <= reached && work::affords(12)) {
                    self.holders.push(holder(Cells::of_level(store, line), record, Some(level)));
                }
            }
        }
    }

    /// Adds the tags that bear on every character: those of campaigns, stats, saves and its stage of life. So do those
    /// of each skill that it can use untrained, or has ranks in.
    pub fn hold_the_rules(&mut self, has_ranks: impl Fn(Object<'c>) -> bool) {
        let store = self.store;
        for record in store.campaigns.iter().chain(store.age_sets.get(self.age_set()).map(|stage| &stage.record)) {
            let cells = Cells::of(store, record);
            self.holders.push(Holder { cells, object: None, position: None, name: record.key, level: None });
        }
        let skills =
            store.pool(Kind::Skill).in_order().filter(|skill| skill.is_usable_untrained() || has_ranks(*skill));
        for object in [Kind::Stat, Kind::Save].into_iter().flat_map(|kind| store.pool(kind).in_order()).chain(skills) {
            let (cells, name) = (object.cells, object.record().name);
            self.holders.push(Holder { cells, object: Some(object), position: None, name, level: None });
        }
        work::spend(4 * self.holders.len());
    }

    pub fn subclass(&self, class: Object<'c>) -> Option<&'c Record> {
        let chosen = by_key(&self.choices?.subclasses, class.key())?;
        class.subclasses().find(|(key, _)| same(key, chosen)).map(|(_, record)| record)
    }

    pub fn held(&self, kind: Kind) -> &[Held<'c>] {
        let held = &self.held[kind as usize];
        work::spend(held.len());
        held
    }

    /// The held objects of a kind that the catalog has.
    pub fn objects(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Object<'c>> {
        self.held(kind).iter().filter_map(|held| held.object)
    }

    pub fn holding(&self, object: Object) -> Option<&Held<'c>> {
        self.positions.get(&object.id()).map(|&position| &self.held[object.kind() as usize][position])
    }

    pub fn holders(&self) -> &[Holder<'c>] {
        &self.holders
    }

    /// The held object that a holder is, or is a part of.
    pub fn held_as(&self, holder: &Holder) -> Option<&Held<'c>> {
        let object = holder.object?;
        holder.position.map(|position| &self.held[object.kind() as usize][position]).or_else(|| match object.kind() {
            Kind::Skill => self.holding(object),
            _ => None,
        })
    }

    /// What was picked in a holder's CHOOSE.
    pub fn picks_of(&self, holder: &Holder) -> &[&'c str] {
        self.held_as(holder).map_or(&[], |held| &held.choices)
    }

    pub(super) fn kept(&self, which: Kept, work_out: impl FnOnce() -> Figure) -> Figure {
        if let Some(&figure) = self.figures.borrow().get(&which) {
            return figure;
        }
        let before = self.partial_reads.get();
        let figure = work_out();
        if self.partial_reads.get() == before {
            self.figures.borrow_mut().insert(which, figure);
        }
        figure
    }

    /// All class levels together.
    pub fn level(&self) -> f64 {
        self.held(Kind::Class).iter().map(|class| class.amount).sum()
    }

    /// The levels in monster classes.
    pub fn hit_dice(&self) -> f64 {
        let monsters = self.held(Kind::Class).iter().filter(|class| class.object.is_some_and(Object::is_monster));
        self.kept(Kept::HitDice, || Some(monsters.map(|class| class.amount).sum())).unwrap_or(0.0)
    }

    pub fn has_house_rule(&self, name: &str) -> bool {
        work::spend(self.character.house_rules.len() / 4);
        self.character.house_rules.iter().any(|rule| same(rule, name))
    }

    pub fn passes(&self, conditions: &[Prerequisite], origin: Origin<'c>) -> Option<bool> {
        if conditions.is_empty() { Some(true) } else { (self.judge)(self, conditions, origin) }
    }

    /// Notes a problem, once.
    pub fn report(&self, problem: Box<Diagnostic>, place: Option<Place>) {
        let problem = match place {
            Some(place) => *self.store.sources.locate(problem, place),
            None => *problem,
        };
        let mut problems = self.problems.borrow_mut();
        work::spend(20 + problems.len());
        if problems.len() < MAX_PROBLEMS && !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    /// What is wrong with the character, and why anything that was asked could not be worked out.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let mut problems = self.problems.borrow().clone();
        let underived = self.underived.borrow();
        let mut names: Vec<String> = underived.iter().take(6).map(quote).collect();
        if let Some(last) = names.get_mut(5) {
            *last = "others".into();
        }
        if !names.is_empty() {
            let message =
                format!("variables that the data derives are not given, and were read as 0: {}", names.join(", "));
            let hint =
                "Pass the `character` of `catalog.build(choices)`, which works them out, or give them in `variables`.";
            problems.push(*Diagnostic::warning(codes::UNDERIVED_VARIABLE, message).hint(hint));
        }
        problems
    }
}
